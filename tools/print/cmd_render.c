/* `deckwright render`: a deck as sheets to cut out, or as files for a shop or a virtual table. */
#include "render/base/codes.h"
#include "render/export/exports.h"
#include "render/renderer/changes.h"
#include "render/sheet/sheets.h"
#include "tools/cli/load.h"
#include "tools/print/print_options.h"
#include "tools/print/revision.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <string.h>

typedef struct Job {
    const Call *call;
    Arena *arena;
    PrintOrder order;
    Loader *loader;
    const Project *project;
    Press *press;
    Picks picks;
    bool backs;
} Job;

static bool keep_chosen(Job *job) {
    const char *formula = call_value(job->call, "only", NULL);
    if (!formula)
        return true;
    Source *source = ARENA_NEW(job->arena, Source);
    *source = (Source){"--only", formula, strlen(formula)};
    Snippet condition = {.text = formula, .span = {source, 0, (uint32_t)source->length}};
    return press_keep_where(job->press, &condition, &job->picks);
}

/* The earlier state of the project, or NULL after saying why there is none. */
static const Project *load_earlier(const Job *job, Loader *loader, const char *since) {
    bool is_file = g_file_test(since, G_FILE_TEST_IS_REGULAR);
    const char *fault = is_file ? NULL : revision_open(loader, job->project->path, since);
    if (fault) {
        terminal_complain("--changed-since: `%s` is no file, and %s", since, fault);
        return NULL;
    }
    return project_load(loader, is_file ? since : job->project->path);
}

/* Both decks are drawn as written, with no stamp; what that finds is told when the cards print. */
static bool keep_changed_since(Job *job, const char *since) {
    Loader *earlier = load_begin(job->call), *present = load_begin(job->call);
    PressSettings plain = {.options = job->order.press.options};
    earlier->options = plain.options;
    const Project *old = load_earlier(job, earlier, since);
    Press *before = old ? press_open(earlier, old, &plain) : NULL;
    Press *now = before ? press_open(present, job->project, &plain) : NULL;
    if (now)
        keep_changed(now, before, job->backs, &job->picks);
    else if (!findings_flush(earlier->diagnostics))
        terminal_complain("the deck as of `%s` has errors, so it cannot be compared", since);
    press_close(now);
    press_close(before);
    return now != NULL;
}

static bool write_pdf(const Job *job) {
    SheetSettings sheets = job->order.sheets;
    Bytes pdf;
    if (!job->backs)
        sheets.backs = BACKS_NONE;
    bool made = job->order.product == AS_SHEETS
                    ? sheets_pdf(job->press, &job->picks, &sheets, job->arena, &pdf)
                    : cards_pdf(job->press, &job->picks, job->backs, job->arena, &pdf);
    return made &&
           output_write_file(job->order.output, pdf.data, pdf.size, job->loader->diagnostics);
}

/* `-o table/deck.json` names the saved object itself, and its sheets go beside it. */
static bool write_tts(const Job *job, Export export) {
    const char *name = safe_file_name(job->arena, job->project->deck->name);
    if (g_str_has_suffix(export.folder, ".json")) {
        const char *slash = strrchr(export.folder, '/'), *file = slash ? slash + 1 : export.folder;
        name = arena_strndup(job->arena, file, strlen(file) - strlen(".json"));
        export.folder =
            slash ? arena_strndup(job->arena, export.folder, (size_t)(file - export.folder)) : ".";
    }
    return export_tts(&export, name, call_value(job->call, "url", NULL));
}

static bool write_folder(const Job *job) {
    Diagnostics *diagnostics = job->loader->diagnostics;
    Product product = job->order.product;
    Export export = {job->press,        &job->picks,    job->backs, job->order.dpi,
                     job->order.output, output_begin(), job->arena};
    bool made = product == AS_PNG   ? export_png(&export)
                : product == AS_SVG ? export_svg(&export)
                                    : write_tts(job, export);
    /* With no error reported, it is the output that failed, and committing it tells why. */
    if (made || diagnostics->error_reports == 0)
        return output_commit(export.output, diagnostics);
    output_abandon(export.output);
    return false;
}

static void tell_result(const Job *job) {
    static const char *const advice[] = {
        [BACKS_LONG] = " Print at 100% on both sides, flipping on the long edge.",
        [BACKS_SHORT] = " Print at 100% on both sides, flipping on the short edge.",
        [BACKS_FOLD] = " Print at 100% on one side, then fold, glue and cut.",
        [BACKS_NONE] = " Print at 100% on one side.",
    };
    size_t copies = picks_copies(&job->picks);
    fprintf(stderr, "Wrote %zu card%s to %s.%s\n", copies, plural_s(copies),
            terminal_safe(job->arena, job->order.output),
            job->order.product == AS_SHEETS
                ? advice[job->backs ? job->order.sheets.backs : BACKS_NONE]
                : "");
}

static bool print_deck(Job *job) {
    const char *since = call_value(job->call, "changed-since", NULL);
    job->backs = job->order.backs_chosen ? job->order.sheets.backs != BACKS_NONE
                                         : press_has_backs(job->press);
    job->picks = press_all_cards(job->press);
    size_t in_deck = job->picks.count;
    if (!keep_chosen(job))
        return false;
    if (job->picks.count == 0) {
        diag_report(
            job->loader->diagnostics, &code_nothing_to_print, job->project->deck->span, "%s",
            in_deck ? "`--only` holds for no card of this deck" : "this deck has no card to print");
        return false;
    }
    if (since && !keep_changed_since(job, since))
        return false;
    if (job->picks.count == 0) {
        terminal_complain("no card has changed since `%s`, so nothing was written", since);
        return true;
    }
    bool written = job->order.product <= AS_CARDS ? write_pdf(job) : write_folder(job);
    if (findings_flush(job->loader->diagnostics) && written)
        tell_result(job);
    return written;
}

static ExitCode calibrate(const Job *job) {
    Diagnostics *diagnostics = job->loader->diagnostics;
    Bytes pdf;
    if (job->order.product != AS_SHEETS)
        return call_refuse(job->call, "--calibrate writes a sheet, and takes no `--as`");
    if (calibration_pdf(&job->order.sheets, diagnostics, job->arena, &pdf))
        output_write_file(job->order.output, pdf.data, pdf.size, diagnostics);
    return findings_flush(diagnostics) ? EXIT_FINE : EXIT_FAULTS;
}

/* Options are known only once the variant is read, and the cards' own text may have holes for
 * them, so with --set or --players it is read a second time. */
static ExitCode load_with_options(Job *job) {
    const Call *call = job->call;
    job->project = load_project(call, call_operand(call, 0));
    if (!job->project)
        return EXIT_FAULTS;
    const Variant *variant = job->project->variant;
    Settings given = {0};
    int players = 0;
    if (!load_settings(call, variant, &given) ||
        (variant && !load_players(call, variant, &players)))
        return EXIT_WRONG_CALL;
    if (!variant || given.count + call_count(call, "players") == 0)
        return EXIT_FINE;
    Loader *again = load_begin(call);
    again->options = variant_settings(job->arena, variant, &given, players);
    job->order.press.options = again->options;
    job->project = project_load(again, call_operand(call, 0));
    if (!job->project)
        findings_flush(again->diagnostics);
    return job->project ? EXIT_FINE : EXIT_FAULTS;
}

static ExitCode run(Call *call) {
    Job job = {.call = call, .arena = call_arena(call), .loader = load_begin(call)};
    if (!call_count(call, "calibrate") && call_operand_count(call) == 0)
        return call_refuse(call, "name the deck, table or variant to print");
    if (!print_order_read(call, &job.order))
        return EXIT_WRONG_CALL;
    if (call_count(call, "calibrate"))
        return calibrate(&job);
    ExitCode loaded = load_with_options(&job);
    if (loaded != EXIT_FINE)
        return loaded;
    job.press = press_open(job.loader, job.project, &job.order.press);
    bool printed = job.press && print_deck(&job);
    press_close(job.press);
    return findings_flush(job.loader->diagnostics) && printed ? EXIT_FINE : EXIT_FAULTS;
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
    .flags = {print_flags, setting_flags, players_flags, language_flags},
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
