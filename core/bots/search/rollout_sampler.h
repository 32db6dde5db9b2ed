/* A quick guess at the hidden cards of an imagined game, for its actor. Whoever decides on a guess
 * cannot use what only the imagined game knows. */
#ifndef CORE_BOTS_SEARCH_ROLLOUT_SAMPLER_H
#define CORE_BOTS_SEARCH_ROLLOUT_SAMPLER_H

#include "core/bots/policy/decision.h"

typedef struct Guess Guess;

Guess *guess_new(Arena *arena, const Program *program);

/* Shuffles the faces that the actor does not see, among cards with the same back. The thinking bot
 * keeps what it knew when it began. */
void guess_faces(Guess *guess, const Thought *thought, Game *game, Random *random);

/* Whether that shuffle takes in this token. */
bool guess_covers(const Thought *thought, const Game *game, Token token);

#endif
