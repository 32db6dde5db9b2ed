/* Plays a plan's games on one thread, and counts each into totals of its own. */
#ifndef CORE_SIM_WORKER_H
#define CORE_SIM_WORKER_H

#include "core/sim/move_stats.h"

/* A game that did not end well. */
typedef struct Mishap {
    uint64_t game; /* 0 for none */
    Fault fault;
} Mishap;

typedef struct Scorer {
    const Plan *plan;
    const Subject *subject;
    Match *match;
    Watcher *watcher; /* NULL when no game is watched */
    Totals *totals;
    Result result;              /* of the last game, if it is over */
    Mishap failure, unfinished; /* the first of each */
} Scorer;

Scorer *scorer_new(Arena *arena, const Plan *plan, const Subject *subject);

/* Gives what `match_play` does; a game left asking is not counted. Allocates nothing. */
Status scorer_play(Scorer *scorer, uint64_t number);

/* The work of all its games so far, in moves, with those that bots only tried. */
uint64_t scorer_work(const Scorer *scorer);

/* Keeps whichever has the lower number, so that it does not matter which thread met it. */
void mishap_join(Mishap *into, const Mishap *from);

#endif
