/* A deck as a table for players: a column for each field that means something at the table, and a
 * row for each kind of card that those fields tell apart. */
#ifndef RENDER_RULEBOOK_CARD_LIST_H
#define RENDER_RULEBOOK_CARD_LIST_H

#include "render/rulebook/rulebook.h"
#include "schema/project.h"

/* Adds a topic of the cards that `project` has, less those that `other` has too; it may be NULL.
 * Adds nothing if there are none. */
void card_list_add(Rulebook *book, const char *title, const Project *project, const Project *other);

#endif
