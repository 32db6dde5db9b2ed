/* Joins the modules of the table's page into one script. It knows only the forms that
 * eslint.config.js allows them: `import { a, b } from "./x.js";`, and `export` before a
 * declaration, each at the start of a line. */
#ifndef TOOLS_SHARE_SCRIPT_BUNDLE_H
#define TOOLS_SHARE_SCRIPT_BUNDLE_H

#include "core/base/buffer.h"

/* `entry` is the name of a file in tools/resources/table. Each module keeps its names to itself,
 * and runs after those that it imports. */
const char *script_bundle(Arena *arena, const char *entry);

#endif
