#include "core/expect/cross_check.h"

#include "core/bots/expert/expert.h"
#include "core/expect/goal_bots.h"
#include "core/sim/codes.h"

/* Games are played in growing rounds, until it is clear whether the change does harm or the work
 * is spent. That is counted in moves, with those that bots only try, for each unit of effort. */
enum { FIRST_GAMES = 250, MOST_GAMES = 64000, GROWTH = 4, WORK_FOR_AN_EFFORT = 170000 };

/* From the limits' 99% intervals to 95%: that the limit fails is shown already, and all that is
 * left to ask is whether the change is to blame. */
static const double NARROWING = 0.76;

typedef struct CrossRun {
    Arena *arena;
    const Tuning *tuning;
    const Variant *tuned;
    const ThreadPool *pool;
    uint64_t budget; /* for each goal */
    CrossCheck *check;
} CrossRun;

static double outside(double figure, const Bound *bound) {
    return fmax(0, fmax(bound->low - figure, figure - bound->high));
}

static Estimate distance_from(Estimate figure, const Bound *bound) {
    double nearest = fmax(0, fmax(bound->low - figure.high, figure.low - bound->high));
    return (Estimate){outside(figure.value, bound), nearest,
                      fmax(outside(figure.low, bound), outside(figure.high, bound))};
}

/* How much further from its limit the figure is with the change; unknown unless it then fails. */
static Estimate harm_of(const LimitResults *all_before, const LimitResult *after) {
    const LimitResult *before = limit_result_like(all_before, after);
    if (after->status != LIMIT_FAILS || !before || !estimate_known(before->estimate))
        return NO_ESTIMATE;
    Estimate harm = estimate_difference(distance_from(after->estimate, &after->bound),
                                        distance_from(before->estimate, &after->bound));
    return (Estimate){harm.value, harm.value - NARROWING * (harm.value - harm.low),
                      harm.value + NARROWING * (harm.high - harm.value)};
}

static bool any_fails(const LimitResults *results) {
    VECTOR_EACH (result, *results)
        if (result->status == LIMIT_FAILS)
            return true;
    return false;
}

static bool is_in_doubt(const LimitResults *before, const LimitResults *after) {
    bool doubt = false;
    VECTOR_EACH (result, *after) {
        Estimate harm = harm_of(before, result);
        if (harm.low > 0)
            return false;
        doubt |= harm.high > 0 || result->status == LIMIT_UNSETTLED;
    }
    return doubt;
}

/* Gives the error that keeps the games from being played, or NULL. */
static const Diagnostic *measure(const CrossRun *run, const Variant *variant,
                                 const Expectation *goal, uint64_t *work, LimitResults *results) {
    Diagnostics found = {.arena = run->arena};
    limits_measure_with(run->tuning->trainer, run->arena, variant, run->tuning->path, goal,
                        run->pool, work, results, &found);
    VECTOR_EACH (item, found.list)
        if ((*item)->severity == SEVERITY_ERROR)
            return *item;
    return NULL;
}

typedef struct CrossRound {
    LimitResults before, after;
    uint64_t work, tuned_work; /* in all, and of the tuned variant alone */
} CrossRound;

/* The variant as it is needs a training of its own, so it is played only if the tuned one fails.
 * False if there is nothing to read. */
static bool play_round(const CrossRun *run, const Expectation *goal, CrossRound *round) {
    *round = (CrossRound){0};
    const Diagnostic *error = measure(run, run->tuned, goal, &round->work, &round->after);
    round->tuned_work = round->work;
    bool compared = error ? error->code != &code_expect_too_long : any_fails(&round->after);
    bool played_before =
        compared && !measure(run, run->tuning->variant, goal, &round->work, &round->before);
    if (error && !run->check->breaks) {
        run->check->error = error;
        run->check->breaks = played_before;
    }
    return !error && !thread_pool_stopped(run->pool);
}

static void check_goal(const CrossRun *run, const Expectation *random_goal) {
    Expectation *goal = ARENA_NEW(run->arena, Expectation);
    *goal = goal_played_by(run->arena, random_goal, run->check->bot);
    goal->seed = run->tuning->fresh_seed;
    CrossRound round;
    uint64_t spent = 0;
    for (goal->games = FIRST_GAMES;;) {
        if (!play_round(run, goal, &round))
            return;
        spent += round.work;
        double affordable = ((double)run->budget - (double)spent) / (2 * (double)round.tuned_work);
        /* What the first few games seem to show of a failure is often half luck. */
        bool open = is_in_doubt(&round.before, &round.after) ||
                    (goal->games == FIRST_GAMES && any_fails(&round.after));
        if (!open || affordable < 2 || goal->games >= MOST_GAMES)
            break;
        /* The last round takes all that is left. */
        double growth = affordable < 3 * GROWTH ? affordable : GROWTH;
        goal->games = (uint64_t)fmin(MOST_GAMES, (double)goal->games * growth);
    }
    VECTOR_EACH (result, round.after) {
        const LimitResult *old = limit_result_like(&round.before, result);
        VECTOR_PUSH(run->arena, run->check->readings,
                    (CrossReading){*result, old ? old->estimate : NO_ESTIMATE,
                                   harm_of(&round.before, result).low > 0});
    }
}

CrossCheck cross_check_run(Arena *arena, const Tuning *tuning, uint32_t effort,
                           const ThreadPool *pool) {
    CrossCheck check = {0};
    size_t goals = 0;
    VECTOR_EACH (goal, tuning->goals)
        goals += goal_is_played_at_random(arena, goal);
    if (!effort || !goals || tuning->pick.change == 0 || tuning->pick.status > LIMIT_UNSETTLED)
        return check;
    ThreadPool quiet = thread_pool_quiet(pool);
    CrossRun run = {.arena = arena,
                    .tuning = tuning,
                    .tuned = factors_apply(arena, tuning->variant, &tuning->factors,
                                           &tuning->pick.choice, &(Diagnostics){.arena = arena}),
                    .pool = &quiet,
                    .budget = (uint64_t)effort * WORK_FOR_AN_EFFORT / goals,
                    .check = &check};
    check.bot = arena_printf(arena, "expert:%s", effort_text(arena, effort));
    VECTOR_EACH (goal, tuning->goals)
        if (run.tuned && goal_is_played_at_random(arena, goal) && !thread_pool_stopped(pool))
            check_goal(&run, goal);
    return check;
}

bool cross_check_finds_harm(const CrossCheck *check) {
    VECTOR_EACH (reading, check->readings)
        if (reading->harmed)
            return true;
    return check->breaks;
}
