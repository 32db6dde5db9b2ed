/* Threads and locks. */
#ifndef CORE_OS_THREADS_THREADS_H
#define CORE_OS_THREADS_THREADS_H

#include "core/base/arena.h"

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct Thread {
    pthread_t handle;
} Thread;

/* False if the system refuses, and then there is nothing to join. */
bool thread_start(Thread *thread, void *(*run)(void *argument), void *argument);
void thread_join(Thread *thread);

/* What a piece of work may take, or took. The seconds are both of the clock and of the processor.
 * The bytes are those by which it raises the most memory that the process has held. */
typedef struct Resources {
    double seconds;
    size_t bytes;
} Resources;

/* For work in a library that cannot be cancelled. Runs it on a thread of its own, and waits until
 * it ends or has taken the most of either. False if it has not ended: the thread is then left to
 * itself, and calls `discard` should it ever end. */
bool thread_run_within(Resources most, Resources *taken, void (*run)(void *argument),
                       void (*discard)(void *argument), void *argument);
/* Whether that has happened, so that the program must end without tidying up under such a thread.
 */
bool thread_was_abandoned(void);

/* How many cores this process may use. */
int processor_count(void);

/* Threads that stay ready for many short parallel loops, where starting them each time would cost
 * more than the loop. */
typedef struct ThreadTeam ThreadTeam;

/* The calling thread counts as one. If the system refuses threads, the others do their share. */
ThreadTeam *thread_team_start(Arena *arena, int threads);
void thread_team_stop(ThreadTeam *team);

/* Runs `work` once for each index below `count`, on any thread, and returns when all have ended. */
void thread_team_run(ThreadTeam *team, void (*work)(void *context, size_t index), void *context,
                     size_t count);

typedef struct Mutex {
    pthread_mutex_t handle;
} Mutex;

void mutex_init(Mutex *mutex);
void mutex_finish(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

#endif
