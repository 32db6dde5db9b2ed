/* Which factions are out of line. No experiment is needed, as a run already hands each faction to
 * every seat in turn. A faction must be a margin away from an even share, and from the median
 * faction too: one monster must not make all the others look weak. */
#ifndef CORE_ADVICE_FACTION_VERDICTS_H
#define CORE_ADVICE_FACTION_VERDICTS_H

#include "core/advice/confirmation.h"

typedef struct FactionRuns {
    const Run *best;   /* of the strongest players */
    const Run *second; /* of the second training, on other deals */
    const Run *beginners;
} FactionRuns;

/* Whether the lineup's games can tell factions apart, and from their seats. */
bool factions_can_be_judged(const Lineup *lineup);

/* Adds to the verdicts, and to what is disputed or unsettled. `risk` is that of any false one. */
void factions_judge(const Testbed *testbed, const Lineup *lineup, const Payoff *payoff,
                    FactionRuns runs, double risk, Confirmation *confirmation);

#endif
