/* The pass before the tree is built: turns libyaml's complaints into messages that say what to
 * write. A value that only lacks its quotes is reported and then masked, so that one run finds
 * every such slip and whatever else is wrong with the file. */
#ifndef SCHEMA_YAML_YAML_SYNTAX_H
#define SCHEMA_YAML_YAML_SYNTAX_H

#include "core/base/diagnostics.h"

/* Turns libyaml's marks, which count characters, into offsets. */
typedef struct MarkCursor {
    const char *text;
    size_t index;
    uint32_t offset;
} MarkCursor;

uint32_t mark_offset(MarkCursor *cursor, size_t index);

/* A copy of the source's text, byte for byte as long, that libyaml accepts and that nests within
 * the limit; or NULL. */
const char *yaml_check_syntax(Arena *arena, const Source *source, Diagnostics *diagnostics);

#endif
