/* What `replace` and `split` do, for the machine and for the compiler, which works them out
 * beforehand for a game. */
#ifndef CORE_BYTECODE_TEXT_FUNCTIONS_H
#define CORE_BYTECODE_TEXT_FUNCTIONS_H

#include "core/base/unicode.h"

/* Adds the result to `out`, but stops once that is past MAX_MADE_TEXT. An empty `old` is nowhere.
 */
void text_replace(Buffer *out, const char *text, const char *old, const char *new);

/* Start with `{.rest = text, .separator = separator}`. An empty separator gives the letters, and
 * NULL the words. An empty text has no parts. */
typedef struct TextSplitter {
    const char *rest, *separator;
    bool begun;
} TextSplitter;

/* Puts the next part in `part`, in place of what that held. False after the last. */
bool text_next_part(TextSplitter *parts, Buffer *part);

#endif
