/* The strongest players' games, set beside those of other players: of an independent training,
 * which must bear out a seat's edge, and of beginners, who may meet a different game. */
#ifndef CORE_ADVICE_CROSS_CHECKS_H
#define CORE_ADVICE_CROSS_CHECKS_H

#include "core/advice/experiments/arm_means.h"
#include "core/advice/experiments/batch.h"

typedef struct SeatCheck {
    bool agreed;    /* the second players also do better in the best seat than in the worst */
    bool disagreed; /* they fare clearly otherwise in some seat */
} SeatCheck;

typedef struct BeginnerFigure {
    const char *kind, *name; /* for scripts, and for people */
    Estimate beginners, good;
    bool percent;
    bool differs; /* by more than luck, and by enough to matter */
} BeginnerFigure;

typedef VECTOR(BeginnerFigure) BeginnerFigures;

/* The lineup's first games, as `sim` plays them: `games`, or with 0 as many as `work` allows. NULL
 * after reporting errors. After Ctrl-C it has fewer. */
Run *lineup_run(const Testbed *testbed, const Lineup *lineup, uint64_t games, double work);

SeatCheck seats_check(const Run *run, const Run *second, const Payoff *payoff);

BeginnerFigures beginners_compare(Arena *arena, const Run *good, const Run *beginners,
                                  const Payoff *payoff);

#endif
