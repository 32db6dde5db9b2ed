/* The files of a new project, gathered in memory so that nothing is written unless all can be. */
#ifndef TOOLS_PROJECT_SCAFFOLD_H
#define TOOLS_PROJECT_SCAFFOLD_H

#include "schema/files/loader.h"

typedef struct NewFile {
    const char *path; /* within the project */
    Bytes bytes;
} NewFile;

/* Start with the first two members. */
typedef struct Scaffold {
    Loader *loader;
    const char *title;
    VECTOR(NewFile) files;
} Scaffold;

/* The README, the CI workflow, the dev container and the editors' schemas. */
void scaffold_add_housekeeping(Scaffold *scaffold);

#define SOURCE_ARCHIVE "deckwright-source.tar.gz"

/* Deckwright's own source, from which the dev container and the workflow build it. False if the
 * program was parted from that file. */
bool scaffold_add_source(Scaffold *scaffold);

/* The small game that a project starts from by default. */
void scaffold_add_starter(Scaffold *scaffold);

/* The library game that this variant file belongs to: its folder at the project's root, and under
 * `decks/` each folder from which it takes a deck, a piece, a list or an included file. False after
 * reporting errors. */
bool scaffold_add_game(Scaffold *scaffold, const char *variant_path);

#endif
