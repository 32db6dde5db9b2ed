#include "core/sim/run.h"

#include <inttypes.h>

/* Threads tell each other of their work only in lumps of this size. */
enum { WORK_LUMP = 1 << 20 };

typedef struct RunJob {
    Run *run;
    _Atomic uint64_t work;
} RunJob;

typedef struct RunThread {
    SimWorker *worker;
    RunJob *job;
    uint64_t max_work, work_told;
} RunThread;

Run *run_new(Arena *arena, const Variant *variant, const RunOptions *options, int players,
             Diagnostics *diagnostics) {
    Run *run = ARENA_NEW(arena, Run);
    if (!plan_make(arena, variant, options, players, diagnostics, &run->plan))
        return NULL;
    run->labels = run_labels_of(arena, &run->plan);
    run->totals = totals_new(arena, &run->labels);
    return run;
}

static void *begin(void *context, Arena *arena) {
    RunJob *job = context;
    RunThread thread = {.worker = sim_worker_new(arena, &job->run->plan, &job->run->labels),
                        .job = job,
                        .max_work = job->run->max_work};
    if (thread.max_work)
        driver_limit_work(thread.worker->match->driver, thread.max_work);
    return arena_copy(arena, &thread, sizeof thread);
}

static bool play(void *context, uint64_t number) {
    RunThread *thread = context;
    Status status = sim_worker_play(thread->worker, number);
    if (status == GAME_FAILED || status == GAME_ASKING)
        return false;
    uint64_t untold = thread->max_work ? sim_worker_work(thread->worker) - thread->work_told : 0;
    if (untold < WORK_LUMP)
        return true;
    thread->work_told += untold;
    return atomic_fetch_add(&thread->job->work, untold) + untold <= thread->max_work;
}

void run_collect(Run *run, const SimWorker *worker) {
    totals_join(run->totals, worker->totals);
    game_fault_join(&run->failure, &worker->failure);
    game_fault_join(&run->unfinished, &worker->unfinished);
    run->work += sim_worker_work(worker);
}

static void collect(void *context, void *thread) {
    run_collect(((RunJob *)context)->run, ((RunThread *)thread)->worker);
}

bool run_play(Run *run, const ThreadPool *pool, GameRange games) {
    RunJob job = {run, run->work};
    if (games.first < games.end)
        thread_pool_run(pool, &(Task){&job, begin, play, collect}, games);
    return !run->failure.game;
}

bool run_extend(Run *run, const ThreadPool *pool, uint64_t games) {
    return run_play(run, pool, (GameRange){totals_games(run->totals) + 1, games + 1});
}

void run_report_failure(const Run *run, const char *path, Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    int players = run->labels.players;
    const char *where = arena_printf(arena, "in game %" PRIu64 " with %d player%s",
                                     run->failure.game, players, players == 1 ? "" : "s");
    diag_note(fault_report(&run->failure.fault, diagnostics, where), (Span){0}, "see it with: %s",
              replay_command(arena, path, &run->plan.options, &run->labels, run->failure.game));
}
