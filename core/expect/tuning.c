#include "core/expect/tuning.h"

#include "core/expect/goal_bots.h"

#include <stdlib.h>
#include <string.h>

enum {
    PROBES = 7, /* levels tried along a factor before closing in on the best */
    FINALISTS = 5,
    /* A pick that fresh games leave unsettled gets this many times as many. */
    SECOND_EVALUATION = 4,
};

/* The search wants a limit met even by an interval this much wider, so that the pick does not sit
 * on the very edge. That weighs far less than the figure itself being out. */
static const double ROOM = 1.5, ROOM_WEIGHT = 0.1;

/* Unfinished games leave other limits unread. That must not make a candidate look good. */
static const double ENDLESS_MISS = 100;

typedef struct Tuner {
    Arena *arena;
    Tuning *tuning;
    const ThreadPool *pool;
    ThreadPool quiet;             /* the same without progress, for the games of one candidate */
    LimitResults stand_in_before; /* the variant as it is, as the search's stand-in finds it */
} Tuner;

static double outside(double low, double high, const Bound *bound) {
    return fmax(0, bound->low - low) + fmax(0, high - bound->high);
}

static double miss_of(const LimitResult *result) {
    const Bound *bound = &result->bound;
    Estimate figure = result->estimate;
    if (result->status == LIMIT_NO_FIGURE)
        return ENDLESS_MISS;
    if (result->status == LIMIT_FAILS && result->fault)
        return ENDLESS_MISS * (1 + figure.value);
    double low = figure.value - ROOM * (figure.value - figure.low);
    double high = figure.value + ROOM * (figure.high - figure.value);
    /* No figure falls below 0, or a share rises above 1, just because its interval is widened. */
    low = figure.low >= 0 ? fmax(0, low) : low;
    high = result->percent && figure.high <= 1 ? fmin(1, high) : high;
    double width = bound->high - bound->low;
    if (!(width > 0 && isfinite(width)))
        width = result->percent ? 0.1 : fmax(1, fabs(figure.value));
    return (outside(figure.value, figure.value, bound) + ROOM_WEIGHT * outside(low, high, bound)) /
           width;
}

static double change_of(const Factors *factors, const Levels *choice) {
    double change = 0;
    for (size_t i = 0; i < factors->count; i++) {
        const Factor *factor = &factors->items[i];
        Datum value = factor_value(factor, choice->levels[i]);
        bool numbers = value.kind == DATUM_NUMBER && factor->present.kind == DATUM_NUMBER;
        double from = numbers ? (double)factor->present.number : 0;
        double step = numbers ? fabs((double)value.number - from) : 1;
        if (choice->levels[i] != UNCHANGED)
            change += 1 + step / (step + fabs(from) + 1);
    }
    return change;
}

/* How many games, and on which deals. */
typedef struct Evaluation {
    uint64_t seed;
    uint64_t fewest, most; /* bounds on each goal's own number of games */
    uint64_t times;
    const char *stand_in; /* plays for the bots that need training; or NULL */
} Evaluation;

/* A stand-in may play quite another game than `expert` does. So only its changes are believed: they
 * are added to what `expert` has shown of the variant as it is. */
static void correct_for_stand_in(const Tuner *tuner, LimitResult *result) {
    const LimitResult *truly = limit_result_like(&tuner->tuning->before, result);
    const LimitResult *seemingly = limit_result_like(&tuner->stand_in_before, result);
    double offset = truly && seemingly ? truly->estimate.value - seemingly->estimate.value : NAN;
    if (isnan(offset) || result->bound.figure == FIGURE_UNFINISHED)
        return;
    Estimate *figure = &result->estimate;
    double *const parts[] = {&figure->value, &figure->low, &figure->high};
    for (size_t i = 0; i < COUNT_OF(parts) && estimate_known(*figure); i++)
        *parts[i] = result->percent ? fmin(1, fmax(0, *parts[i] + offset)) : *parts[i] + offset;
    result->status = limit_status(*figure, &result->bound);
}

static Candidate evaluate(const Tuner *tuner, Arena *arena, const Levels *choice,
                          Evaluation evaluation, LimitResults *results, Diagnostics *diagnostics) {
    const Tuning *tuning = tuner->tuning;
    const Variant *variant =
        factors_apply(arena, tuning->variant, &tuning->factors, choice, diagnostics);
    Candidate candidate = {.choice = *choice, .change = change_of(&tuning->factors, choice)};
    uint64_t work = 0;
    VECTOR_EACH (goal, tuning->goals) {
        Expectation *evaluated = arena_copy(arena, goal, sizeof *goal);
        bool stands_in = evaluation.stand_in && goal_needs_training(arena, tuning->variant, goal);
        size_t first = results->count;
        if (stands_in)
            *evaluated = goal_without_training(arena, tuning->variant, goal, evaluation.stand_in);
        evaluated->seed = evaluation.seed;
        evaluated->games = evaluated->games > evaluation.most ? evaluation.most : evaluated->games;
        evaluated->games =
            (evaluated->games < evaluation.fewest ? evaluation.fewest : evaluated->games) *
            evaluation.times;
        if (!variant ||
            !limits_measure_with(tuning->trainer, arena, variant, tuning->path, evaluated,
                                 &tuner->quiet, &work, results, diagnostics)) {
            candidate.miss = INFINITY;
            candidate.status = LIMIT_NO_FIGURE;
            return candidate;
        }
        for (size_t i = first; stands_in && i < results->count; i++)
            correct_for_stand_in(tuner, &results->items[i]);
    }
    VECTOR_EACH (result, *results) {
        candidate.miss += miss_of(result);
        if (result->status > candidate.status)
            candidate.status = result->status;
    }
    return candidate;
}

static int best_first(const void *left, const void *right) {
    const Candidate *a = left, *b = right;
    if (a->miss != b->miss)
        return a->miss > b->miss ? 1 : -1;
    if (a->change != b->change)
        return a->change > b->change ? 1 : -1;
    for (size_t i = 0; i < MAX_FACTORS; i++)
        if (a->choice.levels[i] != b->choice.levels[i])
            return a->choice.levels[i] > b->choice.levels[i] ? 1 : -1;
    return 0;
}

static bool exhausted(const Tuner *tuner) {
    return tuner->tuning->tried.count >= tuner->tuning->tries || thread_pool_stopped(tuner->pool);
}

/* Every candidate gets the same deals, so that luck does not decide between them. */
static Evaluation search_evaluation(const Tuning *tuning) {
    return (Evaluation){tuning->seed, 0, tuning->games, 1, tuning->stand_in};
}

static Candidate try_choice(const Tuner *tuner, Levels choice) {
    Tuning *tuning = tuner->tuning;
    for (size_t i = 0; i < tuning->factors.count; i++)
        if (choice.levels[i] == factor_present_level(&tuning->factors.items[i]))
            choice.levels[i] = UNCHANGED;
    VECTOR_EACH (earlier, tuning->tried)
        if (memcmp(&earlier->choice, &choice, sizeof choice) == 0)
            return *earlier;
    if (exhausted(tuner))
        return (Candidate){.choice = choice, .miss = INFINITY, .change = INFINITY};
    Arena *arena = arena_new();
    Candidate candidate = evaluate(tuner, arena, &choice, search_evaluation(tuning),
                                   &(LimitResults){0}, &(Diagnostics){.arena = arena});
    arena_free(arena);
    VECTOR_PUSH(tuner->arena, tuning->tried, candidate);
    if (tuner->pool->progress)
        tuner->pool->progress(tuner->pool->progress_context, tuning->tried.count, tuning->tries);
    return candidate;
}

static void sweep(const Tuner *tuner) {
    const Factors *factors = &tuner->tuning->factors;
    Levels choice = {0};
    for (size_t carry = 0; carry < factors->count;) {
        try_choice(tuner, choice);
        for (carry = 0; carry < factors->count; carry++) {
            if (++choice.levels[carry] < factors->items[carry].levels)
                break;
            choice.levels[carry] = 0;
        }
    }
}

/* The best that varying one factor gives: tries levels across its range, and closes in. */
static Candidate vary_one(const Tuner *tuner, Candidate best, size_t at) {
    const Factor *factor = &tuner->tuning->factors.items[at];
    Levels choice = best.choice;
    choice.levels[at] = UNCHANGED;
    Candidate unchanged = try_choice(tuner, choice);
    best = best_first(&unchanged, &best) < 0 ? unchanged : best;
    for (int64_t low = 0, high = factor->levels - 1, stride = 0; stride != 1;) {
        stride =
            factor->values.count || high - low < PROBES ? 1 : (high - low - 1) / (PROBES - 1) + 1;
        for (int64_t level = low; level < high + stride; level += stride) {
            choice.levels[at] = level < high ? level : high;
            Candidate candidate = try_choice(tuner, choice);
            best = best_first(&candidate, &best) < 0 ? candidate : best;
        }
        int64_t centre = best.choice.levels[at];
        centre = centre == UNCHANGED ? factor_present_level(factor) : centre;
        if (centre < low || centre > high)
            break;
        low = centre - stride < low ? low : centre - stride + 1;
        high = centre + stride > high ? high : centre + stride - 1;
    }
    return best;
}

/* Always varies the one factor that helps most, which tends to vary few. */
static Candidate descend(const Tuner *tuner, Candidate from) {
    for (;;) {
        Candidate best = from;
        for (size_t at = 0; at < tuner->tuning->factors.count; at++) {
            Candidate varied = vary_one(tuner, from, at);
            best = best_first(&varied, &best) < 0 ? varied : best;
        }
        if (best_first(&best, &from) == 0 || (best.miss == 0 && best.change < 2))
            return best;
        from = best;
    }
}

static void explore(const Tuner *tuner, Candidate start) {
    const Tuning *tuning = tuner->tuning;
    Random random = random_stream(tuning->seed, 0, STREAM_CARDS);
    for (uint64_t round = 0; round < tuning->tries && !exhausted(tuner); round++) {
        if (descend(tuner, start).miss == 0)
            return;
        Levels choice = {0};
        for (size_t i = 0; i < tuning->factors.count; i++)
            choice.levels[i] =
                (int64_t)random_below(&random, (uint64_t)tuning->factors.items[i].levels);
        start = try_choice(tuner, choice);
    }
}

static Candidate evaluate_fully(const Tuner *tuner, const Levels *choice, Evaluation fresh,
                                LimitResults *results) {
    Diagnostics ignored = {.arena = tuner->arena};
    Candidate evaluated = evaluate(tuner, tuner->arena, choice, fresh, results, &ignored);
    if (evaluated.status != LIMIT_UNSETTLED)
        return evaluated;
    fresh.times = SECOND_EVALUATION;
    LimitResults more = {0};
    Candidate again = evaluate(tuner, tuner->arena, choice, fresh, &more, &ignored);
    if (!isfinite(again.miss))
        return evaluated;
    *results = more;
    return again;
}

/* The first finalist that holds on fresh deals is the pick; failing that, the best of them. */
static void confirm(const Tuner *tuner, Evaluation fresh) {
    Tuning *tuning = tuner->tuning;
    for (size_t i = 0; i < tuning->tried.count && i < FINALISTS; i++) {
        const Candidate *finalist = &tuning->tried.items[i];
        /* What a stand-in finds wanting may yet hold. */
        bool hopeless =
            tuning->stand_in ? !isfinite(finalist->miss) : finalist->status > LIMIT_UNSETTLED;
        if (i && (hopeless || tuning->pick.status == LIMIT_HOLDS))
            return;
        LimitResults results = {0};
        Candidate evaluated = evaluate_fully(tuner, &finalist->choice, fresh, &results);
        if (!i || evaluated.status < tuning->pick.status ||
            (tuning->stand_in && evaluated.status == tuning->pick.status &&
             evaluated.miss < tuning->pick.miss)) {
            tuning->pick = evaluated;
            tuning->after = results;
        }
    }
}

/* The search may have varied a factor for nothing but its luck, or a little more room. */
static void undo_needless_changes(const Tuner *tuner, Evaluation fresh) {
    Tuning *tuning = tuner->tuning;
    for (size_t i = 0; i < tuning->factors.count; i++) {
        Levels choice = tuning->pick.choice;
        if (choice.levels[i] == UNCHANGED || tuning->pick.status > LIMIT_UNSETTLED)
            continue;
        choice.levels[i] = UNCHANGED;
        LimitResults results = {0};
        Candidate evaluated = evaluate_fully(tuner, &choice, fresh, &results);
        if (evaluated.status <= tuning->pick.status) {
            tuning->pick = evaluated;
            tuning->after = results;
        }
    }
}

/* `greedy`, unless its games fail or never end. */
static void choose_stand_in(Tuner *tuner, const Levels *unchanged) {
    static const char *const bots[] = {"greedy", "random"};
    Tuning *tuning = tuner->tuning;
    bool needed = false;
    VECTOR_EACH (goal, tuning->goals)
        needed |= goal_needs_training(tuner->arena, tuning->variant, goal);
    LimitResults results = {0};
    for (size_t i = 0; needed && i < COUNT_OF(bots); i++) {
        tuning->stand_in = bots[i];
        results = (LimitResults){0};
        needed = !isfinite(evaluate(tuner, tuner->arena, unchanged, search_evaluation(tuning),
                                    &results, &(Diagnostics){.arena = tuner->arena})
                               .miss);
        VECTOR_EACH (result, results)
            needed |= result->status == LIMIT_FAILS && result->fault;
    }
    tuner->stand_in_before = results;
}

bool tuning_search(Arena *arena, Tuning *tuning, const ThreadPool *pool, Diagnostics *diagnostics) {
    Tuner tuner = {arena, tuning, pool, thread_pool_quiet(pool), {0}};
    tuning->fresh_seed = tuning->seed + 1;
    Evaluation fresh = {tuning->fresh_seed, tuning->games, MAX_GAMES, 1, NULL};
    Levels unchanged = {0};
    double size = 1;
    for (size_t i = 0; i < tuning->factors.count; i++) {
        unchanged.levels[i] = UNCHANGED;
        size *= (double)tuning->factors.items[i].levels;
    }
    size_t errors = diagnostics->error_reports;
    tuning->pick = evaluate(&tuner, arena, &unchanged, fresh, &tuning->before, diagnostics);
    tuning->after = tuning->before;
    if (diagnostics->error_reports > errors)
        return false;
    if (tuning->pick.status == LIMIT_HOLDS)
        return true;
    choose_stand_in(&tuner, &unchanged);
    Candidate start = try_choice(&tuner, unchanged);
    tuning->swept = size <= (double)tuning->tries;
    if (tuning->swept) {
        tuning->tries = (uint64_t)size + 1; /* the variant as it is may lie outside the space */
        sweep(&tuner);
    } else {
        explore(&tuner, start);
    }
    if (!thread_pool_stopped(pool)) {
        qsort(tuning->tried.items, tuning->tried.count, sizeof(Candidate), best_first);
        confirm(&tuner, fresh);
        undo_needless_changes(&tuner, fresh);
    }
    return true;
}
