#include "core/sim/run.h"

#include <inttypes.h>
#include <string.h>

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

const char *variant_path(const Variant *variant) {
    return variant->span.source ? variant->span.source->path : variant->name;
}

static void add_word(Buffer *command, const char *word) {
    static const char safe[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                               "0123456789_-+=/.,:@%";
    if (*word && !word[strspn(word, safe)]) {
        buffer_printf(command, " %s", word);
        return;
    }
    buffer_add(command, " '");
    for (; *word; word++)
        buffer_append(command, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    buffer_add(command, "'");
}

static const char *seated_bots(Arena *arena, const RunOptions *options, const RunLabels *labels,
                               uint64_t game) {
    Buffer bots = {.arena = arena};
    for (int seat = 0; seat < (labels_mixes_bots(labels) ? labels->players : 1); seat++)
        buffer_printf(
            &bots, "%s%s", seat ? "," : "",
            labels->bots.items[bot_at_seat(options->rotate, labels->players, game, seat)]);
    return buffer_text(&bots);
}

const char *replay_command(Arena *arena, const char *path, const RunOptions *options,
                           const RunLabels *labels, uint64_t game) {
    Buffer command = {.arena = arena};
    if (path) {
        buffer_add(&command, "deckwright replay");
        add_word(&command, path);
        buffer_add(&command, " ");
    }
    buffer_printf(&command, "--game %" PRIu64 " --players %d", game, labels->players);
    if (options->seed != DEFAULT_SEED)
        buffer_printf(&command, " --seed %" PRIu64, options->seed);
    const char *bots = seated_bots(arena, options, labels, game);
    if (strcmp(bots, "random") != 0) {
        buffer_add(&command, " --bots");
        add_word(&command, bots);
    }
    VECTOR_EACH (setting, options->settings) {
        buffer_add(&command, " --set");
        add_word(&command, setting_text(arena, setting));
    }
    if (options->max_moves != DEFAULT_MAX_MOVES)
        buffer_printf(&command, " --max-moves %" PRIu32, options->max_moves);
    if (options->max_steps != DEFAULT_MAX_STEPS)
        buffer_printf(&command, " --max-steps %" PRId64, options->max_steps);
    return buffer_text(&command);
}
