/* Text as editors and spreadsheets save it, turned into the one form that the rest reads. */
#ifndef SCHEMA_FILES_ENCODING_H
#define SCHEMA_FILES_ENCODING_H

#include "core/base/buffer.h"
#include "core/base/source.h"

/* UTF-8 with `\n` line ends and no byte order mark, from UTF-8, UTF-16, UTF-32 or Windows-1252.
 * NULL if the bytes are no text. */
const Source *encoding_decode(Arena *arena, const char *path, Bytes bytes);

#endif
