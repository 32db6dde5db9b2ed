/* Finds the files that `check` is asked about: operands as they are, and the decks and variants
 * in folders. Start with `FileSearch search = {.loader = loader, .seen.arena = arena}`. */
#ifndef TOOLS_CHECK_FILE_SEARCH_H
#define TOOLS_CHECK_FILE_SEARCH_H

#include "schema/project.h"

typedef struct CheckTarget {
    const char *path;
    FileKind kind; /* FILE_FOREIGN for a library name, and whatever else only loading can judge */
} CheckTarget;

typedef VECTOR(CheckTarget) CheckTargets;

typedef struct FileSearch {
    Loader *loader; /* remembers the folders and the YAML files that were looked at */
    bool shallow;   /* folders within a folder are passed over */
    Names seen;     /* so that a file reached in two ways is checked once */
    CheckTargets targets;
} FileSearch;

/* Adds what the operand names. Reports a folder that is unreadable or has nothing to check. */
void file_search_add(FileSearch *search, const char *operand, Diagnostics *diagnostics);

#endif
