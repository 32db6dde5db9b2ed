/* `deckwright tune`: looks for options and card counts that meet a variant's `expect`. */
#include "core/engine/scenario.h"
#include "core/os/interrupt.h"
#include "core/os/output.h"
#include "tools/cli/load.h"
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
    {"output", 'o', "FILE", "Write the tuned variant there"},
    {0},
};

static bool read_goals(const Call *call, Tuning *tuning) {
    const Variant *variant = tuning->variant;
    for (size_t i = 0; i < call_count(call, "expect"); i++) {
        Suggestion nearest = {.typed = call_value_at(call, "expect", i)};
        VECTOR_EACH (entry, variant->expectations) {
            suggestion_offer(&nearest, entry->name);
            if (strcmp(entry->name, nearest.typed) == 0)
                VECTOR_PUSH(call_arena(call), tuning->goals, *entry);
        }
        if (tuning->goals.count <= i) {
            call_refuse(call, "--expect %s: there is no such entry; did you mean \"%s\"?",
                        nearest.typed,
                        nearest.best ? nearest.best : variant->expectations.items->name);
            return false;
        }
    }
    if (!tuning->goals.count)
        VECTOR_EACH (entry, variant->expectations)
            VECTOR_PUSH(call_arena(call), tuning->goals, *entry);
    return true;
}

/* The tuned variant inherits tests, which may have counted on the old values. */
static void mention_broken_tests(Arena *arena, const Tuning *tuning) {
    const Variant *tuned = knobs_apply(arena, tuning->variant, &tuning->knobs, &tuning->pick.dials);
    uint64_t steps = 0;
    VECTOR_EACH (test, tuned->tests)
        if (!scenario_run(tuned, test, &(Diagnostics){.arena = arena}, &steps))
            terminal_complain("the test \"%s\" fails with these values: give it `options` of its "
                              "own, or restate it in the tuned variant",
                              test->name);
}

static ExitCode deliver(const Call *call, const Tuning *tuning, const Project *project) {
    Arena *arena = call_arena(call);
    const char *path = call_value(call, "output", NULL);
    bool met = tuning->pick.verdict <= LIMIT_UNSETTLED;
    const char *file = NULL;
    if (met && (path || tuning->pick.change > 0))
        file = tuned_file_text(arena, tuning, project, tuning->path, path ? path : "tuned.yaml");
    ExitCode code = reporting_write(call, tuning_report(arena, tuning, file), "text", "-");
    if (!met)
        return EXIT_FAULTS;
    if (tuning->pick.change > 0)
        mention_broken_tests(arena, tuning);
    Diagnostics found = {.arena = arena};
    if (path)
        output_write_file(path, file, strlen(file), &found);
    return findings_flush(&found) ? code : EXIT_FAULTS;
}

static ExitCode run(Call *call) {
    const Project *project = load_variant(call, call_operand(call, 0));
    if (!project)
        return EXIT_FAULTS;
    if (!project->variant->expectations.count) {
        terminal_complain("%s has no `expect` to aim at; add limits such as "
                          "`expect: {fair: {seat_gap: 0%%..5%%}}`",
                          project->path);
        return EXIT_FAULTS;
    }
    Tuning tuning = {.variant = project->variant,
                     .path = call_operand(call, 0),
                     .tries = DEFAULT_TUNING_TRIES,
                     .games = DEFAULT_TUNING_GAMES,
                     .seed = DEFAULT_SEED};
    Progress bar = {.label = "settings"};
    Crew crew;
    if (!read_goals(call, &tuning) || !tune_knobs_read(call, tuning.variant, &tuning.knobs) ||
        !call_number(call, "tries", 1, MAX_TUNING_TRIES, &tuning.tries) ||
        !call_number(call, "games", 2, MAX_GAMES, &tuning.games) ||
        !call_number(call, "seed", 0, INT64_MAX - 1, &tuning.seed) ||
        !reporting_crew(call, &bar, &crew))
        return EXIT_WRONG_CALL;
    if (!reporting_check_files(call))
        return EXIT_FAULTS;
    Diagnostics found = {.arena = call_arena(call)};
    bool searched = tuning_search(found.arena, &tuning, &crew, &found);
    progress_finish(&bar);
    if (!findings_flush(&found) || !searched)
        return EXIT_FAULTS;
    if (interrupted()) {
        terminal_complain("interrupted before anything was confirmed; no file was written");
        return EXIT_INTERRUPTED;
    }
    return deliver(call, &tuning, project);
}

const Command command_tune = {
    .name = "tune",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Find options and card counts that meet the limits in `expect`",
    .description =
        "Tries settings on the same deals, and prefers the one that changes least. That one is "
        "then judged on fresh deals, with as many games as `expect` asks for, and written as a "
        "small variant that extends the given one.\n\n"
        "If nothing meets the limits, the nearest is shown, no file is written, and the exit code "
        "is 1.",
    .flags = {knob_flags, tune_flags, report_flags},
    .examples = "Let it turn any option\n"
                "deckwright tune my-game.yaml -o tuned.yaml\n"
                "Only one option and one card\n"
                "deckwright tune my-game.yaml --vary hand_size=4..7 --cards dragon=0..4\n",
    .run = run,
};
