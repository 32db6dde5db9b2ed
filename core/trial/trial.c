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
    ENDLESS_GAMES_TO_CONVICT = 6,
};

typedef VECTOR(Trial) Trials;

typedef struct Playtest {
    const Variant *variant;
    Verdicts verdicts;
    Coverage *coverage;
    uint64_t work, games, games_ended;
    bool convicted;     /* of being endless: more such games would be slow, and tell nothing */
    TrialGame given_up; /* the last game that was */
} Playtest;

bool trial_compile(const Variant *variant, Diagnostics *diagnostics) {
    bool compiles = true;
    for (int players = 0;
         compiles && (players = next_player_count(variant->player_counts, players));) {
        Arena *arena = arena_new();
        Setup setup = {.players = players, .lint = true};
        compiles = program_compile(arena, variant, &setup, diagnostics) != NULL;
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

static bool has_work_left(const Playtest *playtest) {
    return playtest->work < MAX_TRIAL_WORK;
}

/* What only an option's value brings out is told with that value. */
static const Program *compile_trial(Playtest *playtest, Arena *arena, const Trial *trial) {
    Diagnostics *diagnostics = playtest->verdicts.diagnostics;
    size_t before = diagnostics->list.count;
    Setup setup = {.players = trial->players, .audit = true};
    if (trial->option)
        VECTOR_PUSH(arena, setup.settings, (Setting){trial->option->name, trial->value});
    const Program *program = program_compile(arena, playtest->variant, &setup, diagnostics);
    for (size_t i = before; trial->option && i < diagnostics->list.count; i++)
        diag_note(diagnostics->list.items[i], trial->option->span, "that is %s",
                  trial_in_words(arena, trial));
    /* A compilation that failed may have run into a limit, and been as slow as any. */
    playtest->work +=
        program ? WORK_PER_COMPILE + WORK_PER_INSTRUCTION * program->code_size : MAX_TRIAL_WORK / 8;
    return program;
}

static bool wants_another_game(const Playtest *playtest, const Trial *trial, const Tally *tally,
                               bool within_share) {
    uint64_t played = tally->over + tally->endless + tally->failed;
    if (!has_work_left(playtest) || tally->failed == MOST_FAILED_GAMES)
        return false;
    if (trial->option)
        return !played || (within_share && !tally->endless && played < MOST_GAMES_AT_EXTREMES);
    /* One unlucky first game must not convict the rules: play on until the matter is clear. */
    if (tally->endless > tally->over)
        return tally->endless < ENDLESS_GAMES_TO_CONVICT && playtest->work < MAX_TRIAL_WORK / 2;
    return !played || (within_share && played < MOST_GAMES_AT_DEFAULTS);
}

static void count_game(Playtest *playtest, Tally *tally, uint64_t number, const TrialGame *game) {
    playtest->work += game->work;
    playtest->games++;
    playtest->games_ended += game->ending != ENDING_GIVEN_UP;
    if (game->ending == ENDING_OVER) {
        tally->over++;
    } else if (game->ending == ENDING_GIVEN_UP) {
        playtest->given_up = *game;
    } else if (game->ending != ENDING_ENDLESS) {
        tally->failed++;
    } else if (!tally->endless++) {
        tally->first_endless = number;
        tally->stopped_by = game->fault;
    }
}

/* Thorough games come first, and quick ones get the other half of the trial's share of work. The
 * very first game may be thorough for longer, so that even a long one is inspected to its end. */
static void play_games(Playtest *playtest, const Trial *trial, Inspector *inspector,
                       uint64_t share) {
    Tally tally = {0};
    uint64_t half = share / 2 + 1, thorough_spent = 0, quick_spent = 0;
    for (uint64_t number = 1; wants_another_game(playtest, trial, &tally, quick_spent < half);
         number++) {
        uint64_t thorough = number == 1 ? 2 * share : thorough_spent < half ? half : 0;
        if (number > MOST_THOROUGH_GAMES)
            thorough = 0;
        TrialGame game =
            inspector_play(inspector, number, thorough, MAX_TRIAL_WORK - playtest->work);
        thorough_spent += thorough ? game.work : 0;
        quick_spent += thorough ? 0 : game.work;
        count_game(playtest, &tally, number, &game);
        verdict_on_game(&playtest->verdicts, trial, number, &game);
    }
    playtest->convicted = verdict_on_endless(&playtest->verdicts, playtest->variant, trial, &tally);
}

static void run_trial(Playtest *playtest, const Trial *trial, uint64_t share) {
    Arena *arena = arena_new();
    const Program *program = compile_trial(playtest, arena, trial);
    if (program)
        play_games(playtest, trial, inspector_new(arena, program, playtest->coverage), share);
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
static const Trial *run_trials(Playtest *playtest, const Trials *trials, uint64_t work) {
    VECTOR_EACH (trial, *trials) {
        if (!has_work_left(playtest) || playtest->convicted)
            return trial;
        run_trial(playtest, trial, work / trials->count + 1);
    }
    return NULL;
}

static void report_out_of_work(const Playtest *playtest, const Trial *left) {
    Diagnostics *diagnostics = playtest->verdicts.diagnostics;
    Span stopped_at = playtest->given_up.fault.span;
    if (!playtest->games_ended)
        diag_help(diag_report(diagnostics, &code_too_much_work,
                              stopped_at.source ? stopped_at : playtest->variant->span,
                              "game 1 had not ended at the limit of %d steps for all trial games",
                              MAX_TRIAL_WORK),
                  "the game may be endless, or its rules may do far too much for each move");
    else if (left)
        diag_report(diagnostics, &code_trials_cut_short,
                    left->option ? left->option->span : playtest->variant->span,
                    "the trial games reached their limit of %d steps before they got to play %s",
                    MAX_TRIAL_WORK, trial_in_words(playtest->verdicts.arena, left));
}

uint64_t trial_games(const Variant *variant, const char *path, Diagnostics *diagnostics) {
    Arena *arena = arena_new();
    size_t errors_before = diagnostics->error_reports;
    Playtest playtest = {.variant = variant,
                         .verdicts = {.arena = arena, .diagnostics = diagnostics, .path = path},
                         .coverage = coverage_new(arena, variant)};
    Trials defaults = {0}, extremes = list_extremes(arena, variant);
    for (int players = 0; (players = next_player_count(variant->player_counts, players));)
        VECTOR_PUSH(arena, defaults, (Trial){.players = players});

    /* After an error, whatever follows would be its echo. */
    const Trial *left = run_trials(&playtest, &defaults, WORK_FOR_DEFAULTS);
    if (!left && diagnostics->error_reports == errors_before)
        left = run_trials(&playtest, &extremes, WORK_FOR_OPTIONS);
    if (diagnostics->error_reports == errors_before)
        report_out_of_work(&playtest, left);
    if (diagnostics->error_reports == errors_before)
        coverage_report(playtest.coverage, diagnostics);
    arena_free(arena);
    return playtest.games;
}
