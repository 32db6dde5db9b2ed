#include "core/os/threads/threads.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdint.h>

/* Waking a sleeping thread takes longer than the usual wait, so a thread first yields this often.
 */
enum { YIELDS = 400 };

struct ThreadTeam {
    Thread *threads;
    size_t thread_count;
    pthread_mutex_t lock;
    pthread_cond_t changed;

    void (*work)(void *context, size_t index);
    void *context;
    /* Of the loop under way. Both fall to 0, the first as work is taken and the second as it ends.
     */
    atomic_size_t untaken, unfinished;
    atomic_bool stopping;
};

static bool has_work(ThreadTeam *team) {
    return atomic_load(&team->untaken) || atomic_load(&team->stopping);
}

static bool is_done(ThreadTeam *team) {
    return !atomic_load(&team->unfinished);
}

static void await(ThreadTeam *team, bool (*ready)(ThreadTeam *team)) {
    for (int i = 0; i < YIELDS; i++) {
        if (ready(team))
            return;
        sched_yield();
    }
    pthread_mutex_lock(&team->lock);
    while (!ready(team))
        pthread_cond_wait(&team->changed, &team->lock);
    pthread_mutex_unlock(&team->lock);
}

static void announce(ThreadTeam *team) {
    pthread_mutex_lock(&team->lock);
    pthread_cond_broadcast(&team->changed);
    pthread_mutex_unlock(&team->lock);
}

static void take_work(ThreadTeam *team) {
    for (size_t left = atomic_load(&team->untaken); left;) {
        if (!atomic_compare_exchange_weak(&team->untaken, &left, left - 1))
            continue;
        team->work(team->context, left - 1);
        if (atomic_fetch_sub(&team->unfinished, 1) == 1)
            announce(team);
        left = atomic_load(&team->untaken);
    }
}

static void *serve(void *argument) {
    ThreadTeam *team = argument;
    for (await(team, has_work); !atomic_load(&team->stopping); await(team, has_work))
        take_work(team);
    return NULL;
}

ThreadTeam *thread_team_start(Arena *arena, int threads) {
    ThreadTeam *team = ARENA_NEW(arena, ThreadTeam);
    team->threads = ARENA_ARRAY(arena, Thread, threads);
    pthread_mutex_init(&team->lock, NULL);
    pthread_cond_init(&team->changed, NULL);
    while (team->thread_count + 1 < (size_t)threads &&
           thread_start(&team->threads[team->thread_count], serve, team))
        team->thread_count++;
    return team;
}

void thread_team_stop(ThreadTeam *team) {
    atomic_store(&team->stopping, true);
    announce(team);
    for (size_t i = 0; i < team->thread_count; i++)
        thread_join(&team->threads[i]);
    pthread_cond_destroy(&team->changed);
    pthread_mutex_destroy(&team->lock);
}

void thread_team_run(ThreadTeam *team, void (*work)(void *context, size_t index), void *context,
                     size_t count) {
    team->work = work;
    team->context = context;
    atomic_store(&team->unfinished, count);
    atomic_store(&team->untaken, count);
    announce(team);
    take_work(team);
    await(team, is_done);
}
