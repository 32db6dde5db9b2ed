/* Reads a project's files in their order: the variant, its decks and pieces, then the translations.
 */
#ifndef SCHEMA_PROJECT_READ_H
#define SCHEMA_PROJECT_READ_H

#include "schema/deck/draft.h"
#include "schema/model/model.h"

/* What reading a project leaves besides the project. */
typedef struct ProjectReading {
    Variant *variant; /* NULL for a deck or a table */
    const DraftTotals *totals;
} ProjectReading;

/* Fills in a project of which only the path is set, for the fewest players and these settings,
 * which may be NULL. Gives whether it came out whole, errors or not. */
bool project_read(Loader *loader, Project *project, const Settings *settings,
                  ProjectReading *reading);

#endif
