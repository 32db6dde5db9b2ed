/* A deck file or a bare table, read into a project of its own, in stages. */
#ifndef SCHEMA_DECK_DECK_FILE_H
#define SCHEMA_DECK_DECK_FILE_H

#include "schema/deck/draft.h"
#include "schema/files/loader.h"
#include "schema/model/project_yaml.h"

/* Reads its tables and declared fields, and gathers its cards as written. `root` is the file's
 * YAML, or NULL for a table. Holes in the cards may read the project's options. NULL if there is no
 * deck to speak of. */
DeckDraft *deck_file_open(Loader *loader, Project *project, const char *path, const YamlNode *root,
                          Span wanted_at, DraftTotals *totals);

/* Once every field has its type. */
void deck_file_make_cards(DeckDraft *draft, const Project *project);

/* Once the cards are changed and translated. */
void deck_file_finish(DeckDraft *draft);

#endif
