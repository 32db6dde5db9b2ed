/* What a bot has to go on for one decision: the legal moves, its own stream, and samples. The real
 * game is not here, so no bot can read it. */
#ifndef CORE_BOTS_POLICY_DECISION_H
#define CORE_BOTS_POLICY_DECISION_H

#include "core/bots/policy/evaluation.h"
#include "core/engine/sample.h"

typedef struct Decision {
    int seat;
    MoveList *moves;
    Random *random;
    Sampler *sampler;
    Runner *runner;     /* for imagined games */
    Game *sample;       /* the one last drawn */
    Game *trial;        /* where a move is tried */
    uint64_t work;      /* moves tried, in all decisions */
    uint64_t last_step; /* thinking stops once the runner has spent this many steps */
    uint64_t last_work; /* and for good once `work` passes this */
} Decision;

void decision_draw_sample(Decision *decision);

/* Plays a move in an imagined game, which is unfinished once thinking has to stop. */
Status decision_play(Decision *decision, Game *game, Move move);

/* Plays a move in a copy of the sample, `decision->trial`, as far as the next decision, and judges
 * it. Those who choose at the same time do so at random. False if the rules failed. */
bool decision_try_move(Decision *decision, Move move, Utility *utility);

/* Finds the highest of a series of values, ties at random. Start with `Best best = {0}`. */
typedef struct Best {
    size_t index, ties; /* no ties means that nothing was offered */
    double value;
} Best;

void best_offer(Best *best, Random *random, size_t index, double value);

/* Stirs one more value into a hash. */
static inline uint64_t hash_step(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15u + 1;
    return hash ^ hash >> 29;
}

#endif
