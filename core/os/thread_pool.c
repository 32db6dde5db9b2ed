/* For sched_getaffinity. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "core/os/thread_pool.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>

/* Long enough to hide the cost of taking a batch, short enough that threads end together. Time
 * decides only who plays a game, never how it goes. */
static const double BATCH_SECONDS = 0.002;

typedef struct Stint {
    const Crew *crew;
    const Task *task;
    GameRange games;
    _Atomic uint64_t next, end, done;
} Stint;

typedef struct Hand {
    Stint *stint;
    bool leads; /* runs on the calling thread */
    pthread_t thread;
    Arena *arena;
    void *worker;
} Hand;

/* A cluster's job, or a container, may be allowed only some of the machine's cores. */
static int count_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MAX_JOBS ? MAX_JOBS : (int)cores;
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void end_at(Stint *stint, uint64_t end) {
    uint64_t present = atomic_load(&stint->end);
    while (end < present && !atomic_compare_exchange_weak(&stint->end, &present, end))
        continue;
}

/* False when there is no more to do. */
static bool play_batch(Hand *hand, uint64_t size) {
    Stint *stint = hand->stint;
    uint64_t first = atomic_fetch_add(&stint->next, size);
    uint64_t end = atomic_load(&stint->end);
    for (uint64_t number = first; number < first + size; number++) {
        if (number >= end || crew_stopped(stint->crew))
            return false;
        if (!stint->task->play(hand->worker, number)) {
            end_at(stint, number);
            return false;
        }
    }
    uint64_t done = atomic_fetch_add(&stint->done, size) + size;
    if (hand->leads && stint->crew->progress)
        stint->crew->progress(stint->crew->progress_context, done,
                              stint->games.end - stint->games.first);
    return true;
}

static void *work(void *argument) {
    Hand *hand = argument;
    hand->arena = arena_new();
    hand->worker = hand->stint->task->begin(hand->stint->task->context, hand->arena);
    uint64_t size = 1;
    for (double began = seconds_now(); play_batch(hand, size);) {
        double now = seconds_now();
        size = now - began < BATCH_SECONDS ? size * 2 : (size + 1) / 2;
        began = now;
    }
    return NULL;
}

void crew_run(const Crew *crew, const Task *task, GameRange games) {
    Stint stint = {crew, task, games, games.first, games.end, 0};
    uint64_t wanted = (uint64_t)(crew->jobs > 0 ? crew->jobs : count_cores());
    if (wanted > games.end - games.first)
        wanted = games.end - games.first;
    Arena *arena = arena_new();
    Hand *hands = ARENA_ARRAY(arena, Hand, wanted + 1);
    size_t count = 1;
    /* If the system refuses a thread, the others do its share. */
    for (; count < wanted; count++) {
        hands[count].stint = &stint;
        if (pthread_create(&hands[count].thread, NULL, work, &hands[count]) != 0)
            break;
    }
    hands[0] = (Hand){.stint = &stint, .leads = true};
    work(&hands[0]);
    for (size_t i = 1; i < count; i++)
        pthread_join(hands[i].thread, NULL);
    for (size_t i = 0; i < count; i++) {
        task->collect(task->context, hands[i].worker);
        arena_free(hands[i].arena);
    }
    arena_free(arena);
}
