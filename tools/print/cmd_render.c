/* `deckwright render`: a deck as sheets to cut out, or as files for a shop or a virtual table. */
#include "core/os/overwrite.h"
#include "render/base/codes.h"
#include "render/export/exports.h"
#include "render/renderer/changes.h"
#include "render/sheet/sheets.h"
#include "schema/files/path.h"
#include "schema/library/library.h"
#include "tools/cli/load.h"
#include "tools/print/print_options.h"
#include "tools/print/revision.h"
#include "tools/print/stale_files.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <string.h>

typedef struct RenderJob {
    const Arguments *arguments;
    Arena *arena;
    PrintOptions options;
    Loader *loader;
    const Project *project;
    Renderer *renderer;
    PrintList list;
    bool backs;
} RenderJob;

static bool keep_chosen(RenderJob *job) {
    const char *formula = arguments_value(job->arguments, "only", NULL);
    if (!formula)
        return true;
    Source *source = ARENA_NEW(job->arena, Source);
    *source = (Source){"--only", formula, strlen(formula)};
    Snippet condition = {.text = formula, .span = {source, 0, (uint32_t)source->length}};
    return renderer_keep_where(job->renderer, &condition, &job->list);
}

/* The earlier state of the project, or NULL after saying why there is none. */
static const Project *load_earlier(const RenderJob *job, Loader *loader, const char *since) {
    /* A revision comes before a game of the library, as a branch may have any name. */
    bool is_file = loader_is_file(loader, since);
    const char *fault = is_file ? NULL : revision_open(loader, job->project->path, since);
    if (!is_file && !fault)
        return project_load(loader, job->project->path);
    if (is_file || loader_is_folder(loader, since) || library_find_variant(loader, since) ||
        library_find_deck(loader, since))
        return project_load(loader, since);
    terminal_complain("--changed-since: `%s` is no file and no game of the library, and %s", since,
                      fault);
    return NULL;
}

/* Both decks are drawn as written, with no stamp; what that finds is told when the cards print. */
static bool keep_changed_since(RenderJob *job, const char *since) {
    Loader *earlier = load_begin(job->arguments), *present = load_begin(job->arguments);
    const Project *old = load_earlier(job, earlier, since);
    /* Where the call sets the options, the earlier deck gets the same values. */
    if (old && old->variant &&
        arguments_count(job->arguments, "set") + arguments_count(job->arguments, "players"))
        old = project_for(job->arena, old, old->variant->min_players, &job->project->options,
                          earlier->diagnostics);
    Renderer *before =
        old ? renderer_open(earlier, old, &(RenderOptions){.unchecked = true}) : NULL;
    Renderer *now =
        before ? renderer_open(present, job->project, &(RenderOptions){.unchecked = true}) : NULL;
    if (now)
        keep_changed(now, before, job->backs, &job->list);
    else if (!diagnostics_flush(earlier->diagnostics))
        terminal_complain("the deck as of `%s` has errors, so it cannot be compared", since);
    renderer_close(now);
    renderer_close(before);
    return now != NULL;
}

static bool write_pdf(const RenderJob *job) {
    SheetSettings sheets = job->options.sheets;
    const char *path = job->options.output;
    if (!job->backs)
        sheets.backs = BACKS_NONE;
    if (!overwrite_is_harmless(path, "pdf", job->loader->diagnostics))
        return false;
    if (strcmp(path, "-") != 0)
        output_clear_leftovers(path_folder(job->arena, path));
    return job->options.product == AS_SHEETS
               ? sheets_pdf(job->renderer, &job->list, &sheets, path)
               : cards_pdf(job->renderer, &job->list, job->backs, path);
}

/* `-o table/deck.json` names the saved object itself, and its sheets go beside it. */
static const char *name_for_tts(const RenderJob *job, Export *export) {
    if (!g_str_has_suffix(export->folder, ".json"))
        return safe_file_name(job->arena, job->project->deck->name);
    const char *slash = strrchr(export->folder, '/'), *file = slash ? slash + 1 : export->folder;
    export->folder =
        slash ? arena_strndup(job->arena, export->folder, (size_t)(file - export->folder)) : ".";
    return arena_strndup(job->arena, file, strlen(file) - strlen(".json"));
}

static bool write_folder(const RenderJob *job) {
    Diagnostics *diagnostics = job->loader->diagnostics;
    Product product = job->options.product;
    Export export = {job->renderer,       &job->list,     job->backs, job->options.dpi,
                     job->options.output, output_begin(), job->arena};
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

static void tell_result(const RenderJob *job) {
    static const char *const advice[] = {
        [BACKS_LONG] = " Print at 100% on both sides, flipping on the long edge.",
        [BACKS_SHORT] = " Print at 100% on both sides, flipping on the short edge.",
        [BACKS_FOLD] = " Print at 100% on one side, then fold, glue and cut.",
        [BACKS_NONE] = " Print at 100% on one side.",
    };
    size_t copies = print_list_copies(&job->list),
           scaled = picture_cache_scaled(renderer_pictures(job->renderer));
    if (scaled)
        fprintf(
            stderr,
            "Scaled %zu picture%s down to %d dpi for print; --full-resolution keeps every pixel.\n",
            scaled, plural_s(scaled), PRINT_DPI);
    fprintf(stderr, "Wrote %zu card%s to %s.%s\n", copies, plural_s(copies),
            terminal_safe(job->arena, job->options.output),
            job->options.product == AS_SHEETS
                ? advice[job->backs ? job->options.sheets.backs : BACKS_NONE]
                : "");
}

static bool print_deck(RenderJob *job) {
    const char *since = arguments_value(job->arguments, "changed-since", NULL);
    job->backs = job->options.backs_chosen ? job->options.sheets.backs != BACKS_NONE
                                           : renderer_has_backs(job->renderer);
    job->list = renderer_all_cards(job->renderer);
    size_t in_deck = job->list.count;
    if (!keep_chosen(job))
        return false;
    if (job->list.count == 0) {
        diag_report(
            job->loader->diagnostics, &code_nothing_to_print, job->project->deck->span, "%s",
            in_deck ? "`--only` holds for no card of this deck" : "this deck has no card to print");
        return false;
    }
    if (since && !keep_changed_since(job, since))
        return false;
    if (job->list.count == 0) {
        terminal_complain("no card has changed since `%s`, so nothing was written", since);
        return true;
    }
    bool written = job->options.product <= AS_CARDS ? write_pdf(job) : write_folder(job);
    if (diagnostics_flush(job->loader->diagnostics) && written)
        tell_result(job);
    return written;
}

static ExitCode calibrate(const RenderJob *job) {
    Diagnostics *diagnostics = job->loader->diagnostics;
    if (job->options.product != AS_SHEETS)
        return arguments_refuse(job->arguments, "--calibrate writes a sheet, and takes no `--as`");
    if (overwrite_is_harmless(job->options.output, "pdf", diagnostics))
        calibration_pdf(&job->options.sheets, diagnostics, job->options.output);
    return diagnostics_flush(diagnostics) ? EXIT_FINE : EXIT_FAULTS;
}

static ExitCode run(Arguments *arguments) {
    RenderJob job = {.arguments = arguments,
                     .arena = arguments_arena(arguments),
                     .loader = load_begin(arguments)};
    if (!arguments_count(arguments, "calibrate") && arguments_operand_count(arguments) == 0)
        return arguments_refuse(arguments, "name the deck, table or variant to print");
    if (!print_options_read(arguments, &job.options))
        return EXIT_WRONG_CALL;
    if (arguments_count(arguments, "calibrate"))
        return calibrate(&job);
    ExitCode loaded = load_set_up(arguments, arguments_operand(arguments, 0), &job.project);
    if (loaded != EXIT_FINE)
        return loaded;
    job.renderer = renderer_open(job.loader, job.project, &job.options.renderer);
    bool printed = job.renderer && print_deck(&job);
    renderer_close(job.renderer);
    return diagnostics_flush(job.loader->diagnostics) && printed ? EXIT_FINE : EXIT_FAULTS;
}

const Command command_render = {
    .name = "render",
    .operands = "DECK-or-VARIANT",
    .min_operands = 0,
    .max_operands = 1,
    .summary = "Print a deck, or export it for a shop or Tabletop Simulator",
    .description =
        "Draws every card of a deck, a table or a variant. By default it makes A4 sheets with cut "
        "marks, fronts and backs on alternate pages for a long-edge flip. A deck with no layout "
        "gets an automatic one. A variant's changes to the cards are applied, and its options can "
        "be read in card text.\n\n"
        "The print checks run on the way. After an error nothing is written.",
    .flags = {print_flags, setting_flags, players_flags, language_flags, root_flags},
    .examples = "Sheets to print at home\n"
                "deckwright render ouch -o ouch.pdf --paper letter\n"
                "A spreadsheet as cards, with no layout at all\n"
                "deckwright render cards.csv -o cards.pdf\n"
                "Pictures for a print shop\n"
                "deckwright render deck.yaml --as png --shop gamecrafter -o upload\n"
                "Only what has changed since the last playtest, stamped\n"
                "deckwright render deck.yaml --changed-since v3 --stamp v4 -o reprint.pdf\n"
                "Some of the cards\n"
                "deckwright render ouch --only 'colour == \"red\"' -o red.pdf\n",
    .run = run,
};
