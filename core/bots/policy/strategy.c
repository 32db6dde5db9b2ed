#include "core/bots/policy/strategy.h"

/* If the formula fails on a move, the best of the moves before it must do. */
static size_t choose(void *state, const Bot *bot, Decision *decision) {
    Best best = {0};
    int64_t value;
    (void)state;
    decision_draw_sample(decision);
    for (size_t i = 0;
         i < decision->moves->count && decision_rate_move(decision, bot->strategy, i, &value); i++)
        best_offer(&best, decision->random, i, (double)value);
    return best.index;
}

const Policy strategy_policy = {.choose = choose};
