/* Finds the files that `check` is asked about: operands as they are, and the decks and variants
 * in folders. Start with `Search search = {.arena = arena, .seen.arena = arena}`. */
#ifndef TOOLS_CHECK_FILE_SEARCH_H
#define TOOLS_CHECK_FILE_SEARCH_H

#include "schema/project.h"

typedef struct Target {
    const char *path;
    FileKind kind; /* FILE_FOREIGN for a library name, and whatever else only loading can judge */
} Target;

typedef VECTOR(Target) Targets;

typedef struct Search {
    Arena *arena;
    Names seen; /* so that a file reached in two ways is checked once */
    Targets targets;
} Search;

/* Adds what the operand names. Reports a folder that is unreadable or has nothing to check. */
void search_add(Search *search, const char *operand, Diagnostics *diagnostics);

#endif
