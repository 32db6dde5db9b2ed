/* Several variants, or settings of one, played on the same deals. Each is set against the first by
 * the difference in every single game, so that the luck which they share cancels out. */
#ifndef CORE_BALANCE_COMPARISON_H
#define CORE_BALANCE_COMPARISON_H

#include "core/balance/paired/arm.h"
#include "core/stats/estimate.h"

/* In fewer, something that happens in one game of a hundred may well not happen at all. */
enum { FEWEST_SETTLING_GAMES = 300 };

typedef struct ArmEstimate {
    Estimate value;
    Estimate change; /* from the first arm, over the games in which both have the figure */
    bool lacking;    /* the arm has no such part of the score, or no such measure */
    bool real;       /* more than luck, given how many figures were looked at */
} ArmEstimate;

/* One figure for every arm. */
typedef struct Contrast {
    const char *key;  /* for scripts: `win_rate.1` */
    const char *name; /* for people */
    bool percent;
    bool of_winning; /* it tells who has most, and not how many points anybody has */
    ArmEstimate arms[MAX_ARMS];
} Contrast;

/* At one player count. */
typedef struct CountComparison {
    int players;
    uint64_t games;
    const char *whose;    /* `with random players` */
    bool plays_for_score; /* every arm does */
    VECTOR(Contrast) contrasts;
    bool settled[MAX_ARMS]; /* there were games enough to have shown a change that matters */
} CountComparison;

typedef struct Comparison {
    VECTOR(Arm) arms;
    size_t shared_settings; /* so many of each arm's first settings are the same for all */
    VECTOR(CountComparison) by_players;
    bool interrupted;
} Comparison;

/* Fills in the comparisons, given the arms. False after reporting errors. */
bool comparison_play(Arena *arena, Comparison *comparison, const ThreadPool *pool,
                     Diagnostics *diagnostics);

#endif
