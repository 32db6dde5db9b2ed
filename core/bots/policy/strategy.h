/* A bot from the variant's `bots:`. It plays the move that its formulas rate highest on a sample.
 */
#ifndef CORE_BOTS_POLICY_STRATEGY_H
#define CORE_BOTS_POLICY_STRATEGY_H

#include "core/bots/policy/policy.h"

extern const Policy strategy_policy;

#endif
