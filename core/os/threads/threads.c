/* For sched_getaffinity. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "core/os/threads/threads.h"

#include "core/os/interrupt.h"

#include <math.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

/* The limits on nesting count on this much, and macOS would give a thread a sixteenth of it. */
enum { STACK_BYTES = 8 << 20 };

bool thread_start(Thread *thread, void *(*run)(void *argument), void *argument) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&thread->handle, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
}

typedef struct TimedWork {
    void (*run)(void *argument), (*discard)(void *argument);
    void *argument;
    pthread_mutex_t lock;
    pthread_cond_t ended;
    bool done, abandoned;
} TimedWork;

static atomic_bool any_abandoned;

static void timed_work_free(TimedWork *work) {
    pthread_cond_destroy(&work->ended);
    pthread_mutex_destroy(&work->lock);
    free(work);
}

static void *run_timed(void *data) {
    TimedWork *work = data;
    work->run(work->argument);
    pthread_mutex_lock(&work->lock);
    bool abandoned = work->abandoned;
    work->done = true;
    pthread_cond_signal(&work->ended);
    pthread_mutex_unlock(&work->lock);
    if (abandoned) {
        work->discard(work->argument);
        timed_work_free(work);
    }
    return NULL;
}

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static size_t peak_memory(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (size_t)usage.ru_maxrss;
#else
    return (size_t)usage.ru_maxrss * 1024;
#endif
}

bool thread_run_within(Resources most, Resources *taken, void (*run)(void *argument),
                       void (*discard)(void *argument), void *argument) {
    TimedWork *work = malloc(sizeof *work);
    Thread thread;
    double wall = seconds_on(CLOCK_MONOTONIC), processor = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    size_t memory = peak_memory();
    *taken = (Resources){0};
    if (work)
        *work = (TimedWork){
            run,   discard, argument, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
            false, false};
    if (!work || !thread_start(&thread, run_timed, work))
        interrupt_out_of_memory();
    pthread_mutex_lock(&work->lock);
    while (!work->done && taken->seconds < most.seconds && taken->bytes < most.bytes) {
        double whole, part = modf(seconds_on(CLOCK_REALTIME) + 0.05, &whole);
        pthread_cond_timedwait(&work->ended, &work->lock,
                               &(struct timespec){(time_t)whole, (long)(part * 1e9)});
        taken->bytes = peak_memory() - memory;
        taken->seconds = fmin(seconds_on(CLOCK_MONOTONIC) - wall,
                              seconds_on(CLOCK_PROCESS_CPUTIME_ID) - processor);
    }
    bool abandoned = work->abandoned = !work->done;
    pthread_mutex_unlock(&work->lock);
    if (abandoned) {
        any_abandoned = true;
        pthread_detach(thread.handle);
        return false;
    }
    thread_join(&thread);
    timed_work_free(work);
    return true;
}

bool thread_was_abandoned(void) {
    return any_abandoned;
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
