/* What is in the box: its decks and pieces, the factions' lists, and the cards of each deck. */
#ifndef RENDER_RULEBOOK_COMPONENTS_H
#define RENDER_RULEBOOK_COMPONENTS_H

#include "core/cards/rulebook.h"
#include "schema/project.h"

/* How many cards are printed for the game, without its pieces. */
size_t components_card_count(Arena *arena, const Project *project);

/* A topic that counts each deck and piece; none for a game of one deck. */
void components_add_overview(Rulebook *book, const Project *project);

/* A topic for each faction's list, and one for each deck's cards, among them those that the rules
 * for so many players create. */
void components_add_lists(Rulebook *book, const Project *project, int players);

/* What a house rule takes out of the `game`, adds to it, and changes in its lists. With `brief`, a
 * card that changes is one line. */
void components_add_changes(Rulebook *book, const Project *project, const Project *game,
                            bool brief);

#endif
