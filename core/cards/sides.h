/* Who is ahead. A side is a team, or without teams one seat; seat s plays for side s % sides, and a
 * side's score is the sum of its seats'. */
#ifndef CORE_CARDS_SIDES_H
#define CORE_CARDS_SIDES_H

#include "core/cards/variant.h"

typedef struct Standings {
    int64_t totals[MAX_PLAYERS]; /* by side, turned round where the lowest wins */
    int leader;                  /* the first side with the highest total */
    int64_t runner_up;           /* the highest of the others; with one side, its own */
} Standings;

/* Inline, and free of division, as bots call it for every move that they try. */
static inline void standings_of(const int64_t *scores, int players, int sides, bool lowest_wins,
                                Standings *standings) {
    int64_t *totals = standings->totals;
    *standings = (Standings){0};
    for (int seat = 0, side = 0; seat < players; seat++) {
        totals[side] += lowest_wins ? -scores[seat] : scores[seat];
        side = side + 1 < sides ? side + 1 : 0;
    }
    int leader = 0;
    int64_t runner_up = sides > 1 ? INT64_MIN : totals[0];
    for (int side = 1; side < sides; side++) {
        int64_t beaten = totals[side] > totals[leader] ? totals[leader] : totals[side];
        runner_up = beaten > runner_up ? beaten : runner_up;
        leader = totals[side] > totals[leader] ? side : leader;
    }
    standings->leader = leader;
    standings->runner_up = runner_up;
}

#endif
