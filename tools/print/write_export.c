#include "tools/print/write_export.h"

#include "core/os/codes.h"
#include "core/os/files.h"
#include "render/export/cards_pdf.h"
#include "render/export/exports.h"
#include "render/export/file_name.h"
#include "render/export/shop.h"
#include "render/online/pcio.h"
#include "render/online/tts.h"
#include "schema/base/limits.h"
#include "tools/print/stale_files.h"
#include "tools/terminal/terminal.h"

#include <string.h>

enum { DEFAULT_DPI = 300, SCREEN_DPI = 150, LEAST_DPI = 10, MOST_DPI = 2400, MOST_CORNER = 100 };

typedef struct ExportOptions {
    const Shop *shop; /* whose canvases are wanted, or NULL */
    bool sets_corner;
    double corner;
} ExportOptions;

const Flag export_flags[] = {
    {"dpi", 0, "N", "The resolution of pictures (default 300, and for pcio 150)"},
    {"shop", 0, SHOP_WORDS, "The size of picture and the bleed that this print shop asks for"},
    {"corners", 0, "MM", "Round the cards' corners by this radius, in pictures and in cut files"},
    {"url", 0, "URL", "Where the tts sheets will be put online, for others to load"},
    {0},
};

static void read_shop(const Arguments *arguments, PrintOptions *options) {
    const unsigned bears_on = ~(1u << AS_TTS | 1u << AS_PCIO | 1u << AS_CRICUT);
    mention_idle_flag(arguments, options, "shop", bears_on);
    if (!arguments_count(arguments, "shop") || !(bears_on >> options->product & 1))
        return;
    const Shop *shop = &shops[word_given(arguments, "shop", SHOP_WORDS)];
    if (options->product == AS_SHEETS && !arguments_count(arguments, "as"))
        terminal_complain("these are sheets to print at home, with the bleed of %s; for the "
                          "pictures to upload there, add `--as png`",
                          shop->name);
    if (options->renderer.sets_bleed) {
        terminal_complain("--bleed is used in place of what %s asks for", shop->name);
        return;
    }
    options->renderer.sets_bleed = true;
    options->renderer.bleed = shop->bleed;
    options->exports->shop = shop;
}

/* Round corners are wanted to show the finished card, so it has no bleed unless that is asked for.
 */
static bool read_corners(const Arguments *arguments, PrintOptions *options) {
    const unsigned see_through = 1 << AS_PNG | 1 << AS_SVG;
    mention_idle_flag(arguments, options, "corners", see_through | 1 << AS_SHEETS | 1 << AS_CRICUT);
    if (!arguments_count(arguments, "corners") || !(see_through >> options->product & 1))
        return true;
    if (arguments_count(arguments, "shop")) {
        arguments_refuse(arguments, "a shop rounds the corners itself, and needs the bleed there: "
                                    "leave out `--corners` or `--shop`");
        return false;
    }
    options->renderer.sets_bleed = options->exports->sets_corner = true;
    return read_length(arguments, "corners", MOST_CORNER, &options->exports->corner);
}

bool export_options_read(const Arguments *arguments, PrintOptions *options) {
    uint64_t dpi = options->product == AS_PCIO ? SCREEN_DPI : DEFAULT_DPI;
    if (options->product == AS_PCIO && strcmp(options->output, "-") == 0) {
        arguments_refuse(arguments, "`--as pcio` writes a file, as in `-o game.pcio`");
        return false;
    }
    options->exports = ARENA_NEW(arguments_arena(arguments), ExportOptions);
    if (!arguments_number(arguments, "dpi", LEAST_DPI, MOST_DPI, &dpi) ||
        !read_corners(arguments, options))
        return false;
    options->dpi = (double)dpi;
    read_shop(arguments, options);
    mention_idle_flag(arguments, options, "dpi",
                      1 << AS_PNG | 1 << AS_JPG | 1 << AS_TTS | 1 << AS_PCIO | 1 << AS_CRICUT);
    mention_idle_flag(arguments, options, "url", 1 << AS_TTS);
    return true;
}

void export_set_canvases(RenderJob *job) {
    const ExportOptions *options = job->options.exports;
    if (options->shop)
        shop_set_canvases(options->shop, &job->run);
    VECTOR_EACH (printed, job->run.parts)
        if (options->sets_corner && printed->canvas.outline.shape == CARD_RECT)
            printed->canvas.outline.corner = options->corner;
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

/* `cards.json` may hold the cards. The game saves its objects anew, so one need not begin as ours.
 */
static bool is_users_table(const RenderJob *job, const char *path) {
    Bytes old;
    if (path_info(path).type != PATH_FILE ||
        file_read(job->arena, path, MAX_FILE_BYTES, &old) != 0 ||
        !strchr("[{", old.data[strspn(old.data, "\ufeff \t\r\n")]) || old.size == 0 ||
        strstr(old.data, "\"ObjectStates\""))
        return false;
    diag_help(diag_report(job->loader->diagnostics, &code_overwrites_input, (Span){0},
                          "`%s` is no saved object, and will not be overwritten with one", path),
              "choose another folder, or another name, as in `-o table/game.json`");
    return true;
}

static bool write_folder(const RenderJob *job) {
    Diagnostics *diagnostics = job->loader->diagnostics;
    Product product = job->options.product;
    Export export = {&job->run, job->options.dpi, job->options.output, output_begin(), job->arena};
    const char *name = product == AS_TTS ? name_for_tts(job, &export) : NULL;
    if (name && is_users_table(job, arena_printf(job->arena, "%s/%s.json", export.folder, name)))
        return output_finish(export.output, false, diagnostics);
    output_clear_leftovers(export.folder);
    bool made = product == AS_PNG   ? export_png(&export)
                : product == AS_JPG ? export_jpeg(&export)
                : product == AS_SVG
                    ? export_svg(&export)
                    : export_tts(&export, name, arguments_value(job->arguments, "url", NULL));
    if (made)
        stale_files_mention(export.output, export.folder, name,
                            product == AS_TTS ? "png" : arguments_value(job->arguments, "as", ""),
                            diagnostics);
    return output_finish(export.output, made, diagnostics);
}

static bool write_room(RenderJob *job) {
    Output *output = output_begin();
    bool made = export_pcio(&job->run, job->options.dpi, output, job->options.output);
    job->advice = "Import it into a room of PlayingCards.io or virtualtabletop.io.";
    return output_finish(output, made, job->loader->diagnostics);
}

bool write_export(RenderJob *job) {
    Product product = job->options.product;
    if (product == AS_PCIO)
        return write_room(job);
    if (product != AS_TTS && job->run.backs_only)
        job->advice = "It has only their backs.";
    export_set_canvases(job);
    return product == AS_CARDS ? cards_pdf(&job->run, job->options.output) : write_folder(job);
}
