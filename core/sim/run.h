/* A plan's games, played on threads and added up. */
#ifndef CORE_SIM_RUN_H
#define CORE_SIM_RUN_H

#include "core/os/threads/thread_pool.h"
#include "core/sim/replay_command.h"
#include "core/sim/worker.h"

typedef struct Run {
    Plan plan;
    RunLabels labels;
    Totals *totals;
    GameFault failure, unfinished; /* the lowest-numbered of each */
    GameFault first_stuck;
    uint64_t stuck; /* games that ran out of steps between two moves */
    uint64_t work;
    uint64_t steps;    /* of the machine, with those that bots only tried */
    uint64_t max_work; /* once `work` passes this, play stops; 0 for no limit */
} Run;

/* A run of no games yet. NULL after reporting why there can be no plan. */
Run *run_new(Arena *arena, const Variant *variant, const RunOptions *options, int players,
             Diagnostics *diagnostics);

/* What must come before these games: trains the bots that need it, and gets native code if the
 * games so far show that it will pay. False if the pool was stopped first. */
bool run_prepare(Run *run, const ThreadPool *pool, GameRange games);

/* Does that, and adds the games. False if the rules fail in one: the totals then mean nothing. */
bool run_play(Run *run, const ThreadPool *pool, GameRange games);

/* Plays on until the run has this many games, counting from game 1. */
bool run_extend(Run *run, const ThreadPool *pool, uint64_t games);

/* Games are played in stages, since the first few show whether the rest are worth playing. This is
 * the stage of `games` that begins at `from`. */
GameRange run_stage(GameRange games, uint64_t from);
/* After a stage: true after reporting that the first games loop without asking anybody, and that
 * all the `games` would take very long to show no more than that. */
bool run_give_up(const Run *run, GameRange games, const char *path, Diagnostics *diagnostics);

/* Adds what a worker of the run's plan has counted. */
void run_collect(Run *run, const SimWorker *worker);

/* Reports the failure with its line, its game and the command that shows it. `path` names the
 * variant in that command. */
void run_report_failure(const Run *run, const char *path, Diagnostics *diagnostics);

#endif
