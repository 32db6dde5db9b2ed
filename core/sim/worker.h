/* Plays a plan's games on one thread, and counts each into totals of its own. */
#ifndef CORE_SIM_WORKER_H
#define CORE_SIM_WORKER_H

#include "core/sim/move_stats.h"

/* A game that did not end well. */
typedef struct GameFault {
    uint64_t game; /* 0 for none */
    Fault fault;
} GameFault;

typedef struct SimWorker {
    const Plan *plan;
    const RunLabels *labels;
    Match *match;
    MoveStats *stats; /* NULL when no game is watched */
    Totals *totals;
    GameResult result;             /* of the last game, if it is over */
    GameFault failure, unfinished; /* the first of each */
    uint64_t stuck;
    GameFault first_stuck;
} SimWorker;

SimWorker *sim_worker_new(Arena *arena, const Plan *plan, const RunLabels *labels);

/* Gives what `match_play` does; a game left asking is not counted.  */
Status sim_worker_play(SimWorker *worker, uint64_t number);

/* The work of all its games so far, in moves, with those that bots only tried. */
uint64_t sim_worker_work(const SimWorker *worker);

/* Keeps whichever has the lower number, so that it does not matter which thread met it. */
void game_fault_join(GameFault *into, const GameFault *from);

#endif
