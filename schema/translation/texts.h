/* Puts a translation's `texts` in place, wherever their original wording stands: in the layout, on
 * the cards, and in the variant's actions, options and factions. */
#ifndef SCHEMA_TRANSLATION_TEXTS_H
#define SCHEMA_TRANSLATION_TEXTS_H

#include "schema/box/box_draft.h"

void texts_apply(BoxDraft *box);

/* Gives a card's field a translated text, whose holes read the card wherever it was written. */
void text_set_field(DeckDraft *draft, size_t card, size_t field, const YamlNode *text);

#endif
