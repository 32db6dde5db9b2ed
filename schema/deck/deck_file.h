/* A deck file or a bare table, read into a project with the changes of the project's layers. */
#ifndef SCHEMA_DECK_DECK_FILE_H
#define SCHEMA_DECK_DECK_FILE_H

#include "schema/deck/draft.h"
#include "schema/files/loader.h"
#include "schema/model/project_yaml.h"

/* `root` is the file's YAML, or NULL for a table. `options` are what holes in the cards may read.
 * Gives the draft, to be translated and finished; or NULL if there is no deck to speak of. */
DeckDraft *deck_file_read(Loader *loader, Project *project, const char *path, const YamlNode *root,
                          Span wanted_at, const Settings *options);

void deck_file_finish(DeckDraft *draft);

#endif
