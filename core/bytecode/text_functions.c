#include "core/bytecode/text_functions.h"

#include "core/bytecode/limits.h"

#include <string.h>

void text_replace(Buffer *out, const char *text, const char *old, const char *new) {
    for (const char *found; *old && out->length <= MAX_MADE_TEXT && (found = strstr(text, old));) {
        buffer_append(out, text, (size_t)(found - text));
        buffer_add(out, new);
        text = found + strlen(old);
    }
    buffer_add(out, text);
}

static size_t word_size(const char *text) {
    size_t size = 0;
    while (text[size] && !unicode_space_size(text + size))
        size++;
    return size;
}

bool text_next_part(TextSplitter *parts, Buffer *part) {
    const char *at = parts->rest, *separator = parts->separator;
    while (!separator && unicode_space_size(at))
        at += unicode_space_size(at);
    if (!*at)
        return false;
    size_t size;
    if (!separator) {
        size = word_size(at);
    } else if (!*separator) {
        size = unicode_letter_size(at);
    } else {
        at += parts->begun ? strlen(separator) : 0;
        const char *end = strstr(at, separator);
        size = end ? (size_t)(end - at) : strlen(at);
    }
    buffer_clear(part);
    buffer_append(part, at, size);
    parts->rest = at + size;
    parts->begun = true;
    return true;
}
