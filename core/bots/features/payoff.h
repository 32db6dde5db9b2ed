/* What a learner plays for: the result, and the score on the way to it. */
#ifndef CORE_BOTS_FEATURES_PAYOFF_H
#define CORE_BOTS_FEATURES_PAYOFF_H

#include "core/engine/outcome.h"

/* The score of the seat's side, less the mean of the other sides' where the highest or the lowest
 * score wins. Higher is better. */
float payoff_lead(const Program *program, const int64_t *scores, int seat);

/* From -1 for a loss to 1 for a whole win. 0 where only the score counts. */
float payoff_result(const Program *program, const Outcome *outcome, int seat);

/* The result of a game that never ends: a loss where all win or lose together, and else a tie. */
float payoff_unfinished(const Program *program, bool shared_fate);

#endif
