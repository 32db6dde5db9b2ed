/* Which way a network's weights should move, by proximal policy optimisation, and Adam's step in
 * that direction. Only the rows of features that occur are ever touched. */
#ifndef CORE_TRAINING_GRADIENT_H
#define CORE_TRAINING_GRADIENT_H

#include "core/training/self_play.h"

typedef struct Gradient {
    WeightRow *rows;
    bool *touched; /* by row; the others hold leftovers */
} Gradient;

Gradient gradient_new(Arena *arena);

typedef struct Objective {
    float advantage_scale; /* brings advantages to a deviation of 1 */
    float entropy_weight;  /* how much it pays to keep trying other moves */
} Objective;

void gradient_add(Gradient *gradient, const Network *network, const Experience *experience,
                  const Objective *objective);

/* Adam's running means for each row of a network. */
typedef struct Momentum {
    WeightRow *means, *squares;
    uint32_t *steps;
} Momentum;

Momentum momentum_new(Arena *arena, size_t rows);

/* Moves one row by the sum of these gradients, taken in order, and clears it in them. */
void gradient_apply(Gradient *gradients, size_t count, size_t row, float rate, Momentum *momentum,
                    Network *network);

#endif
