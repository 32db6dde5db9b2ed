/* The way in: a path or a library name goes in, and a checked deck or variant comes out, with all
 * that it extends, its tables, its `cards` changes and its translation applied. */
#ifndef SCHEMA_PROJECT_H
#define SCHEMA_PROJECT_H

#include "schema/files/loader.h"
#include "schema/library/file_kind.h"
#include "schema/model/model.h"
#include "schema/variant/settings.h"

/* `name` is a file, a game's folder, or a name in the library (`ouch`, `ouch/kids`). The project is
 * as for the fewest players and no settings. NULL after reporting errors. */
const Project *project_load(Loader *loader, const char *name);

/* The same, for commands that play: anything but a variant is an error. */
const Project *project_load_variant(Loader *loader, const char *name);

/* Fills the loader's `sources`, and reads no table, since those may not be there yet. False after
 * reporting errors; warnings are left for when the project is loaded. */
bool project_list_sources(Loader *loader, const char *name);

/* The project as it is for so many players with these settings, which may be NULL: `variant_for`,
 * with the rest of the project around it. A deck alone takes only the settings of cards. NULL after
 * reporting errors. */
const Project *project_for(Arena *arena, const Project *project, int players,
                           const Settings *settings, Diagnostics *diagnostics);

/* The deck's layout, checked, for the caller to keep. Loading does not read it, so that a fault in
 * it stops only what prints. After errors it cannot be drawn, but its holes can still be checked.
 */
struct Layout *project_layout(Arena *arena, const Project *project, Diagnostics *diagnostics);

#endif
