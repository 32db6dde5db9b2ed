#include "core/advice/experiments/batch.h"

#include <inttypes.h>
#include <math.h>

enum {
    STEPS_AN_EVENT = 14, /* what it costs to keep track of a card that moves */
    FIRST_DEALS = 2,
    GROWTH = 6, /* the first deals may be unlike the rest, so their cost is trusted only so far */
};

static void play_moves(BatchWorker *worker, const Bot *bots, const MoveHook *hook) {
    Match *match = worker->match;
    Game *game = match->game;
    for (Move move; game->status == GAME_ASKING;) {
        if (!restrictor_choose(worker->restrictor, match, &bots[game->actor], &move) ||
            (hook && !hook->on_move(hook->context, match->runner, game, move)))
            return;
        driver_play(match->driver, match->runner, game, move);
    }
}

bool batch_worker_play(BatchWorker *worker, uint64_t number, const Restriction *restriction,
                       const MoveHook *hook) {
    const Plan *plan = &worker->lineup->plan;
    const Restriction none = {0};
    Match *match = worker->match;
    if (worker->failure.game)
        return false;
    uint64_t thought = driver_exact_work(match->driver), steps = match->runner->steps_spent,
             searched = restrictor_work(worker->restrictor);
    Bot bots[MAX_PLAYERS];
    plan_seat_bots(plan, number, bots);
    restriction = restriction ? restriction : &none;
    restrictor_start(worker->restrictor, restriction, plan->options.seed, number);
    worker->events = 0;
    match_start(match, bots, plan->options.seed, number);
    play_moves(worker, bots, hook);
    bool over = match->game->status == GAME_OVER &&
                game_outcome(match->runner, match->game, &worker->outcome);
    uint64_t spent = driver_exact_work(match->driver) - thought + match->runner->steps_spent -
                     steps + worker->events * STEPS_AN_EVENT;
    worker->work += spent / DRIVER_WORK_PARTS + restrictor_work(worker->restrictor) - searched +
                    match->game->moves + 1;
    if (match->game->status == GAME_FAILED) {
        worker->failure = (GameFault){number, match->runner->fault};
        worker->failed_under = *restriction;
    }
    return over;
}

typedef struct BatchJob {
    Batch *batch;
    GameFault failure;
    Restriction failed_under;
} BatchJob;

typedef struct BatchThread {
    const Batch *batch;
    BatchWorker worker;
    void *state;
} BatchThread;

static void on_event(void *context, const Game *game, Event event) {
    BatchWorker *worker = context;
    worker->events++;
    if (worker->listener.event)
        worker->listener.event(worker->listener.context, game, event);
}

static void *begin(void *context, Arena *arena) {
    const Batch *batch = ((BatchJob *)context)->batch;
    const Plan *plan = &batch->lineup->plan;
    BatchThread *thread = ARENA_NEW(arena, BatchThread);
    thread->batch = batch;
    thread->worker = (BatchWorker){.lineup = batch->lineup,
                                   .match = plan_match(arena, plan),
                                   .restrictor = restrictor_new(arena, plan->program),
                                   .sums = ARENA_ARRAY(arena, int64_t, batch->sum_count),
                                   .examples = ARENA_ARRAY(arena, uint64_t, batch->example_count)};
    thread->worker.match->runner->hooks = (Hooks){.context = &thread->worker, .event = on_event};
    if (batch->max_moves)
        thread->worker.match->runner->limits.max_moves = batch->max_moves;
    thread->state = batch->begin(batch->context, arena, &thread->worker);
    return thread;
}

static bool play(void *context, uint64_t number) {
    BatchThread *thread = context;
    thread->batch->play(thread->state, number);
    return !thread->worker.failure.game;
}

static void collect(void *context, void *thread) {
    BatchJob *job = context;
    Batch *batch = job->batch;
    const BatchWorker *worker = &((BatchThread *)thread)->worker;
    for (size_t i = 0; i < batch->sum_count; i++)
        batch->sums[i] += worker->sums[i];
    for (size_t i = 0; i < batch->example_count; i++)
        example_offer(&batch->examples[i], worker->examples[i]);
    batch->work += worker->work;
    game_fault_join(&job->failure, &worker->failure);
    if (job->failure.game == worker->failure.game)
        job->failed_under = worker->failed_under;
}

Batch *batch_new(const Batch *pattern) {
    Arena *arena = pattern->testbed->arena;
    Batch *batch = arena_copy(arena, pattern, sizeof *pattern);
    batch->sums = ARENA_ARRAY(arena, int64_t, batch->sum_count);
    batch->examples = ARENA_ARRAY(arena, uint64_t, batch->example_count);
    batch->deals = batch->work = 0;
    return batch;
}

static void report_failure(const BatchJob *job) {
    const Testbed *testbed = job->batch->testbed;
    const char *where =
        arena_printf(testbed->arena, "in game %" PRIu64 " with %d player%s", job->failure.game,
                     testbed->players, testbed->players == 1 ? "" : "s");
    diag_note(fault_report(&job->failure.fault, testbed->diagnostics, where), (Span){0},
              "see it with: %s",
              lineup_command(testbed, job->batch->lineup, job->failure.game, &job->failed_under));
}

bool batch_play(Batch *batch, GameRange deals) {
    const ThreadPool *pool = batch->testbed->pool;
    BatchJob job = {.batch = batch};
    if (deals.first < deals.end)
        thread_pool_run(pool, &(Task){&job, begin, play, collect},
                        (GameRange){batch->first + deals.first, batch->first + deals.end});
    batch->deals += deals.end - deals.first;
    if (job.failure.game)
        report_failure(&job);
    return !job.failure.game && !thread_pool_stopped(pool);
}

double batch_cost(const Batch *batch) {
    return fmax(1, (double)batch->work / fmax(1, (double)batch->deals));
}

bool batch_fill(Batch *batch, double work, uint64_t most) {
    uint64_t sides = (uint64_t)labels_sides(&batch->lineup->labels);
    for (double cost = batch_cost(batch);;) {
        double played = (double)batch->deals, done = (double)batch->work;
        double fitting = batch->deals ? fmin(played + fmax(0, work - done) / cost, played * GROWTH)
                                      : FIRST_DEALS;
        uint64_t deals = (uint64_t)fmin(fitting, (double)most);
        /* Every side gets as many turns as the subject, or with the other bot. */
        deals = deals < sides ? sides : deals - deals % sides;
        if (deals <= batch->deals + batch->deals / 16)
            return true;
        if (!batch_play(batch, (GameRange){batch->deals, deals}))
            return false;
        cost = fmax(1, ((double)batch->work - done) / ((double)deals - played));
    }
}

enum { SUM_FINISHED, SUM_MOVES, FREE_SUMS, MOST_FREE_DEALS = 200 };

static void *begin_free(const void *context, Arena *arena, BatchWorker *worker) {
    (void)context;
    (void)arena;
    return worker;
}

static void play_free(void *state, uint64_t number) {
    BatchWorker *worker = state;
    worker->sums[SUM_FINISHED] += batch_worker_play(worker, number, NULL, NULL);
    worker->sums[SUM_MOVES] += worker->match->game->moves;
}

bool batch_try_games(const Testbed *testbed, const Lineup *lineup, uint32_t max_moves, double work,
                     FreeGames *games) {
    Batch *batch =
        batch_new(&(Batch){testbed, lineup, stage_first_game(STAGE_PROFILE), max_moves,
                           .begin = begin_free, .play = play_free, .sum_count = FREE_SUMS});
    if (!batch_fill(batch, work, MOST_FREE_DEALS))
        return false;
    *games =
        (FreeGames){batch_cost(batch), (double)batch->sums[SUM_FINISHED] / (double)batch->deals,
                    (double)batch->sums[SUM_MOVES] / (double)batch->deals};
    return true;
}
