#include "core/trial/trial.h"

#include "core/engine/scenario.h"
#include "core/lang/compile.h"
#include "core/sim/plan.h"
#include "core/trial/codes.h"
#include "core/trial/reporter.h"
#include "core/trial/work.h"

enum {
    MOST_GAMES_AT_DEFAULTS = 1000, /* for each player count */
    MOST_GAMES_AT_EXTREMES = 200,  /* for each value at each player count */
    MOST_THOROUGH_GAMES = 100,
    MOST_FAILED_GAMES = 20, /* enough to find the faults that do not hide behind each other */
    ENDLESS_GAMES_TO_REPORT = 6,
};

typedef VECTOR(Trial) Trials;

typedef struct TrialRun {
    const Variant *variant;
    TrialReporter reporter;
    Coverage *coverage;
    uint64_t work, games, games_ended;
    bool endless;       /* of being endless: more such games would be slow, and tell nothing */
    TrialGame given_up; /* the last game that was */
} TrialRun;

bool trial_compile(const Variant *variant, Diagnostics *diagnostics) {
    bool compiles = true;
    uint64_t deck_work = 0;
    /* A deck that is slow to make is made for only some player counts. Trial games try the others,
     * or say that they could not. */
    for (int players = 0; compiles && deck_work < WORK_FOR_DEFAULTS &&
                          (players = next_player_count(variant->player_counts, players));) {
        Arena *arena = arena_new();
        Setup setup = {.players = players, .lint = true};
        const Program *program = program_compile(arena, variant, &setup, diagnostics);
        compiles = program != NULL;
        deck_work += program ? program->deck_work : 0;
        arena_free(arena);
    }
    return compiles;
}

bool trial_scenario(const Variant *variant, const Scenario *test, uint64_t *work,
                    Diagnostics *diagnostics) {
    if (*work > MAX_TEST_WORK) {
        diag_help(diag_report(diagnostics, &code_too_much_work, test->span,
                              "the tests before this one passed the limit of %d steps in all",
                              MAX_TEST_WORK),
                  "this test and those after it were not run; make the slowest ones shorter");
        return false;
    }
    *work += WORK_PER_COMPILE;
    scenario_run(variant, test, diagnostics, work);
    return true;
}

static bool has_work_left(const TrialRun *run) {
    return run->work < MAX_TRIAL_WORK;
}

/* A fault of the deck does, in a note without a place. */
static bool names_settings(const Diagnostic *diagnostic) {
    return diagnostic->notes.count &&
           !diagnostic->notes.items[diagnostic->notes.count - 1].span.source;
}

/* What only an option's value brings out is told with that value. */
static const Program *compile_trial(TrialRun *run, Arena *arena, const Trial *trial) {
    Diagnostics *diagnostics = run->reporter.diagnostics;
    size_t before = diagnostics->list.count;
    Setup setup = {.players = trial->players, .audit = true};
    if (trial->option)
        VECTOR_PUSH(arena, setup.settings, (Setting){trial->option->name, trial->value});
    const Program *program = program_compile(arena, run->variant, &setup, diagnostics);
    for (size_t i = before; trial->option && i < diagnostics->list.count; i++) {
        Diagnostic *diagnostic = diagnostics->list.items[i];
        if (!names_settings(diagnostic))
            diag_note(diagnostic, trial->option->span, "that is %s", trial_in_words(arena, trial));
    }
    /* A compilation that failed may have run into a limit, and been as slow as any. */
    run->work +=
        program ? WORK_PER_COMPILE + WORK_PER_INSTRUCTION * program->code_size + program->deck_work
                : MAX_TRIAL_WORK / 8;
    return program;
}

static bool wants_another_game(const TrialRun *run, const Trial *trial, const TrialCounts *counts,
                               bool within_share) {
    uint64_t played = counts->over + counts->endless + counts->failed;
    if (!has_work_left(run) || counts->failed == MOST_FAILED_GAMES)
        return false;
    if (trial->option)
        return !played || (within_share && !counts->endless && played < MOST_GAMES_AT_EXTREMES);
    /* One unlucky first game must not count as endless rules: play on until the matter is clear. */
    if (counts->endless > counts->over)
        return counts->endless < ENDLESS_GAMES_TO_REPORT && run->work < MAX_TRIAL_WORK / 2;
    return !played || (within_share && played < MOST_GAMES_AT_DEFAULTS);
}

static void count_game(TrialRun *run, TrialCounts *counts, uint64_t number, const TrialGame *game) {
    run->work += game->work;
    run->games++;
    run->games_ended += game->ending != ENDING_GIVEN_UP;
    if (game->ending == ENDING_OVER) {
        counts->over++;
    } else if (game->ending == ENDING_GIVEN_UP) {
        run->given_up = *game;
    } else if (game->ending != ENDING_ENDLESS) {
        counts->failed++;
    } else if (!counts->endless++) {
        counts->first_endless = number;
        counts->stopped_by = game->fault;
    }
}

/* Thorough games come first, and quick ones get the other half of the trial's share of work. The
 * very first game may be thorough for longer, so that even a long one is inspected to its end. */
static void play_games(TrialRun *run, const Trial *trial, TrialPlayer *player, uint64_t share) {
    TrialCounts counts = {0};
    uint64_t half = share / 2 + 1, thorough_spent = 0, quick_spent = 0;
    for (uint64_t number = 1; wants_another_game(run, trial, &counts, quick_spent < half);
         number++) {
        uint64_t thorough = number == 1 ? 2 * share : thorough_spent < half ? half : 0;
        if (number > MOST_THOROUGH_GAMES)
            thorough = 0;
        TrialGame game = trial_player_play(player, number, thorough, MAX_TRIAL_WORK - run->work);
        thorough_spent += thorough ? game.work : 0;
        quick_spent += thorough ? 0 : game.work;
        count_game(run, &counts, number, &game);
        trial_report_game(&run->reporter, trial, number, &game);
    }
    run->endless = trial_report_endless(&run->reporter, run->variant, trial, &counts);
}

static void run_trial(TrialRun *run, const Trial *trial, uint64_t share) {
    Arena *arena = arena_new();
    const Program *program = compile_trial(run, arena, trial);
    if (program)
        play_games(run, trial, trial_player_new(arena, program, run->coverage), share);
    arena_free(arena);
}

static void add_extremes(Arena *arena, const Option *option, int players, Trials *trials) {
    Datum usual = option->defaults[players];
    Data values = option->one_of;
    Datum ends[2] = {datum_number(option->low), datum_number(option->high)};
    Datum truths[2] = {datum_bool(false), datum_bool(true)};
    if (option->ranged)
        values = (Data){.items = ends, .count = option->low < option->high ? 2 : 1};
    else if (!values.count && usual.kind == DATUM_BOOL)
        values = (Data){.items = truths, .count = 2};
    VECTOR_EACH (value, values)
        if (!datum_equal(*value, usual))
            VECTOR_PUSH(arena, *trials, (Trial){players, option, *value});
}

/* The most players come first and the fewest next, since the work may run out before the rest. */
static Trials list_extremes(Arena *arena, const Variant *variant) {
    Trials trials = {0};
    uint32_t counts = variant->player_counts;
    for (bool highest = true; counts; highest = !highest) {
        int players = highest ? 31 - __builtin_clz(counts) : __builtin_ctz(counts);
        counts &= ~(1u << players);
        VECTOR_EACH (option, variant->options)
            add_extremes(arena, option, players, &trials);
    }
    return trials;
}

/* Gives the first trial that the work did not stretch to, or NULL. */
static const Trial *run_trials(TrialRun *run, const Trials *trials, uint64_t work) {
    VECTOR_EACH (trial, *trials) {
        if (!has_work_left(run) || run->endless)
            return trial;
        run_trial(run, trial, work / trials->count + 1);
    }
    return NULL;
}

static void report_out_of_work(const TrialRun *run, const Trial *left) {
    Diagnostics *diagnostics = run->reporter.diagnostics;
    Span stopped_at = run->given_up.fault.span;
    if (!run->games_ended)
        diag_help(diag_report(diagnostics, &code_too_much_work,
                              stopped_at.source ? stopped_at : run->variant->span,
                              "game 1 had not ended at the limit of %d steps for all trial games",
                              MAX_TRIAL_WORK),
                  "the game may be endless, or its rules may do far too much for each move");
    else if (left)
        diag_report(diagnostics, &code_trials_cut_short,
                    left->option ? left->option->span : run->variant->span,
                    "the trial games reached their limit of %d steps before they got to play %s",
                    MAX_TRIAL_WORK, trial_in_words(run->reporter.arena, left));
}

uint64_t trial_games(const Variant *variant, const char *path, Diagnostics *diagnostics) {
    Arena *arena = arena_new();
    size_t errors_before = diagnostics->error_reports;
    TrialRun run = {.variant = variant,
                    .reporter = {.arena = arena, .diagnostics = diagnostics, .path = path},
                    .coverage = coverage_new(arena, variant)};
    Trials defaults = {0}, extremes = list_extremes(arena, variant);
    for (int players = 0; (players = next_player_count(variant->player_counts, players));)
        VECTOR_PUSH(arena, defaults, (Trial){.players = players});

    /* After an error, whatever follows would be its echo. */
    const Trial *left = run_trials(&run, &defaults, WORK_FOR_DEFAULTS);
    if (!left && diagnostics->error_reports == errors_before)
        left = run_trials(&run, &extremes, WORK_FOR_OPTIONS);
    if (diagnostics->error_reports == errors_before)
        report_out_of_work(&run, left);
    if (diagnostics->error_reports == errors_before)
        coverage_report(run.coverage, diagnostics);
    arena_free(arena);
    return run.games;
}
