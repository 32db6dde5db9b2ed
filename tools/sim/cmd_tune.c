/* `deckwright tune`: looks for options and card values that meet a variant's `expect`. */
#include "core/bots/expert/expert.h"
#include "core/engine/scenario.h"
#include "core/os/interrupt.h"
#include "core/os/output.h"
#include "tools/cli/request.h"
#include "tools/sim/reporting.h"
#include "tools/sim/tune_factors.h"
#include "tools/sim/tuned_file.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <string.h>

static const Flag tune_flags[] = {
    {"expect", 0, "NAME", "Aim only at this entry of `expect`; may be repeated (default: all)"},
    {"tries", 0, "N",
     "How many settings to try; if there are no more, all are tried (default: 200)"},
    {"games", 'n', "N", "Most games for one setting, entry and player count (default: 2000)"},
    {"seed", 0, "N", "The deals of the search; the next seed confirms it (default: 1)"},
    {"effort", 0, "N",
     "An answer found with random players is tried on `expert:N`; 0 skips that (default: 0.1)"},
    {"output", 'o', "FILE", "Write the tuned variant there"},
    {0},
};

static bool read_effort(const Arguments *arguments, uint32_t *effort) {
    const char *text = arguments_value(arguments, "effort", "0.1");
    *effort = 0;
    bool zero = *text == '0' && !text[strspn(text, "0.")];
    if (zero || effort_parse(text, strlen(text), effort))
        return true;
    arguments_refuse(arguments, "--effort %s: write a number from 0 to %d, such as 0.1", text,
                     MAX_EFFORT / DEFAULT_EFFORT);
    return false;
}

static bool read_goals(const Arguments *arguments, Tuning *tuning) {
    const Variant *variant = tuning->variant;
    for (size_t i = 0; i < arguments_count(arguments, "expect"); i++) {
        Suggestion nearest = {.typed = arguments_value_at(arguments, "expect", i)};
        VECTOR_EACH (entry, variant->expectations) {
            suggestion_offer(&nearest, entry->name);
            if (strcmp(entry->name, nearest.typed) == 0)
                VECTOR_PUSH(arguments_arena(arguments), tuning->goals, *entry);
        }
        if (tuning->goals.count <= i) {
            arguments_refuse(arguments, "--expect %s: there is no such entry; did you mean \"%s\"?",
                             nearest.typed,
                             nearest.best ? nearest.best : variant->expectations.items->name);
            return false;
        }
    }
    if (!tuning->goals.count)
        VECTOR_EACH (entry, variant->expectations)
            VECTOR_PUSH(arguments_arena(arguments), tuning->goals, *entry);
    return true;
}

/* With --factions, only the goals for so many players are left. */
static bool seat_goals(const Arguments *arguments, Tuning *tuning) {
    const char *factions;
    uint32_t counts = UINT32_MAX;
    if (!load_factions(arguments, tuning->variant, &factions, &counts))
        return false;
    size_t kept = 0;
    VECTOR_EACH (goal, tuning->goals) {
        goal->factions = factions;
        goal->player_counts &= counts;
        if (goal->player_counts)
            tuning->goals.items[kept++] = *goal;
    }
    tuning->goals.count = kept;
    if (!kept)
        arguments_refuse(arguments,
                         "--factions %s: no limit to aim at is for %d players; name one faction "
                         "for each seat of those in `expect`",
                         factions, next_player_count(counts, 0));
    return kept > 0;
}

/* The tuned variant inherits tests, which may have counted on the old values. */
static void mention_broken_tests(Arena *arena, const Tuning *tuning) {
    const Variant *tuned = factors_apply(arena, tuning->variant, &tuning->factors,
                                         &tuning->pick.choice, &(Diagnostics){.arena = arena});
    if (!tuned)
        return;
    uint64_t steps = 0;
    VECTOR_EACH (test, tuned->tests)
        if (!scenario_run(tuned, test, &(Diagnostics){.arena = arena}, &steps))
            terminal_complain("the test \"%s\" fails with these values: give it `options` of its "
                              "own, or restate it in the tuned variant",
                              test->name);
}

static ExitCode deliver(const Arguments *arguments, const Tuning *tuning, const CrossCheck *check,
                        const Project *project) {
    Arena *arena = arguments_arena(arguments);
    const char *path = arguments_value(arguments, "output", NULL);
    bool met = tuning->pick.status <= LIMIT_UNSETTLED;
    const char *file = NULL;
    if (met && (path || tuning->pick.change > 0))
        file = tuned_file_text(arena, tuning, check, project, tuning->path,
                               path ? path : "tuned.yaml");
    ExitCode code =
        reporting_write(arguments, tuning_report(arena, tuning, check, file), "text", "-");
    if (!met)
        return EXIT_FAULTS;
    if (tuning->pick.change > 0)
        mention_broken_tests(arena, tuning);
    Diagnostics found = {.arena = arena};
    if (path)
        output_write_file(path, file, strlen(file), &found);
    return diagnostics_flush(&found) ? code : EXIT_FAULTS;
}

static ExitCode run(Arguments *arguments) {
    const Project *project = load_variant(arguments, arguments_operand(arguments, 0));
    if (!project)
        return EXIT_FAULTS;
    if (!project->variant->expectations.count) {
        terminal_complain("%s has no `expect` to aim at; add limits such as "
                          "`expect: {fair: {seat_gap: 0%%..5%%}}`",
                          project->path);
        return EXIT_FAULTS;
    }
    Tuning tuning = {.variant = project->variant,
                     .path = arguments_operand(arguments, 0),
                     .tries = DEFAULT_TUNING_TRIES,
                     .games = DEFAULT_TUNING_GAMES,
                     .seed = DEFAULT_SEED};
    Progress bar = {.label = "settings"};
    ThreadPool pool;
    uint32_t effort;
    if (!read_goals(arguments, &tuning) || !seat_goals(arguments, &tuning) ||
        !read_effort(arguments, &effort) ||
        !tune_factors_read(arguments, tuning.variant, &tuning.factors) ||
        !arguments_number(arguments, "tries", 1, MAX_TUNING_TRIES, &tuning.tries) ||
        !arguments_number(arguments, "games", 2, MAX_GAMES, &tuning.games) ||
        !arguments_number(arguments, "seed", 0, INT64_MAX - 1, &tuning.seed) ||
        !reporting_pool(arguments, &bar, &pool))
        return EXIT_WRONG_CALL;
    tuning.trainer = request_trainer(arguments);
    if (!tuning.trainer || !reporting_check_files(arguments, "yaml"))
        return EXIT_FAULTS;
    Diagnostics found = {.arena = arguments_arena(arguments)};
    bool searched = tuning_search(found.arena, &tuning, &pool, &found);
    progress_finish(&bar);
    if (!diagnostics_flush(&found) || !searched)
        return EXIT_FAULTS;
    CrossCheck check = cross_check_run(found.arena, &tuning, effort, &pool);
    if (interrupted()) {
        terminal_complain("interrupted before anything was confirmed; no file was written");
        return EXIT_INTERRUPTED;
    }
    return deliver(arguments, &tuning, &check, project);
}

const Command command_tune = {
    .name = "tune",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Find options and card values that meet the limits in `expect`",
    .description =
        "Tries settings on the same deals, and prefers the one that changes least. That one is "
        "then judged on fresh deals, with as many games as `expect` asks for, and written as a "
        "small variant that extends the given one.\n\n"
        "An answer found with random players is first tried on good ones, with a warning if it "
        "does harm there. Where `expect` names `expert`, only the finalists are trained for.\n\n"
        "If nothing meets the limits, the nearest is shown, no file is written, and the exit code "
        "is 1.",
    .flags = {factor_flags, tune_flags, factions_flags, report_flags, root_flags},
    .examples = "Let it turn any option\n"
                "deckwright tune my-game.yaml -o tuned.yaml\n"
                "Only one option and one card\n"
                "deckwright tune my-game.yaml --vary hand_size=4..7 --cards dragon=0..4\n"
                "What one card costs\n"
                "deckwright tune my-game.yaml --vary dragon.cost=2..5\n",
    .run = run,
};
