/* Several variants, or settings of one, played on the same deals. Each is set against the first by
 * the difference in every single game, so that the luck which they share cancels out. */
#ifndef CORE_BALANCE_COMPARISON_H
#define CORE_BALANCE_COMPARISON_H

#include "core/sim/run.h"
#include "core/stats/estimate.h"

enum { MAX_ENTRANTS = 16 };

typedef struct Entrant {
    const char *label, *path;
    const Variant *variant;
    Terms terms; /* these differ between entrants only in their settings */
} Entrant;

typedef struct Shift {
    Estimate value;
    Estimate change; /* from the first entrant, over the games in which both have the figure */
    bool real;       /* more than luck, given how many figures were looked at */
} Shift;

/* One figure for every entrant. */
typedef struct Contrast {
    const char *key;  /* for scripts: `win_rate.1` */
    const char *name; /* for people */
    bool percent;
    Shift shifts[MAX_ENTRANTS];
} Contrast;

/* At one player count. */
typedef struct Heat {
    int players;
    uint64_t games;
    VECTOR(Contrast) contrasts;
} Heat;

typedef struct Comparison {
    VECTOR(Entrant) entrants;
    size_t shared_settings; /* so many of each entrant's first settings are the same for all */
    VECTOR(Heat) heats;
    bool interrupted;
} Comparison;

/* Fills in the heats, given the entrants. False after reporting errors. */
bool comparison_play(Arena *arena, Comparison *comparison, const Crew *crew,
                     Diagnostics *diagnostics);

#endif
