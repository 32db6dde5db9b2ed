/* For sched_getaffinity. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "core/os/threads.h"

#include <sched.h>
#include <unistd.h>

bool thread_start(Thread *thread, void *(*run)(void *argument), void *argument) {
    return pthread_create(&thread->handle, NULL, run, argument) == 0;
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
}

/* A cluster's job, or a container, may be allowed only some of the machine's cores. */
int processor_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : (int)cores;
}

void mutex_init(Mutex *mutex) {
    pthread_mutex_init(&mutex->handle, NULL);
}

void mutex_finish(Mutex *mutex) {
    pthread_mutex_destroy(&mutex->handle);
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(&mutex->handle);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(&mutex->handle);
}
