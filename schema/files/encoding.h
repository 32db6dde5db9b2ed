/* Text as editors and spreadsheets save it, turned into the one form that the rest reads. */
#ifndef SCHEMA_FILES_ENCODING_H
#define SCHEMA_FILES_ENCODING_H

#include "core/base/source.h"
#include "schema/files/code_page.h"

/* What a file that is not in Unicode was read as. */
typedef struct Encoding {
    const char *stated;  /* by the designer, or NULL */
    const char *guessed; /* NULL if nothing had to be */
    Certainty certainty;
    uint32_t first_guess; /* where the first character is that depends on it */
} Encoding;

bool encoding_is_known(const char *name);

/* UTF-8 with `\n` line ends and no byte order mark, from UTF-8, UTF-16, UTF-32 or a code page. NULL
 * if the bytes are no text. */
const Source *encoding_decode(Arena *arena, const char *path, Bytes bytes, Encoding *encoding);

#endif
