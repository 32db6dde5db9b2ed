/* Tries a move on samples, as far as the next real decision: past replies that are forced, and with
 * those who choose at the same time choosing at random. */
#ifndef CORE_BOTS_FEATURES_LOOKAHEAD_H
#define CORE_BOTS_FEATURES_LOOKAHEAD_H

#include "core/bots/features/survey.h"
#include "core/bots/policy/decision.h"

enum { MAX_LOOKAHEAD_SAMPLES = 256 };

typedef struct Preview {
    /* Means over the samples. `ending` is how often the game is then over. */
    float gain, ending, result;
    /* The position that the first sample led to. NULL if the move was not tried, or the rules
     * failed. */
    const Game *after;
} Preview;

typedef struct Lookahead Lookahead;
Lookahead *lookahead_new(Arena *arena, const Survey *survey);

/* Draws `decision->sample`, and gives every seat's score in it. A move whose outcome is uncertain
 * will be tried on up to so many `samples`. */
const int64_t *lookahead_begin(Lookahead *lookahead, Decision *decision, size_t samples);

/* Good until the next call. */
Preview lookahead_try(Lookahead *lookahead, Move move);

/* The estimated nanoseconds since `lookahead_begin`. */
uint64_t lookahead_cost(const Lookahead *lookahead);

#endif
