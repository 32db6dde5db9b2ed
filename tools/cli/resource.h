/* The files that are built into the program, as listed in tools/resources/resources.xml. */
#ifndef TOOLS_CLI_RESOURCE_H
#define TOOLS_CLI_RESOURCE_H

#include "schema/files/loader.h"
#include "schema/library/library.h"

/* A file such as `/watch/page.js`, which must be there. It lasts as long as the program. */
Bytes resource_bytes(const char *path);

/* The paths from a folder such as `/starter/` to every file below it. */
Texts resource_list(Arena *arena, const char *folder);

#endif
