/* Translations of a variant, its decks and its pieces. Every language is checked, and the loader's
 * is applied. Only words change: ids and the values of declared fields are the same in every
 * language. */
#ifndef SCHEMA_TRANSLATION_TRANSLATION_H
#define SCHEMA_TRANSLATION_TRANSLATION_H

#include "schema/box/box_draft.h"

extern const Key translation_keys[];

void translation_apply(BoxDraft *box);

#endif
