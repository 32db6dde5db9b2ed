#include "tools/print/write_export.h"

#include "render/export/cards_pdf.h"
#include "render/export/exports.h"
#include "tools/print/stale_files.h"

#include <string.h>

enum { DEFAULT_DPI = 300, LEAST_DPI = 10, MOST_DPI = 2400 };

static const char shops[] = "gamecrafter|makeplayingcards|drivethrucards";
static const double shop_bleeds[] = {0.125 * MM_PER_INCH, 0.12 * MM_PER_INCH, 0.125 * MM_PER_INCH};

const Flag export_flags[] = {
    {"dpi", 0, "N", "The resolution of png and tts (default 300)"},
    {"shop", 0, shops, "The bleed that this print shop asks for"},
    {"corners", 0, "MM", "Round the cards' corners by this radius, in pictures and in cut files"},
    {"url", 0, "URL", "Where the tts sheets will be put online, for others to load"},
    {0},
};

bool export_options_read(const Arguments *arguments, PrintOptions *options) {
    uint64_t dpi = DEFAULT_DPI;
    if (arguments_count(arguments, "shop") && !options->renderer.sets_bleed) {
        options->renderer.sets_bleed = true;
        options->renderer.bleed = shop_bleeds[word_given(arguments, "shop", shops)];
    }
    if (!arguments_number(arguments, "dpi", LEAST_DPI, MOST_DPI, &dpi))
        return false;
    options->dpi = (double)dpi;
    mention_idle_flag(arguments, options, "dpi",
                      1 << AS_PNG | 1 << AS_JPG | 1 << AS_TTS | 1 << AS_PCIO | 1 << AS_CRICUT);
    mention_idle_flag(arguments, options, "url", 1 << AS_TTS);
    mention_idle_flag(arguments, options, "shop", ~(1u << AS_TTS | 1u << AS_PCIO));
    return true;
}

/* `-o table/deck.json` names the saved object itself, and its sheets go beside it. */
static const char *name_for_tts(const RenderJob *job, Export *export) {
    if (!g_str_has_suffix(export->folder, ".json"))
        return safe_file_name(job->arena, print_run_title(&job->run));
    const char *slash = strrchr(export->folder, '/'), *file = slash ? slash + 1 : export->folder;
    export->folder =
        slash ? arena_strndup(job->arena, export->folder, (size_t)(file - export->folder)) : ".";
    return arena_strndup(job->arena, file, strlen(file) - strlen(".json"));
}

static bool write_folder(const RenderJob *job) {
    Diagnostics *diagnostics = job->loader->diagnostics;
    Product product = job->options.product;
    Export export = {&job->run, job->options.dpi, job->options.output, output_begin(), job->arena};
    const char *name = product == AS_TTS ? name_for_tts(job, &export) : NULL;
    output_clear_leftovers(export.folder);
    bool made = product == AS_PNG ? export_png(&export)
                : product == AS_SVG
                    ? export_svg(&export)
                    : export_tts(&export, name, arguments_value(job->arguments, "url", NULL));
    if (made)
        stale_files_mention(export.output, export.folder, name, product == AS_SVG ? "svg" : "png",
                            diagnostics);
    /* With no error reported, it is the output that failed, and committing it tells why. */
    if (made || diagnostics->error_reports == 0)
        return output_commit(export.output, diagnostics);
    output_abandon(export.output);
    return false;
}

bool write_export(RenderJob *job) {
    return job->options.product == AS_CARDS ? cards_pdf(&job->run, job->options.output)
                                            : write_folder(job);
}
