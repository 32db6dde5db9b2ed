/* A deck as a table for players: a column for each field that means something at the table, and a
 * row for each kind of card that those fields tell apart. */
#ifndef RENDER_RULEBOOK_CARD_LIST_H
#define RENDER_RULEBOOK_CARD_LIST_H

#include "core/cards/rulebook.h"
#include "render/renderer/print_list.h"
#include "schema/project.h"

/* One deck or piece, and its cards. */
typedef struct PartCards {
    const Project *project;
    PrintList list; /* each card once, in the deck's order */
} PartCards;

/* Adds a topic of these cards, less those that `other` has too. Without an `other`, cards with no
 * copies in the box are listed too, since the rules may create them. Adds nothing if none is left.
 */
void card_list_add(Rulebook *book, const char *title, const PartCards *cards,
                   const PartCards *other);

/* Adds a topic with a line for each named card that both have and that reads differently, such as
 * `Hex: cost 5 (was 2)`, and takes those cards off both lists. */
void card_list_add_altered(Rulebook *book, const char *title, PartCards *now, PartCards *before);

#endif
