/* `deckwright render`: a deck or a whole box as sheets to cut out, or as files for a shop or a
 * virtual table. */
#include "core/os/output.h"
#include "core/os/overwrite.h"
#include "core/os/threads/threads.h"
#include "render/base/codes.h"
#include "render/renderer/changes.h"
#include "render/renderer/created.h"
#include "render/renderer/only.h"
#include "render/sheet/sheets.h"
#include "schema/files/path.h"
#include "schema/library/library.h"
#include "tools/cli/box_choice.h"
#include "tools/cli/load.h"
#include "tools/print/print_options.h"
#include "tools/print/print_summary.h"
#include "tools/print/revision.h"
#include "tools/print/surprises.h"
#include "tools/print/write_export.h"
#include "tools/print/write_pdfx.h"
#include "tools/print/write_sheets.h"
#include "tools/print/write_tuckbox.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <string.h>

static bool keep_chosen(RenderJob *job) {
    const char *formula = arguments_value(job->arguments, "only", NULL);
    if (!formula)
        return true;
    Source *source = ARENA_NEW(job->arena, Source);
    *source = (Source){"--only", formula, strlen(formula)};
    Snippet condition = {.text = formula, .span = {source, 0, (uint32_t)source->length}};
    return keep_only(&job->run, &condition);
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
    bool compared = old && keep_changed(&job->run, present, old, earlier, &job->choice);
    if (!compared && !diagnostics_flush(earlier->diagnostics))
        terminal_complain("the deck as of `%s` has errors, so it cannot be compared", since);
    return compared;
}

static bool write_product(RenderJob *job) {
    Product product = job->options.product;
    const char *path = job->options.output;
    if (!product_is_folder(product)) {
        if (!overwrite_is_harmless(path, product == AS_PCIO ? "pcio" : "pdf",
                                   job->loader->diagnostics))
            return false;
        if (strcmp(path, "-") != 0)
            output_clear_leftovers(path_folder(job->arena, path));
    }
    switch (product) {
    case AS_SHEETS:
    case AS_CRICUT:
        return write_sheets(job);
    case AS_PDFX:
        return write_pdfx(job);
    case AS_TUCKBOX:
        return write_tuckbox(job);
    default:
        return write_export(job);
    }
}

static bool has_card_without_copies(const Project *project) {
    VECTOR_EACH (part, project->parts)
        VECTOR_EACH (card, part->project->deck->cards)
            if (card->count == 0)
                return true;
    return false;
}

static bool refuse_empty_run(const RenderJob *job, bool had_cards) {
    const char *whole = job->project->is_box ? "box" : "deck";
    Diagnostics *diagnostics = job->loader->diagnostics;
    Span span = job->project->deck->span;
    if (had_cards)
        diag_report(diagnostics, &code_nothing_to_print, span,
                    "`--only` holds for no card of this %s%s", whole,
                    has_card_without_copies(job->project) ? ", among those with a count above 0"
                                                          : "");
    else if (job->choice.factions.count && job->choice.parts.count)
        diag_help(diag_report(diagnostics, &code_nothing_to_print, span,
                              "that faction's list has no card of that part"),
                  "leave out `--part` or `--faction`");
    else if (job->choice.parts.count)
        diag_help(diag_report(diagnostics, &code_nothing_to_print, span,
                              "every card of that part has a count of 0"),
                  "`--part` prints a deck by its own counts, so give its cards some");
    else
        diag_report(diagnostics, &code_nothing_to_print, span, "this %s has no card to print",
                    job->choice.factions.count ? "list" : whole);
    return false;
}

static void mention_empty_parts(const RenderJob *job) {
    Names printed = {.arena = job->arena};
    VECTOR_EACH (part, job->run.parts)
        names_add(&printed, part->part->key);
    VECTOR_EACH (key, job->choice.parts)
        if (names_add_new(&printed, *key))
            terminal_complain(
                "nothing of `%s` is printed: none of its cards is chosen and has a count", *key);
}

static void mention_created_cards(const RenderJob *job) {
    int players;
    if (!job->project->variant || arguments_count(job->arguments, "only") ||
        !load_players(job->arguments, job->project->variant, &players))
        return;
    CreatedCards created = created_cards(job->arena, job->project, players);
    created_cards_note(&created, &job->run, &job->choice);
}

static bool print(RenderJob *job) {
    const char *since = arguments_value(job->arguments, "changed-since", NULL);
    PrintRun *run = &job->run;
    bool had_cards = run->parts.count > 0;
    if (!keep_chosen(job))
        return false;
    if (run->parts.count == 0)
        return refuse_empty_run(job, had_cards);
    mention_empty_parts(job);
    if (!print_run_open(run, &job->options.renderer))
        return false;
    VECTOR_EACH (printed, run->parts)
        if (job->options.backs_chosen)
            printed->backs = job->options.sheets.backs != BACKS_NONE;
    run->backs_only = job->options.backs_only;
    if (since && !keep_changed_since(job, since))
        return false;
    if (run->parts.count == 0) {
        terminal_complain("no card has changed since `%s`, so nothing was written", since);
        return true;
    }
    bool written = write_product(job);
    if (written) {
        mention_created_cards(job);
        mention_surprises(job);
    }
    if (diagnostics_flush(job->loader->diagnostics) && written)
        print_summary(job);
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

static ExitCode load(RenderJob *job) {
    Thread helper;
    bool helped = thread_start(&helper, fonts_read_catalogue, NULL);
    ExitCode loaded =
        load_set_up(job->arguments, arguments_operand(job->arguments, 0), &job->project);
    if (helped)
        thread_join(&helper);
    return loaded;
}

static ExitCode run(Arguments *arguments) {
    RenderJob job = {.arguments = arguments,
                     .arena = arguments_arena(arguments),
                     .loader = load_begin(arguments)};
    if (!arguments_count(arguments, "calibrate") && arguments_operand_count(arguments) == 0)
        return arguments_refuse(arguments, "name the deck, table or variant to print");
    if (!print_options_read(arguments, &job.options) ||
        !sheets_options_read(arguments, &job.options) ||
        !export_options_read(arguments, &job.options) ||
        !pdfx_options_read(arguments, &job.options) ||
        !tuckbox_options_read(arguments, &job.options))
        return EXIT_WRONG_CALL;
    if (arguments_count(arguments, "calibrate"))
        return calibrate(&job);
    ExitCode loaded = load(&job);
    if (loaded != EXIT_FINE)
        return loaded;
    if (!choose_parts(arguments, job.project, &job.choice.parts) ||
        !choose_factions(arguments, job.project, &job.choice.factions))
        return EXIT_WRONG_CALL;
    job.run = print_run_plan(job.loader, job.project, &job.choice);
    bool printed = print(&job);
    print_run_close(&job.run);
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
        "Of a game with several decks and pieces it prints them all, each on sheets of its own, "
        "and what is larger than the paper as tiles. A deck that factions draw on is printed "
        "through their lists.\n\n"
        "The print checks run on the way. After an error nothing is written.",
    .flags = {print_flags, sheets_flags, export_flags, pdfx_flags, tuckbox_flags, setting_flags,
              players_flags, language_flags, root_flags},
    .examples = "Sheets to print at home\n"
                "deckwright render ouch -o ouch.pdf --paper letter\n"
                "A spreadsheet as cards, with no layout at all\n"
                "deckwright render cards.csv -o cards.pdf\n"
                "Pictures for a print shop\n"
                "deckwright render deck.yaml --as png --shop gamecrafter -o upload\n"
                "Only what has changed since the last playtest, stamped\n"
                "deckwright render deck.yaml --changed-since v3 --stamp v4 -o reprint.pdf\n"
                "Two parts of a box\n"
                "deckwright render game.yaml --part heroes,coins -o some.pdf\n"
                "Some of the cards\n"
                "deckwright render ouch --only 'colour == \"red\"' -o red.pdf\n",
    .run = run,
};
