/* How players move in imagined games: like `greedy`, but on a single guess at the hidden cards, so
 * that it is quick. The guess keeps them from using what only the imagined game knows. */
#ifndef CORE_BOTS_GLANCE_H
#define CORE_BOTS_GLANCE_H

#include "core/bots/thought.h"

typedef struct Glance Glance;

Glance *glance_new(Arena *arena, const Program *program);

/* The index of a move for the actor of an imagined game, among its `moves`. */
size_t glance_choose(Glance *glance, Thought *thought, const Game *game, const MoveList *moves,
                     Random *random);

#endif
