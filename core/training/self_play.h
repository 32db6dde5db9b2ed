/* Games of a network against itself, with each decision recorded for learning. */
#ifndef CORE_TRAINING_SELF_PLAY_H
#define CORE_TRAINING_SELF_PLAY_H

#include "core/bots/expert/actor.h"

enum { MAX_RECORDED_MOVES = 96 };

/* One decision. */
typedef struct Experience {
    const Feature *features;
    const uint32_t *ends; /* of the position's features, and then of each move's */
    uint32_t moves, chosen;
    float chance; /* that the chosen move had */
    int seat;
    bool repeats; /* it led back to an earlier position */
    /* The critic's estimate, and the part of the payoff that was already on the board. */
    float value, potential;
    float advantage; /* how much better things went than the critic thought */
} Experience;

typedef struct SelfPlayOrder {
    const Network *network;
    uint64_t seed, first_game;
    size_t decisions;                 /* whole games are played until there are so many, */
    uint64_t most_cost;               /* but no game goes on once this is spent */
    float result_weight, lead_weight; /* in the payoff */
    bool infers;
} SelfPlayOrder;

typedef struct SelfPlayBatch {
    Experience *experiences;
    size_t count;
    const uint32_t *unknown; /* buckets that the network has no row for, with repeats */
    size_t unknown_count;
    uint64_t cost;                     /* in estimated nanoseconds, with that of learning from it */
    uint64_t cost_of_inferring;        /* a part of that */
    double games, leads, lead_squares; /* of the first seat, at the ends of games */
} SelfPlayBatch;

typedef struct SelfPlay SelfPlay;
SelfPlay *self_play_new(Arena *arena, const Survey *survey);

/* Depends on nothing but the order. Good until the next call. */
const SelfPlayBatch *self_play_run(SelfPlay *self_play, const SelfPlayOrder *order);

#endif
