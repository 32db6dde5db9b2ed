#include "core/balance/paired/paired_runs.h"

typedef struct PairedThread {
    const PairedRuns *runs;
    SimWorker *workers[MAX_ARMS];
    MetricMoments *moments;
} PairedThread;

static void *begin(void *context, Arena *arena) {
    const PairedRuns *runs = context;
    PairedThread *thread = ARENA_NEW(arena, PairedThread);
    thread->runs = runs;
    thread->moments = ARENA_ARRAY(arena, MetricMoments, runs->metrics.count);
    for (size_t i = 0; i < runs->count; i++)
        thread->workers[i] =
            sim_worker_new(arena, &runs->of_arm[i]->plan, &runs->of_arm[i]->labels);
    return thread;
}

static bool play(void *context, uint64_t number) {
    PairedThread *thread = context;
    const PairedRuns *runs = thread->runs;
    Status statuses[MAX_ARMS] = {0};
    for (size_t i = 0; i < runs->count; i++) {
        statuses[i] = sim_worker_play(thread->workers[i], number);
        if (statuses[i] == GAME_FAILED)
            return false;
    }
    MetricMoments *moments = thread->moments;
    VECTOR_EACH (metric, runs->metrics) {
        int64_t base = 0, value;
        bool has_base = false;
        for (size_t i = 0; i < runs->count; i++) {
            if (!metric_read(metric, i, thread->workers[i], statuses[i], &value))
                continue;
            moments_add(&moments->values[i], value);
            if (has_base)
                moments_add(&moments->differences[i], value - base);
            base = i ? base : value;
            has_base = has_base || !i;
        }
        moments++;
    }
    return true;
}

static void collect(void *context, void *finished) {
    PairedRuns *runs = context;
    const PairedThread *thread = finished;
    for (size_t i = 0; i < runs->count; i++) {
        run_collect(runs->of_arm[i], thread->workers[i]);
        for (size_t at = 0; at < runs->metrics.count; at++) {
            moments_join(&runs->moments[at].values[i], &thread->moments[at].values[i]);
            moments_join(&runs->moments[at].differences[i], &thread->moments[at].differences[i]);
        }
    }
}

/* The arm that failed in the lowest-numbered game, or NOT_FOUND. */
static size_t first_to_fail(const PairedRuns *runs) {
    size_t first = NOT_FOUND;
    for (size_t i = 0; i < runs->count; i++) {
        uint64_t game = runs->of_arm[i]->failure.game;
        if (game && (first == NOT_FOUND || game < runs->of_arm[first]->failure.game))
            first = i;
    }
    return first;
}

const PairedRuns *paired_runs_play(Arena *arena, const Arm *arms, size_t count, int players,
                                   const ThreadPool *pool, Diagnostics *diagnostics) {
    PairedRuns *runs = ARENA_NEW(arena, PairedRuns);
    *runs = (PairedRuns){.arena = arena, .count = count};
    for (size_t i = 0; i < count; i++) {
        runs->of_arm[i] = run_new(arena, arms[i].variant, &arms[i].options, players, diagnostics);
        if (!runs->of_arm[i])
            return NULL;
    }
    runs->metrics = metrics_choose(arena, runs->of_arm, count);
    runs->moments = ARENA_ARRAY(arena, MetricMoments, runs->metrics.count);
    Task task = {runs, begin, play, collect};
    GameRange games = {1, arms->options.games + 1};
    for (GameRange stage = run_stage(games, games.first);
         stage.first < games.end && first_to_fail(runs) == NOT_FOUND;
         stage = run_stage(games, stage.end)) {
        bool ready = true;
        for (size_t i = 0; i < runs->count; i++)
            ready = ready && run_prepare(runs->of_arm[i], pool, stage);
        if (ready)
            thread_pool_run(pool, &task, stage);
        for (size_t i = 0; i < runs->count && first_to_fail(runs) == NOT_FOUND; i++)
            if (run_give_up(runs->of_arm[i], games, arms[i].path, diagnostics))
                return NULL;
    }
    size_t failed = first_to_fail(runs);
    if (failed != NOT_FOUND) {
        run_report_failure(runs->of_arm[failed], arms[failed].path, diagnostics);
        return NULL;
    }
    return runs;
}
