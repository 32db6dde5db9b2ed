/* Translations of a deck and its variant. Every language is checked, and the loader's is applied.
 * Only words change: ids and the values of declared fields are the same in every language. */
#ifndef SCHEMA_TRANSLATION_TRANSLATION_H
#define SCHEMA_TRANSLATION_TRANSLATION_H

#include "schema/deck/draft.h"
#include "schema/variant/variant_file.h"

extern const Key translation_keys[];

/* `variant` is NULL for a deck on its own. */
void translation_apply(Project *project, DeckDraft *deck, VariantDraft *variant);

#endif
