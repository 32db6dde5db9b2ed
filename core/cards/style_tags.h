/* The tags that give part of a text one of the deck's `styles`: `<loud>` and `</loud>`. Only a name
 * that the deck has makes a tag, so any other `<` is just a sign. */
#ifndef CORE_CARDS_STYLE_TAGS_H
#define CORE_CARDS_STYLE_TAGS_H

#include "core/base/names.h"
#include "core/cards/deck.h"

enum { LONGEST_STYLE_NAME = 40 };

typedef struct StyleTag {
    size_t length;    /* in bytes; 0 for what does not even look like a tag */
    size_t style;     /* its number among the names, or NOT_FOUND */
    const char *name; /* of that style */
    bool closes;
} StyleTag;

/* Of the name that the text starts with. */
size_t style_name_length(const char *text);

StyleTag style_tag_at(const Names *styles, const char *text);

/* The very same text if it has none. */
const char *style_tags_removed(Arena *arena, const Names *styles, const char *text);

/* Takes the tags out of the cards' texts, so that the rules, the table and the rulebook have plain
 * words. Each card keeps what was written as `tagged`. */
void style_tags_set_aside(Arena *arena, Deck *deck, const Names *styles);

#endif
