/* Puts a translation's `texts` in place, wherever their original wording stands: in the layout, on
 * the cards, and in the variant's actions and options. */
#ifndef SCHEMA_TRANSLATION_TEXTS_H
#define SCHEMA_TRANSLATION_TEXTS_H

#include "schema/deck/draft.h"
#include "schema/files/loader.h"
#include "schema/model/project_yaml.h"

/* `variant` may be NULL. */
void texts_apply(Project *project, DeckDraft *draft, Variant *variant);

/* Gives a card's field a translated text, whose holes read the card wherever it was written. */
void text_set_field(DeckDraft *draft, size_t card, size_t field, const YamlNode *text);

#endif
