/* What a side plays for, as one whole number a game: its share of the win, or its points where
 * those are what counts. A side is a seat, a team, or a whole table that wins together. */
#ifndef CORE_ADVICE_EXPERIMENTS_PAYOFF_H
#define CORE_ADVICE_EXPERIMENTS_PAYOFF_H

#include "core/engine/outcome.h"

typedef struct Payoff {
    int players;
    int sides;   /* seat s plays for side s % sides */
    bool points; /* and not wins */
    bool lowest_wins;
    double unit;   /* the payoff of one whole win, or of one point */
    double spread; /* the standard deviation of a game's payoff, by which effects are sized */
    double origin; /* the points whose payoff is 0 */
    int64_t means[MAX_PLAYERS]; /* by side, in free play */
} Payoff;

/* The least effect worth a word, in spreads: five points of win rate in an even game for two. */
#define PAYOFF_MARGIN 0.1

/* Higher is better. */
int64_t payoff_of(const Payoff *payoff, const Outcome *outcome, int side);

/* A payoff as a win rate, or as the points on the score sheet. */
double payoff_shown(const Payoff *payoff, double value);

/* The side that experiments restrict in this game: each in turn. */
static inline int payoff_subject(const Payoff *payoff, uint64_t number) {
    return (int)((number - 1) % (uint64_t)payoff->sides);
}

/* A bit for each seat of the side. */
uint32_t payoff_seats(const Payoff *payoff, int side);

#endif
