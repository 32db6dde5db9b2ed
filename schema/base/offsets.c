#include "schema/base/offsets.h"

#include "schema/base/scalar.h"

#include <glib.h>
#include <string.h>

/* The end of the white space, escaped or not, that starts at `at`. */
static uint32_t skip_space(const char *file, uint32_t at, uint32_t end, char escape) {
    while (at < end) {
        if (escape == '\\' && file[at] == '\\' && scalar_is_among(file[at + 1], "nt \t\n"))
            at += 2;
        else if (scalar_is_among(file[at], " \t\n"))
            at++;
        else
            break;
    }
    return MIN(at, end);
}

static uint32_t written_width(const char *at, char escape) {
    if (*at != escape)
        return (uint32_t)(g_utf8_next_char(at) - at);
    return escape != '\\' ? 2 : at[1] == 'x' ? 4 : at[1] == 'u' ? 6 : at[1] == 'U' ? 10 : 2;
}

/* Folding and indentation change only white space, so the other characters pair off in order. In a
 * run of it, a line's end belongs to the text before and indentation to the text after. */
static void align_space(uint32_t *offsets, const char *space, size_t length, uint32_t from,
                        uint32_t to) {
    const char *line_end = memchr(space, '\n', length);
    size_t first_line = line_end ? (size_t)(line_end - space) : length;
    for (size_t i = 0; i < length; i++) {
        size_t back = MIN(length - i, (size_t)(to - from));
        offsets[i] = (uint32_t)(i <= first_line ? MIN(from + i, to) : to - back);
    }
}

Snippet offsets_align(Arena *arena, const char *text, Span written, char escape) {
    const char *file = written.source->text;
    size_t length = strlen(text);
    if (length == written.end - written.start && memcmp(text, file + written.start, length) == 0)
        return (Snippet){text, written, NULL};
    uint32_t *offsets = ARENA_ARRAY(arena, uint32_t, length + 1), at = written.start;
    for (size_t i = 0; i < length;) {
        size_t space = strspn(text + i, " \t\n");
        uint32_t next = skip_space(file, at, written.end, escape);
        align_space(offsets + i, text + i, space, at, next);
        i += space;
        at = next;
        if (i == length)
            break;
        uint32_t width = at < written.end ? written_width(file + at, escape) : 0;
        size_t bytes = (size_t)(g_utf8_next_char(text + i) - (text + i));
        for (uint32_t byte = 0; byte < bytes && i < length; byte++)
            offsets[i++] = MIN(at + byte, written.end);
        at = MIN(at + width, written.end);
    }
    offsets[length] = written.end;
    return (Snippet){text, written, offsets};
}
