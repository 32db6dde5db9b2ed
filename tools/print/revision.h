/* Reads a project's files as a git revision has them, without touching the working tree. */
#ifndef TOOLS_PRINT_REVISION_H
#define TOOLS_PRINT_REVISION_H

#include "schema/files/loader.h"

/* Makes the loader read from `revision` of the repository that holds the file `path`. Files outside
 * that repository are still read from the disk. Gives NULL, or why it cannot. */
const char *revision_open(Loader *loader, const char *path, const char *revision);

#endif
