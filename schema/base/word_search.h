/* Finds many words and regular expressions in a text at once. The work is counted in steps and
 * bounded, so no pattern can hang the program. A search may be used on several threads. */
#ifndef SCHEMA_BASE_WORD_SEARCH_H
#define SCHEMA_BASE_WORD_SEARCH_H

#include "core/base/diagnostics.h"
#include "core/cards/markup.h"

enum {
    MAX_SEARCH_WORDS = 5000,
    MAX_SEARCH_WORD_BYTES = 128,
    MAX_PATTERNS = 200,
    MAX_PATTERN_BYTES = 1000,
    MAX_SEARCH_STEPS = 2000000, /* of all patterns, in one text */
    MATCH_GROUPS = 10,          /* `$0` to `$9` */
};

typedef struct WordSearch WordSearch;

typedef struct SearchTerm {
    Snippet written;
    size_t owner; /* the caller's number for it */
    bool whole_word;
    bool is_replaced; /* so it matches nothing with an icon in it, which would be lost */
} SearchTerm;

typedef struct WordMatch {
    size_t owner;
    ByteRange groups[MATCH_GROUPS]; /* the whole first; empty for one that took no part */
} WordMatch;

typedef struct WordMatches {
    VECTOR(WordMatch) all;
    size_t steps;
    const SearchTerm *too_slow; /* the pattern that used up the steps, or NULL */
} WordMatches;

WordSearch *word_search_new(Arena *arena);

/* Both report a term that cannot be used. The second gives how many groups the pattern has. */
void word_search_add_word(WordSearch *search, SearchTerm term, Diagnostics *diagnostics);
size_t word_search_add_pattern(WordSearch *search, SearchTerm term, Diagnostics *diagnostics);

/* From left to right, without overlaps. Of those that start at one place the longest wins, then a
 * word, then the earlier pattern. `barred` is NULL, or says for each byte that no match has it. */
WordMatches word_search_run(const WordSearch *search, Arena *arena, const char *text,
                            const bool *barred);

#endif
