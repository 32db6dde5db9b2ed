/* What a bot has to go on for one decision: the legal moves, its own stream, and samples. The real
 * game is not here, so no bot can read it. */
#ifndef CORE_BOTS_POLICY_DECISION_H
#define CORE_BOTS_POLICY_DECISION_H

#include "core/base/hash.h"
#include "core/bots/policy/evaluation.h"
#include "core/bots/policy/history.h"
#include "core/engine/observation.h"
#include "core/engine/sample.h"

typedef struct Decision {
    int seat;
    const History *history;
    MoveList *moves;
    /* Where an experiment has taken some away: each move's index among all that were `offered`. */
    const uint32_t *numbers;
    size_t offered;
    Random *random;
    Sampler *sampler;

    Runner *runner;     /* for imagined games */
    Game *sample;       /* the one last drawn */
    Game *trial;        /* where a move is tried */
    uint64_t work;      /* moves tried, in all decisions */
    uint64_t last_step; /* thinking stops once the runner has spent this many steps */
    uint64_t last_work; /* and for good once `work` passes this */
    /* The move on which a strategy's formula failed in a sample, or NOT_FOUND. */
    size_t failed_move, failed_strategy;
} Decision;

Decision *decision_new(Arena *arena, const Program *program);

void decision_draw_sample(Decision *decision);

/* Plays a move in an imagined game, which is unfinished once thinking has to stop. */
Status decision_play(Decision *decision, Game *game, Move move);

/* Plays a move in a copy of the sample, `decision->trial`, as far as the next decision, and judges
 * it. Those who choose at the same time do so at random. False if the rules failed. */
bool decision_try_move(Decision *decision, Move move, Utility *utility);

/* What one of the variant's strategies thinks of a move, on the sample. False if its formula fails.
 */
bool decision_rate_move(Decision *decision, size_t strategy, size_t move, int64_t *value);

/* Finds the highest of a series of values, ties at random. Start with `Best best = {0}`. */
typedef struct Best {
    size_t index, ties; /* no ties means that nothing was offered */
    double value;
} Best;

void best_offer(Best *best, Random *random, size_t index, double value);

#endif
