/* Which faction sits where. A run goes evenly through the seatings of different factions, or
 * through all seatings where there are fewer factions than seats. A game's number alone decides. */
#ifndef CORE_CARDS_SEATING_H
#define CORE_CARDS_SEATING_H

#include "core/cards/variant.h"

/* How many seatings a run goes through: 1 if the variant fixes its own or has no factions. */
uint64_t seating_count(const Variant *variant, int players);

/* The seating of game `number`, counted from 1; with no seats if there are no factions. Game 1 has
 * the factions in their order. Games 1 to `seating_count` hold each seating once, and so does each
 * further stretch of as many. `players` such stretches cross every seating with every rotation. */
Seating seating_of_game(const Variant *variant, int players, uint64_t number);

#endif
