#include "core/training/gradient.h"

#include <math.h>

/* A move's chance is not pushed further than this from what it was when it was played. */
static const float CLIP = 0.25f;
static const float NEGLIGIBLE = 1e-3f;
static const float MEAN_RATE = 0.1f, SQUARE_RATE = 0.01f, LEAST_SQUARE = 1e-6f;
/* Keeps the means of units that never fire clear of subnormal numbers, which are very slow. */
static const float TRICKLE = 1e-15f;

Gradient gradient_new(Arena *arena) {
    return (Gradient){rows_new(arena, MAX_ROWS), ARENA_ARRAY(arena, bool, MAX_ROWS)};
}

Momentum momentum_new(Arena *arena, size_t rows) {
    return (Momentum){rows_new(arena, rows), rows_new(arena, rows),
                      ARENA_ARRAY(arena, uint32_t, rows)};
}

KERNEL void spread(Gradient *gradient, const Feature *features, size_t count, const Lanes *slope) {
    for (const Feature *feature = features; feature < features + count; feature++) {
        Lanes *row = gradient->rows[feature->row].vectors;
        float value = feature->value;
        if (__builtin_expect(!gradient->touched[feature->row], 0)) {
            gradient->touched[feature->row] = true;
#pragma GCC unroll 16
            for (size_t i = 0; i < ROW_VECTORS; i++)
                row[i] = slope[i] * value;
            continue;
        }
#pragma GCC unroll 16
        for (size_t i = 0; i < ROW_VECTORS; i++)
            row[i] += slope[i] * value;
    }
}

/* Turns each move's logit into the slope of the objective along it. */
static void find_slopes(float *logits, const Experience *experience, const Objective *objective) {
    float *chances = logits, logs[MAX_RECORDED_MOVES], entropy = 0;
    softmax(chances, experience->moves, 1);
    for (size_t i = 0; i < experience->moves; i++) {
        logs[i] = portable_log(chances[i]);
        entropy -= chances[i] * logs[i];
    }
    float ratio = chances[experience->chosen] / experience->chance,
          advantage = experience->advantage * objective->advantage_scale;
    bool far_enough = advantage > 0 ? ratio > 1 + CLIP : ratio < 1 - CLIP;
    float push = far_enough ? 0 : advantage * (ratio < 2 ? ratio : 2);
    for (size_t i = 0; i < experience->moves; i++)
        logits[i] = push * ((float)(i == experience->chosen) - chances[i]) -
                    objective->entropy_weight * chances[i] * (logs[i] + entropy);
}

KERNEL void gradient_add_kernel(Gradient *gradient, const Network *network,
                                const Experience *experience, const Objective *objective) {
    const Feature *features = experience->features;
    const uint32_t *ends = experience->ends;
    WeightRow position, moves[MAX_RECORDED_MOVES];
    float value, slopes[MAX_RECORDED_MOVES] = {0};
    network_read_position(network, features, ends[0], &position, &value);
    for (size_t i = 0; i < experience->moves; i++)
        network_read_move(network, &position, features + ends[i], ends[i + 1] - ends[i], &moves[i],
                          &slopes[i]);
    find_slopes(slopes, experience, objective);

    Lanes of_position[ROW_VECTORS] = {0}, of_move[ROW_VECTORS], of_critic[ROW_VECTORS] = {0};
    for (size_t move = 0; move < experience->moves; move++) {
        const Lanes *hidden = moves[move].vectors, *output = hidden + HALF_VECTORS;
        if (fabsf(slopes[move]) < NEGLIGIBLE)
            continue;
#pragma GCC unroll 16
        for (size_t i = 0; i < HALF_VECTORS; i++) {
            of_move[i] = WHERE_POSITIVE(hidden[i], output[i] * slopes[move]);
            if (!i)
                of_move[0][0] = 0;
            of_move[HALF_VECTORS + i] = hidden[i] * slopes[move];
            of_position[i] += of_move[i];
        }
        spread(gradient, features + ends[move], ends[move + 1] - ends[move], of_move);
    }
    float error = (experience->value + experience->advantage - value) * objective->advantage_scale;
#pragma GCC unroll 16
    for (size_t i = 0; i < HALF_VECTORS; i++) {
        Lanes hidden = position.vectors[HALF_VECTORS + i];
        of_position[HALF_VECTORS + i] =
            WHERE_POSITIVE(hidden, network->rows[CRITIC_ROW].vectors[i] * error);
        of_critic[i] = hidden;
    }
    spread(gradient, features, ends[0], of_position);
    spread(gradient, &(Feature){CRITIC_ROW, error}, 1, of_critic);
}

VECTORISED(gradient_add,
           (Gradient * gradient, const Network *network, const Experience *experience,
            const Objective *objective),
           (gradient, network, experience, objective))

/* Running means start at zero, and so are too small at first by about this share. */
static float warm_up(uint32_t steps, float rate) {
    return 1 - portable_exp(-(float)steps * (rate + rate * rate / 2));
}

KERNEL void gradient_apply_kernel(Gradient *gradients, size_t count, size_t row, float rate,
                                  Momentum *momentum, Network *network) {
    WeightRow sum = {0};
    bool touched = false;
    for (Gradient *gradient = gradients; gradient < gradients + count; gradient++) {
        if (!gradient->touched[row])
            continue;
        touched = true;
        gradient->touched[row] = false;
#pragma GCC unroll 16
        for (size_t i = 0; i < ROW_VECTORS; i++)
            sum.vectors[i] += gradient->rows[row].vectors[i];
    }
    if (!touched)
        return;
    uint32_t steps = ++momentum->steps[row];
    rate *= sqrtf(warm_up(steps, SQUARE_RATE)) / warm_up(steps, MEAN_RATE);
    float *restrict weights = network->rows[row].numbers,
                    *restrict means = momentum->means[row].numbers,
                    *restrict squares = momentum->squares[row].numbers;
    for (size_t i = 0; i < ROW_WIDTH; i++) {
        float slope = sum.numbers[i] + TRICKLE;
        means[i] += MEAN_RATE * (slope - means[i]);
        squares[i] += SQUARE_RATE * (slope * slope - squares[i]);
        weights[i] += rate * means[i] / sqrtf(squares[i] + LEAST_SQUARE);
    }
}

VECTORISED(gradient_apply,
           (Gradient * gradients, size_t count, size_t row, float rate, Momentum *momentum,
            Network *network),
           (gradients, count, row, rate, momentum, network))
