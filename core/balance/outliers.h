/* Which cards go with winning, or losing, more than the typical card does. Winners often hold more
 * cards than losers, so each card is set against the median card, not against a fair share.
 * With factions or several decks that is the median of its own group: see `card_groups`. */
#ifndef CORE_BALANCE_OUTLIERS_H
#define CORE_BALANCE_OUTLIERS_H

#include "core/sim/totals.h"
#include "core/stats/estimate.h"

typedef enum CardRelation { RELATION_HOLDER, RELATION_CHOOSER, RELATION_COUNT } CardRelation;

typedef struct Outlier {
    size_t card;
    CardRelation relation; /* in which it stands out most */
    Estimate win_rate;     /* of the players so bound to it */
    double typical;        /* the same for the median card */
    double distance;       /* from `typical`, at the least: the corrected interval's nearer end */
    bool disputed;         /* in the other relation it stands out too, the other way */
} Outlier;

typedef VECTOR(Outlier) Outliers;

Estimate card_win_rate(const CardMoments *card, CardRelation relation, double z);

/* The median card's win rate; NaN with too few cards or games to say. */
double typical_win_rate(Arena *arena, const Totals *totals, const RunLabels *labels,
                        CardRelation relation);

/* Furthest first. If all cards are alike, the chance of naming any is at most `risk`. */
Outliers outliers_find(Arena *arena, const Totals *totals, const RunLabels *labels, double risk);

#endif
