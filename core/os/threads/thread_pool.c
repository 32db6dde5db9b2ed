#include "core/os/threads/thread_pool.h"

#include "core/os/threads/threads.h"

#include <time.h>

/* Long enough to hide the cost of taking a batch, short enough that threads end together. Time
 * decides only who plays a game, never how it goes. */
static const double BATCH_SECONDS = 0.002;

typedef struct Job {
    const ThreadPool *pool;
    const Task *task;
    GameRange games;
    _Atomic uint64_t next, end, done;
} Job;

typedef struct PoolThread {
    Job *job;
    bool leads; /* runs on the calling thread */
    Thread handle;
    Arena *arena;
    void *worker;
} PoolThread;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void end_at(Job *job, uint64_t end) {
    uint64_t present = atomic_load(&job->end);
    while (end < present && !atomic_compare_exchange_weak(&job->end, &present, end))
        continue;
}

/* False when there is no more to do. */
static bool play_batch(PoolThread *thread, uint64_t size) {
    Job *job = thread->job;
    uint64_t first = atomic_fetch_add(&job->next, size);
    uint64_t end = atomic_load(&job->end);
    for (uint64_t number = first; number < first + size; number++) {
        if (number >= end || thread_pool_stopped(job->pool))
            return false;
        if (!job->task->play(thread->worker, number)) {
            end_at(job, number);
            return false;
        }
    }
    uint64_t done = atomic_fetch_add(&job->done, size) + size;
    if (thread->leads && job->pool->progress)
        job->pool->progress(job->pool->progress_context, done, job->games.end - job->games.first);
    return true;
}

static void *work(void *argument) {
    PoolThread *thread = argument;
    thread->arena = arena_new();
    thread->worker = thread->job->task->begin(thread->job->task->context, thread->arena);
    uint64_t size = 1;
    for (double began = seconds_now(); play_batch(thread, size);) {
        double now = seconds_now();
        size = now - began < BATCH_SECONDS ? size * 2 : (size + 1) / 2;
        began = now;
    }
    return NULL;
}

int thread_pool_size(const ThreadPool *pool) {
    int jobs = pool->jobs > 0 ? pool->jobs : processor_count();
    return jobs < MAX_JOBS ? jobs : MAX_JOBS;
}

void thread_pool_run(const ThreadPool *pool, const Task *task, GameRange games) {
    Job job = {pool, task, games, games.first, games.end, 0};
    uint64_t wanted = (uint64_t)thread_pool_size(pool);
    if (wanted > games.end - games.first)
        wanted = games.end - games.first;
    Arena *arena = arena_new();
    PoolThread *threads = ARENA_ARRAY(arena, PoolThread, wanted + 1);
    size_t count = 1;
    /* If the system refuses a thread, the others do its share. */
    for (; count < wanted; count++) {
        threads[count].job = &job;
        if (!thread_start(&threads[count].handle, work, &threads[count]))
            break;
    }
    threads[0] = (PoolThread){.job = &job, .leads = true};
    work(&threads[0]);
    for (size_t i = 1; i < count; i++)
        thread_join(&threads[i].handle);
    for (size_t i = 0; i < count; i++) {
        task->collect(task->context, threads[i].worker);
        arena_free(threads[i].arena);
    }
    arena_free(arena);
}
