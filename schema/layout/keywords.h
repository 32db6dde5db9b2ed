/* A deck's `keywords`: words and patterns that get a look, an icon or a reminder in any text. */
#ifndef SCHEMA_LAYOUT_KEYWORDS_H
#define SCHEMA_LAYOUT_KEYWORDS_H

#include "schema/base/word_search.h"
#include "schema/layout/layout_element.h"

enum { MAX_KEYWORDS = 1000, MAX_KEYWORD_TEXT_BYTES = 2000 };

typedef struct Keyword {
    size_t style; /* among the layout's, or NOT_FOUND */
    size_t icon;  /* likewise */
    /* Markup in which `$1` stands for a group of the match. NULL where there is none. */
    const char *text, *reminder;
} Keyword;

typedef struct Keywords {
    VECTOR(Keyword) all;
    WordSearch *search; /* whose owners are their numbers */
} Keywords;

/* With `look_keys`, those of a keyword. */
extern const Key keyword_keys[];

/* NULL for a deck that has none. */
const Keywords *keywords_read(ElementReader reader, const YamlNode *node);

/* The map that a keyword's one word stands for: `bold`, a colour, a picture or `:icon:`. NULL for
 * any other word. */
YamlNode *keyword_in_full(Arena *arena, const YamlNode *word);

/* Whether a pattern among a deck's `keywords`, as written, looks for signs such as `{T}`. */
bool keywords_seek_braces(const YamlNode *keywords);

/* The group that a `$` at the start of this text names, or NOT_FOUND. */
size_t keyword_group_at(const char *text);

#endif
