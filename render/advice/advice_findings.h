/* The findings that open the report of `balance`: first any doubt about the bots, then the few
 * things to change, then what `sim` would say of the strongest players. */
#ifndef RENDER_ADVICE_ADVICE_FINDINGS_H
#define RENDER_ADVICE_ADVICE_FINDINGS_H

#include "core/advice/advice.h"
#include "core/balance/findings.h"

/* The kind of the finding that says that the bots are weak. */
#define FINDING_DOUBTFUL "doubtful"

/* For one of the player counts, by its place among them. */
Findings advice_findings(Arena *arena, const Advice *advice, size_t index);

#endif
