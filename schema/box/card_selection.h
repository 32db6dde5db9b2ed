/* Which cards of a box the formula of a house rule holds for. */
#ifndef SCHEMA_BOX_CARD_SELECTION_H
#define SCHEMA_BOX_CARD_SELECTION_H

#include "schema/box/box_draft.h"

/* For each card of each part, whether the formula holds; NULL after an error. No formula holds for
 * all cards of the decks. Two house rules may well remove the same card, but a change must not
 * bring it back, so removed cards count only when `removing`. */
bool **box_select_cards(BoxDraft *box, Arena *arena, const YamlNode *formula, Span span,
                        bool removing);

/* Counts one pass over the whole box towards the limit; false once that is passed. */
bool box_afford_pass(BoxDraft *box, Span span);

#endif
