/* Words in the language that was asked for: the `texts` of a translation, and the few words of
 * Deckwright's own that stand in rulebooks and in moves. */
#ifndef CORE_CARDS_PHRASEBOOK_H
#define CORE_CARDS_PHRASEBOOK_H

#include "core/base/names.h"
#include "core/base/source.h"

typedef struct Phrasebook {
    const char *language; /* or NULL */
    Names originals;
    VECTOR(Snippet) translations; /* one for each */
} Phrasebook;

/* What the translation gives for this wording, or NULL. The book may be NULL. */
const Snippet *phrasebook_find(const Phrasebook *book, const char *original);
/* That, or else Deckwright's own translation, or else the original. */
const char *phrasebook_translate(const Phrasebook *book, const char *original);

#endif
