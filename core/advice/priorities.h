/* Makes a list for the designer of all that was found: what is intended is set aside, what another
 * verdict explains is dropped, and the gravest comes first. */
#ifndef CORE_ADVICE_PRIORITIES_H
#define CORE_ADVICE_PRIORITIES_H

#include "core/advice/confirmation.h"

/* Adds the loops to the confirmation's verdicts, and moves the intended ones to `intended`. */
void verdicts_prioritise(Arena *arena, const Lineup *lineup, const Verdicts *loops,
                         Confirmation *confirmation, Verdicts *intended);

#endif
