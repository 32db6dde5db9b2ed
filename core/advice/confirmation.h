/* From claims to verdicts. A claim must hold on fresh deals, at a risk that is divided among all
 * claims, and players from an independent training must lean the same way. */
#ifndef CORE_ADVICE_CONFIRMATION_H
#define CORE_ADVICE_CONFIRMATION_H

#include "core/advice/judging/screening.h"
#include "core/advice/verdict.h"

typedef struct Confirmation {
    Verdicts verdicts;  /* at most one for each card, pair or action */
    Verdicts disputed;  /* held for the best players, but not for the second training */
    Verdicts unsettled; /* looked true, but the games were too few to be sure */
    size_t untested;    /* looked true, but there was no work left for them */
} Confirmation;

/* `risk` is that of any false verdict. False after a failure of the rules, or Ctrl-C. */
bool claims_confirm(const Screening *screening, const Lineup *second, double risk,
                    Confirmation *confirmation);

/* Repeats the verdicts' experiments with beginners. False as above. */
bool verdicts_try_beginners(const Screening *screening, const Lineup *beginners,
                            Verdicts *verdicts);

#endif
