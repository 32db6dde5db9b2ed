/* Finds the cards of a box by what people call them: an id or a name, in any letter case and with
 * any kind of apostrophe. A card that a house rule has renamed also keeps its first name. */
#ifndef SCHEMA_BOX_CARD_NAMES_H
#define SCHEMA_BOX_CARD_NAMES_H

#include "schema/box/box_draft.h"

typedef struct NamedCard {
    const PartDraft *part;
    const Card *card;
    size_t number; /* among the joined cards */
    bool removed;
} NamedCard;

/* The first two cards that a word may mean, or NULL for each that there is not. */
typedef struct Meanings {
    const NamedCard *one, *other;
} Meanings;

typedef struct CardNames CardNames;

CardNames *card_names_new(Arena *arena, const BoxDraft *box);

Meanings card_names_find(const CardNames *names, const char *word);

/* The nearest name or id, for a word that means no card. */
Suggestion card_names_suggest(const CardNames *names, const char *word);

#endif
