/* A quick guess at the hidden cards of an imagined game, for its actor. Whoever decides on a guess
 * cannot use what only the imagined game knows. */
#ifndef CORE_BOTS_SEARCH_ROLLOUT_SAMPLER_H
#define CORE_BOTS_SEARCH_ROLLOUT_SAMPLER_H

#include "core/bots/policy/decision.h"

typedef struct RolloutSampler RolloutSampler;

RolloutSampler *rollout_sampler_new(Arena *arena, const Program *program);

/* Shuffles the identities that the actor does not see, among cards with the same back. The thinking
 * bot keeps what it knew when it began. */
void rollout_sampler_shuffle(RolloutSampler *sampler, const Decision *decision, Game *game,
                             Random *random);

/* Whether that shuffle takes in this slot. */
bool rollout_sampler_covers(const Decision *decision, const Game *game, Slot slot);

#endif
