/* Numbered deals, played on threads and added into whole numbers. A deal may be played several
 * times, under different restrictions. Work is counted and never timed, in units of about a
 * microsecond, so that the same deals are played on any machine. */
#ifndef CORE_ADVICE_EXPERIMENTS_BATCH_H
#define CORE_ADVICE_EXPERIMENTS_BATCH_H

#include "core/advice/experiments/testbed.h"

/* One thread's means of playing. */
typedef struct BatchWorker {
    const Lineup *lineup;
    Match *match;
    Restrictor *restrictor;
    Outcome outcome; /* of the last game, if it is over */
    uint64_t work;   /* a watcher adds its own */
    uint64_t events; /* in the present game */
    Hooks listener;  /* its `event` may be set, to hear of them */
    int64_t *sums;
    uint64_t *examples;
    GameFault failure;
    Restriction failed_under;
} BatchWorker;

/* Plays one game, and gives whether it came to its end. `restriction` and `hook` may be NULL. A
 * failure of the rules ends the batch. */
bool batch_worker_play(BatchWorker *worker, uint64_t number, const Restriction *restriction,
                       const MoveHook *hook);

/* Keeps the lowest number that is offered; 0 stands for none. */
static inline void example_offer(uint64_t *example, uint64_t game) {
    if (game && (!*example || game < *example))
        *example = game;
}

typedef struct Batch {
    const Testbed *testbed;
    const Lineup *lineup;
    uint64_t first;     /* the number of its first deal */
    uint32_t max_moves; /* in place of the run's, unless 0 */
    const void *context;
    /* Makes one thread's state. */
    void *(*begin)(const void *context, Arena *arena, BatchWorker *worker);
    /* Adds one deal to the worker's sums and examples. */
    void (*play)(void *state, uint64_t number);
    size_t sum_count, example_count;

    int64_t *sums; /* made by `batch_new` */
    uint64_t *examples;
    uint64_t deals, work;
} Batch;

/* A batch like this one, of no deals yet. */
Batch *batch_new(const Batch *pattern);

/* These two give false after reporting a failure of the rules, or after Ctrl-C. */

/* Adds these deals, which count from 0. */
bool batch_play(Batch *batch, GameRange deals);

/* Plays on until its work comes to about `work`, or its deals to `most`. */
bool batch_fill(Batch *batch, double work, uint64_t most);

/* The mean work of a deal. */
double batch_cost(const Batch *batch);

/* What some free games come to. */
typedef struct FreeGames {
    double cost;
    double finished; /* their share */
    double moves;    /* in a game, finished or not */
} FreeGames;

/* Plays them for about so much work, each for at most `max_moves` unless that is 0. False as above.
 */
bool batch_try_games(const Testbed *testbed, const Lineup *lineup, uint32_t max_moves, double work,
                     FreeGames *games);

#endif
