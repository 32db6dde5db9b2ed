/* Moves in the order of a sorted hand. */
#ifndef CORE_SESSION_MOVE_ORDER_H
#define CORE_SESSION_MOVE_ORDER_H

#include "core/engine/moves.h"

/* Within each action, puts the moves in the deck order of the first card that they take from the
 * actor's hand. The others keep their order. */
void moves_sort_by_hand(const Game *game, MoveList *moves);

#endif
