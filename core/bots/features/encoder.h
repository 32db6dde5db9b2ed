/* Puts a decision into features: those of the position, and those of each move. No feature is of
 * any one game. They speak of zones, variables, attributes and what a move would change, always as
 * seen from the deciding seat, and they rest on nothing but what that seat knows. */
#ifndef CORE_BOTS_FEATURES_ENCODER_H
#define CORE_BOTS_FEATURES_ENCODER_H

#include "core/bots/features/beliefs.h"
#include "core/bots/features/features.h"
#include "core/bots/features/lookahead.h"

/* With no more kinds than this, each is counted wherever it lies. */
enum { FEW_KINDS = 32 };

/* One thread's working memory for one program. */
typedef struct Encoder {
    const Survey *survey;
    Beliefs *beliefs;
    Lookahead *lookahead;

    /* Of the decision under way. */
    const Decision *decision;
    const int64_t *scores;
    float owned[FEW_KINDS];
} Encoder;

Encoder *encoder_new(Arena *arena, const Survey *survey);

/* Begins a decision. `samples` is for the look-ahead. */
void encode_position(Encoder *encoder, Decision *decision, size_t samples, FeatureList *out);
void encode_move(Encoder *encoder, Move played, FeatureList *out);

/* The estimated nanoseconds of the decision so far, less those for each feature. */
uint64_t encoder_cost(const Encoder *encoder);

/* For the parts of the encoder: a value of the rules as a key that is alike for all seats. */
uint64_t encoder_key_of(const Encoder *encoder, const Type *type, int64_t value);

#endif
