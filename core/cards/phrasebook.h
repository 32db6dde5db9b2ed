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
/* The same for a phrase with a `{}` in it. */
const char *phrasebook_with(Arena *arena, const Phrasebook *book, const char *english,
                            const char *filling);
/* `2–5 players`, from bit n for n players. */
const char *phrasebook_players(Arena *arena, const Phrasebook *book, uint32_t counts);
/* A name from the files as words: `red_majority` reads "red majority". */
const char *phrasebook_name(Arena *arena, const Phrasebook *book, const char *name);
/* The same with capitals for abbreviations: the usual ones such as `vp`, and the short words that
 * have them in `heading`, which may be NULL. */
const char *phrasebook_label(Arena *arena, const Phrasebook *book, const char *name,
                             const char *heading);

#endif
