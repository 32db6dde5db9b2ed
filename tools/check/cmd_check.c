/* `deckwright check`: finds the files, checks each, and gives the diagnostics in the format asked.
 */
#include "core/os/output.h"
#include "core/os/overwrite.h"
#include "core/os/threads/thread_pool.h"
#include "tools/check/file_search.h"
#include "tools/check/formats.h"
#include "tools/cli/load.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <string.h>

typedef struct Format {
    const char *name;
    void (*write)(FILE *stream, const Results *results);
} Format;

/* Those for programs. Text is printed as the run goes on. */
static const Format formats[] = {
    {"json", format_json},
    {"github", format_github},
    {"sarif", format_sarif},
    {"junit", format_junit},
};

typedef struct CheckRun {
    const Arguments *arguments;
    Checker settings; /* what each file's checker starts as */
    Results results;
    bool as_text;
    size_t shown; /* diagnostics printed so far */
} CheckRun;

/* The format that `sarif` or `sarif=FILE` names, or NULL. */
static const Format *find_format(const char *text) {
    size_t length = strcspn(text, "=");
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (strlen(formats[i].name) == length && strncmp(formats[i].name, text, length) == 0)
            return &formats[i];
    return NULL;
}

static bool writes_make_sense(const Arguments *arguments) {
    for (size_t i = 0; i < arguments_count(arguments, "write"); i++) {
        const char *request = arguments_value_at(arguments, "write", i),
                   *equals = strchr(request, '=');
        if (!find_format(request) || !equals || !equals[1]) {
            arguments_refuse(arguments,
                             "--write takes json, github, sarif or junit, `=` and a file, not `%s`",
                             request);
            return false;
        }
    }
    return true;
}

static bool write_files(const Arguments *arguments, const Results *results) {
    Diagnostics found = {.arena = arguments_arena(arguments)};
    Output *output = output_begin();
    for (size_t i = 0; i < arguments_count(arguments, "write"); i++) {
        const char *request = arguments_value_at(arguments, "write", i);
        const char *path = strchr(request, '=') + 1;
        if (!overwrite_is_harmless(path, find_format(request)->name, &found))
            break;
        FILE *stream = output_open(output, path);
        if (stream)
            find_format(request)->write(stream, results);
        output_close(output, stream);
    }
    if (found.error_reports)
        output_abandon(output);
    else
        output_commit(output, &found);
    return diagnostics_flush(&found);
}

/* People see each file's diagnostics as soon as it is done. */
static void show_new_diagnostics(CheckRun *run) {
    for (; run->as_text && run->shown < run->results.listings.count; run->shown++)
        diagnostic_print(stdout, run->results.listings.items[run->shown].diagnostic);
    fflush(stdout);
}

static void check_file(CheckRun *run, const char *path) {
    Arena *arena = arena_new();
    Loader *loader = load_begin_in(run->arguments, arena);
    Checker checker = run->settings;
    checker_run(&checker, loader, path);
    results_add(&run->results, path, &checker, loader->diagnostics);
    arena_free(arena);
    show_new_diagnostics(run);
}

static CheckTargets find_targets(CheckRun *run) {
    Arena *arena = arguments_arena(run->arguments);
    FileSearch search = {.loader = load_begin(run->arguments), .seen.arena = arena};
    for (size_t i = 0; i < arguments_operand_count(run->arguments); i++) {
        Diagnostics found = {.arena = arena};
        file_search_add(&search, arguments_operand(run->arguments, i), &found);
        if (found.list.count)
            results_add(&run->results, arguments_operand(run->arguments, i), NULL, &found);
    }
    show_new_diagnostics(run);
    return search.targets;
}

static void print_summary(FILE *stream, const Results *results) {
    bool passed = results_pass(results);
    VECTOR_EACH (listed, results->listings)
        if (stream == stdout && results_fail_on(results, listed->diagnostic->severity)) {
            fprintf(stream, "For more on a message, try `deckwright explain %s`.\n",
                    listed->diagnostic->code->name);
            break;
        }
    fprintf(stream, "%s%s%s\n", terminal_style(stream, passed ? STYLE_GREEN : STYLE_RED),
            results_summary(results), terminal_style(stream, STYLE_PLAIN));
}

static ExitCode run_check(Arguments *arguments) {
    uint64_t jobs = 0;
    if (!arguments_number(arguments, "jobs", 1, MAX_JOBS, &jobs) || !writes_make_sense(arguments))
        return EXIT_WRONG_CALL;
    const Format *format = find_format(arguments_value(arguments, "format", "text"));
    Names laid_out = {.arena = arguments_arena(arguments)};
    CheckRun run = {.arguments = arguments,
                    .settings = {.skip_expect = arguments_count(arguments, "no-expect") > 0,
                                 .jobs = (int)jobs,
                                 .laid_out = &laid_out,
                                 .lent = &(LentOptions){.decks.arena = laid_out.arena}},
                    .results = results_new(arguments_arena(arguments),
                                           arguments_count(arguments, "strict") > 0),
                    .as_text = !format};

    /* Decks come last, so that their variants have lent them their options. */
    CheckTargets targets = find_targets(&run);
    for (int decks = 0; decks <= 1; decks++)
        VECTOR_EACH (target, targets)
            if ((target->kind == FILE_DECK) == decks)
                check_file(&run, target->path);

    if (format)
        format->write(stdout, &run.results);
    fflush(stdout);
    print_summary(run.as_text ? stdout : stderr, &run.results);
    return write_files(arguments, &run.results) && results_pass(&run.results) ? EXIT_FINE
                                                                              : EXIT_FAULTS;
}

static const Flag check_flags[] = {
    {"format", 0, "text|json|github|sarif|junit", "How to give the diagnostics (default: text)"},
    {"write", 0, "FORMAT=FILE", "Also write them to a file; may be repeated"},
    {"strict", 0, NULL, "Fail on warnings too"},
    {"no-expect", 0, NULL, "Skip the games of `expect`, which take most of the time"},
    {"jobs", 'j', "N", "Threads for the games of `expect` (default: one a core)"},
    {0},
};

const Command command_check = {
    .name = "check",
    .operands = "PATH...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Find the mistakes in decks and variants",
    .description =
        "Each PATH is a deck, a table, a variant, a game of the library, or a folder to search. "
        "Other tools' files in a folder are left alone.\n\n"
        "Cards are laid out, to find text that overflows and art that is missing. A variant's "
        "rules are compiled, its `tests` are run, and trial games are played at every player "
        "count and with each option at its extremes. Last come the limits in `expect`.\n\n"
        "Errors fail the check, warnings do so with --strict, and notes never do.",
    .flags = {check_flags, language_flags, root_flags},
    .examples = "Check everything in and below this folder\n"
                "deckwright check .\n"
                "Get a quick answer about one house rule\n"
                "deckwright check variants/kids.yaml --no-expect\n"
                "Mark the lines of a pull request, and fail on warnings too\n"
                "deckwright check . --strict --format github\n"
                "Read the diagnostics, and keep a test report for CI\n"
                "deckwright check . --write junit=report.xml\n",
    .run = run_check,
};
