/* The factions' lists of cards, from a map, lines of text or a table. */
#ifndef SCHEMA_BOX_FACTION_LISTS_H
#define SCHEMA_BOX_FACTION_LISTS_H

#include "schema/box/box_draft.h"

/* Fills in the box's `factions` and `catalogues`, once its cards are final. */
void faction_lists_read(BoxDraft *box);

#endif
