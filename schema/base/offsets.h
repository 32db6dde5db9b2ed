/* Finds where each byte of a parsed value was written. Parsers give only the value and its ends,
 * but an error inside a block of code or a quoted cell needs its own line and column. */
#ifndef SCHEMA_BASE_OFFSETS_H
#define SCHEMA_BASE_OFFSETS_H

#include "core/base/arena.h"
#include "core/base/source.h"

/* `written` is the value's place inside any quotes. There, the `escape` character is either a
 * backslash that starts an escape, a quote that is doubled, or 0. Keeps `text`. */
Snippet offsets_align(Arena *arena, const char *text, Span written, char escape);

#endif
