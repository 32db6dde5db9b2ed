/* Watches a game's events for cards that pass through one player's hand on their way between two
 * others, which shows them to a player who was hardly meant to see them. */
#ifndef CORE_TRIAL_PASSING_H
#define CORE_TRIAL_PASSING_H

#include "core/engine/game.h"

/* All zeroes at the start of a game. By slot: how each card came from another hand, if it did. */
typedef struct Passing {
    uint32_t moves[MAX_GAME_CARDS]; /* one more than the game's count at that time; or 0 */
    int8_t giver[MAX_GAME_CARDS];
} Passing;

/* The hand through which the event's card has just passed, or NULL. */
const Zone *passing_see(Passing *passing, const Game *game, Event event);

#endif
