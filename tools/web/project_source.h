/* A designer's files as the source of a table's games, with the pictures of their cards. */
#ifndef TOOLS_WEB_PROJECT_SOURCE_H
#define TOOLS_WEB_PROJECT_SOURCE_H

#include "core/table/table.h"
#include "tools/cli/request.h"
#include "tools/web/picture_store.h"

#include <glib.h>

typedef struct ProjectSource ProjectSource;

/* Loads the variant in all its languages, in memory of its own. NULL after reporting to
 * `diagnostics` why it cannot be played or drawn. Experts come from what `trainer` has at hand,
 * which may be NULL; `expert` is the name of the one that it has trained, or NULL. */
ProjectSource *project_source_open(const Arguments *arguments, const char *operand,
                                   struct Trainer *trainer, const char *expert,
                                   Diagnostics *diagnostics);
void project_source_close(ProjectSource *source);

/* For one thread at a time. */
const GameSource *project_source_games(const ProjectSource *source);

#define PICTURE_TYPE "image/webp"

/* The picture of this name in a `CardLook` that it has given out, which is drawn when it is first
 * asked for; the caller gets a reference. NULL if there is none, or if its setup is not among the
 * REMEMBERED_SETUPS. Any thread may ask, also while games are played. A name is of letters, digits
 * and `-`, and stands for one look only, so a browser may keep the picture. */
GBytes *project_source_picture(ProjectSource *source, const char *name, PictureScale scale);

/* The fingerprint that records of this variant carry, in the arena of `diagnostics`. NULL after
 * reporting errors. */
const char *project_fingerprint(const Arguments *arguments, const char *operand,
                                Diagnostics *diagnostics);

#endif
