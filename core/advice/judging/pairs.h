/* The search for combinations. Players who learn by playing themselves may never come upon one, so
 * pairs of chosen cards are forced on them, as many as the budget allows. Pairs of dealt cards are
 * read from a census. */
#ifndef CORE_ADVICE_JUDGING_PAIRS_H
#define CORE_ADVICE_JUDGING_PAIRS_H

#include "core/advice/judging/access.h"
#include "core/advice/judging/claim.h"

typedef struct PairPlan {
    CardPairs pairs;    /* the likeliest first */
    size_t named;       /* so many of the first are named together in the rules */
    size_t possible;    /* how many there were to choose from */
    Experiments pilots; /* of each pair and each of its cards, in small and large numbers */
} PairPlan;

PairPlan pairs_plan(const Testbed *testbed, const GameProfile *profile, const Census *census,
                    const CardAccess *access, double work);

/* Each adds the claims that are most worth a closer look. `pilots` has played the plan's. */
void pairs_suspect_forced(Arena *arena, const PairPlan *plan, const Series *pilots,
                          const Payoff *payoff, Claims *claims);
void pairs_suspect_dealt(Arena *arena, const Census *census, const CardAccess *access,
                         const Payoff *payoff, Claims *claims);

#endif
