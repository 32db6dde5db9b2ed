/* "Did you mean…": finds the known word nearest to a mistyped one. Start with
 * `Suggestion nearest = {.typed = word}`, offer every candidate, then read `best`. */
#ifndef CORE_BASE_SUGGEST_H
#define CORE_BASE_SUGGEST_H

#include <stddef.h>

typedef struct Suggestion {
    const char *typed;
    const char *best; /* NULL while nothing is near enough to be a slip */
    size_t distance;  /* edits from `typed` to `best`; letter case costs nothing */
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

#endif
