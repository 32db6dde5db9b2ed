/* Runs of games: each is played once on any number of threads, and playing allocates nothing. */
#include "core/sim/run.h"
#include "schema/project.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

static _Atomic size_t allocations;

/* The allocator is counted through a sanitizer's hook, or else by standing in front of glibc's.
 * NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__ ||                                 \
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
void __sanitizer_malloc_hook(const volatile void *memory, size_t size);

void __sanitizer_malloc_hook(const volatile void *memory, size_t size) {
    (void)memory, (void)size;
    allocations++;
}
#elif defined __GLIBC__
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    allocations++;
    return __libc_realloc(memory, size);
}
#endif
/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */

static void assert_no_allocation(const char *path, const char *bots, uint64_t games) {
    Arena *arena = arena_new();
    Diagnostics found = {.arena = arena};
    const Project *project =
        project_load_variant(&(Loader){.arena = arena, .diagnostics = &found}, path);
    assert_non_null(project);
    RunOptions options = run_options_default(project->variant);
    options.bots = bots;
    options.detail_games = games / 2;
    const Run *run = run_new(arena, project->variant, &options, 4, &found);
    assert_non_null(run);
    SimWorker *worker = sim_worker_new(arena, &run->plan, &run->labels);
    size_t before = allocations;
    for (uint64_t number = 1; number <= games; number++)
        assert_int_equal(sim_worker_play(worker, number), GAME_OVER);
    size_t after = allocations;
    arena_free(arena);
    if (!before)
        skip(); /* this C library's allocator cannot be counted */
    assert_int_equal(after, before);
}

static void play_allocates_nothing(void **state) {
    (void)state;
    assert_no_allocation("variants/ouch/standard.yaml", "random", 2000);
    assert_no_allocation("variants/wellmess/advanced.yaml", "random", 100);
    assert_no_allocation("variants/hearts/one-deal.yaml", "random", 200);
    assert_no_allocation("variants/ouch/standard.yaml", "greedy,search:20,random,random", 4);
}

enum { GAMES = 50000 };

typedef struct PlayLog {
    _Atomic unsigned char plays[GAMES + 2];
    uint64_t failing_from;
    int workers;
} PlayLog;

static void *begin(void *context, Arena *arena) {
    (void)arena;
    return context;
}

static bool play(void *worker, uint64_t number) {
    PlayLog *games = worker;
    games->plays[number]++;
    return number < games->failing_from;
}

static void collect(void *context, void *worker) {
    (void)worker;
    ((PlayLog *)context)->workers++;
}

static void every_game_up_to_a_failure_is_played_once(void **state) {
    (void)state;
    const uint64_t failures[] = {1, 777, GAMES, UINT64_MAX};
    for (int jobs = 1; jobs <= 9; jobs += 4) {
        for (size_t i = 0; i < COUNT_OF(failures); i++) {
            Arena *arena = arena_new();
            PlayLog *games = ARENA_NEW(arena, PlayLog);
            games->failing_from = failures[i];
            thread_pool_run(&(ThreadPool){.jobs = jobs}, &(Task){games, begin, play, collect},
                            (GameRange){1, GAMES + 1});
            assert_int_equal(games->workers, jobs);
            assert_int_equal(games->plays[0] + games->plays[GAMES + 1], 0);
            for (uint64_t number = 1; number <= GAMES; number++)
                assert_in_range(games->plays[number], number <= failures[i], 1);
            arena_free(arena);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_allocates_nothing),
        cmocka_unit_test(every_game_up_to_a_failure_is_played_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
