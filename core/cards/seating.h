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

/* A bit for each faction that a run may seat. */
uint64_t seating_factions(const Seating *fixed, size_t faction_count);

/* Whether it has a faction in one seat and another in the next, so that a run with no other seating
 * cannot tell the factions from their seats. */
bool seating_is_mixed(const Seating *seating);

/* Reads a faction for each seat, with commas between. Gives NULL, or what is wrong and its cure. */
const char *seating_parse(Arena *arena, const Variant *variant, const char *text, Seating *seating);

/* As `seating_parse` takes it. */
const char *seating_text(Arena *arena, const Variant *variant, const Seating *seating);

#endif
