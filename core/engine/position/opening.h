/* Where the cards lie before anything is played. */
#ifndef CORE_ENGINE_POSITION_OPENING_H
#define CORE_ENGINE_POSITION_OPENING_H

#include "core/engine/position/position.h"

/* Empties the table, and lays out the decks and the lists of the game's seating. Slot i then has
 * serial i. */
void opening_lay_out(Game *game);

/* The same for cards that are to lie elsewhere: `zones` gives each serial's. */
void opening_lay_out_in(Game *game, const uint16_t *zones);

#endif
