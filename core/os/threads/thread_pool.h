/* Shares numbered games among threads. Each thread has its own memory and takes games a batch at a
 * time, so that nothing shared is written for a single game. */
#ifndef CORE_OS_THREADS_THREAD_POOL_H
#define CORE_OS_THREADS_THREAD_POOL_H

#include "core/base/arena.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_JOBS = 1024 };

/* How work is to be done. All zeroes is one thread a core, unwatched, to the end. */
typedef struct ThreadPool {
    int jobs;
    const atomic_bool *stop; /* once set, no further game is begun */
    /* Called now and then, on the calling thread. */
    void (*progress)(void *context, uint64_t done, uint64_t total);
    void *progress_context;
    const char *compiler; /* may make native code for long work (core/native/native.h); or NULL */
} ThreadPool;

int thread_pool_size(const ThreadPool *pool);

/* The same pool, with nobody told of its progress. */
static inline ThreadPool thread_pool_quiet(const ThreadPool *pool) {
    return (ThreadPool){.jobs = pool->jobs, .stop = pool->stop, .compiler = pool->compiler};
}

typedef struct Task {
    void *context;
    /* Makes one thread's worker, on that thread. */
    void *(*begin)(void *context, Arena *arena);
    /* False when games of higher numbers are no longer wanted. All lower ones are still played. */
    bool (*play)(void *worker, uint64_t number);
    /* Takes a worker's results: one worker at a time, once all threads have ended. */
    void (*collect)(void *context, void *worker);
} Task;

/* The games from `first` up to, but not including, `end`. */
typedef struct GameRange {
    uint64_t first, end;
} GameRange;

void thread_pool_run(const ThreadPool *pool, const Task *task, GameRange games);

static inline bool thread_pool_stopped(const ThreadPool *pool) {
    return pool->stop && atomic_load_explicit(pool->stop, memory_order_relaxed);
}

#endif
