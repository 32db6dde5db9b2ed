#include "core/sim/run.h"

#include "core/native/native.h"
#include "core/sim/codes.h"

#include <inttypes.h>

/* Threads tell each other of their work only in lumps of this size. */
enum { WORK_LUMP = 1 << 20 };
enum { FEWEST_STUCK = 4, SECOND_STAGE_GAMES = 32 };
/* A few seconds' worth. */
#define MOST_WASTED_STEPS 1e9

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
    game_fault_join(&run->first_stuck, &worker->first_stuck);
    run->stuck += worker->stuck;
    run->work += sim_worker_work(worker);
    run->steps += worker->match->runner->steps_spent + driver_steps(worker->match->driver);
}

static void collect(void *context, void *thread) {
    run_collect(((RunJob *)context)->run, ((RunThread *)thread)->worker);
}

bool run_prepare(Run *run, const ThreadPool *pool, GameRange games) {
    uint64_t played = totals_games(run->totals);
    if (played)
        native_consider(run->plan.program, pool,
                        (double)run->steps / (double)played * (double)(games.end - games.first));
    return !thread_pool_stopped(pool) && plan_train(&run->plan, pool);
}

bool run_play(Run *run, const ThreadPool *pool, GameRange games) {
    RunJob job = {run, run->work};
    if (games.first < games.end && run_prepare(run, pool, games))
        thread_pool_run(pool, &(Task){&job, begin, play, collect}, games);
    return !run->failure.game;
}

bool run_extend(Run *run, const ThreadPool *pool, uint64_t games) {
    return run_play(run, pool, (GameRange){totals_games(run->totals) + 1, games + 1});
}

GameRange run_stage(GameRange games, uint64_t from) {
    uint64_t played = from - games.first;
    uint64_t end = played < FEWEST_STUCK         ? games.first + FEWEST_STUCK
                   : played < SECOND_STAGE_GAMES ? games.first + SECOND_STAGE_GAMES
                                                 : games.end;
    return (GameRange){from, end < games.end ? end : games.end};
}

bool run_give_up(const Run *run, GameRange games, const char *path, Diagnostics *diagnostics) {
    uint64_t played = totals_games(run->totals), left = games.end - games.first - played;
    if (played > SECOND_STAGE_GAMES || run->stuck < FEWEST_STUCK ||
        (double)run->stuck / (double)played * (double)left *
                (double)run->plan.options.limits.max_steps <
            MOST_WASTED_STEPS)
        return false;
    const GameFault *first = &run->first_stuck;
    Diagnostic *report = diag_report(diagnostics, &code_run_given_up, first->fault.span,
                                     "the run is given up, as %" PRIu64 " of its first %" PRIu64
                                     " games do not end: %s",
                                     run->stuck, played, first->fault.message);
    diag_note(
        report, (Span){0}, "see one with: %s",
        replay_command(diagnostics->arena, path, &run->plan.options, &run->labels, first->game));
    diag_help(report, "give the loop a way to end; to count such games all the same, lower "
                      "--max-steps or --games");
    return true;
}

void run_report_failure(const Run *run, const char *path, Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    int players = run->labels.players;
    const char *where = arena_printf(arena, "in game %" PRIu64 " with %d player%s",
                                     run->failure.game, players, players == 1 ? "" : "s");
    diag_note(fault_report(&run->failure.fault, diagnostics, where), (Span){0}, "see it with: %s",
              replay_command(arena, path, &run->plan.options, &run->labels, run->failure.game));
}
