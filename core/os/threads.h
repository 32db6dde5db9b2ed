/* Threads and locks. */
#ifndef CORE_OS_THREADS_H
#define CORE_OS_THREADS_H

#include <pthread.h>
#include <stdbool.h>

typedef struct Thread {
    pthread_t handle;
} Thread;

/* False if the system refuses, and then there is nothing to join. */
bool thread_start(Thread *thread, void *(*run)(void *argument), void *argument);
void thread_join(Thread *thread);

/* How many cores this process may use. */
int processor_count(void);

typedef struct Mutex {
    pthread_mutex_t handle;
} Mutex;

void mutex_init(Mutex *mutex);
void mutex_finish(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

#endif
