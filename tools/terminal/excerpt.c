#include "tools/terminal/excerpt.h"

#include "tools/terminal/terminal.h"

#include <string.h>

#define ELLIPSIS "..."

enum { ELLIPSIS_WIDTH = sizeof ELLIPSIS - 1, BYTES_PER_COLUMN = 16 };

static bool continues_character(const Source *source, uint32_t offset) {
    return offset < source->length && (source->text[offset] & 0xc0) == 0x80;
}

static uint32_t next_character(const Source *source, uint32_t offset) {
    uint32_t next = offset + 1;
    while (next < offset + 4 && continues_character(source, next))
        next++;
    return next;
}

static uint32_t previous_character(const Source *source, uint32_t offset) {
    uint32_t previous = offset - 1;
    while (previous > 0 && previous + 4 > offset && continues_character(source, previous))
        previous--;
    return previous;
}

static void append_shown(Buffer *out, const Source *source, uint32_t from, uint32_t to) {
    for (uint32_t next; from < to; from = next) {
        next = next_character(source, from);
        if (source->text[from] == '\t')
            buffer_add(out, "    ");
        else
            terminal_append_safe(out, source->text + from, next - from);
    }
}

/* Moves from `from` toward `limit`, either way, for as long as `*room` has the columns. */
static uint32_t advance(Buffer *scratch, const Source *source, uint32_t from, uint32_t limit,
                        size_t *room) {
    /* Accents take no columns, so bytes are counted too. */
    for (size_t steps = *room * BYTES_PER_COLUMN; from != limit && steps > 0; steps--) {
        bool forward = from < limit;
        uint32_t next = forward ? next_character(source, from) : previous_character(source, from);
        if (forward ? next > limit : next < limit)
            return limit;
        buffer_clear(scratch);
        append_shown(scratch, source, forward ? from : next, forward ? next : from);
        size_t width = terminal_width(buffer_text(scratch));
        if (width > *room)
            break;
        *room -= width;
        from = next;
    }
    return from;
}

static uint32_t clamp(uint32_t offset, uint32_t low, uint32_t high) {
    return offset < low ? low : offset > high ? high : offset;
}

Excerpt excerpt_of(Arena *arena, Span span, size_t columns) {
    const Source *source = span.source;
    Span line = source_line(source, span.start);
    uint32_t start = clamp(span.start, line.start, line.end);
    Buffer text = {.arena = arena};

    /* A third of the room goes to what comes before the place, and then whatever is left over. */
    size_t inside = columns - 2 * (size_t)ELLIPSIS_WIDTH, before = inside / 3;
    size_t room = inside - before;
    uint32_t from = advance(&text, source, start, line.start, &before);
    room += before;
    uint32_t to = advance(&text, source, start, line.end, &room);
    from = advance(&text, source, from, line.start, &room);
    uint32_t end = clamp(span.end, start, to);
    while (end < to && continues_character(source, end))
        end++;

    buffer_clear(&text);
    buffer_add(&text, from > line.start ? ELLIPSIS : "");
    append_shown(&text, source, from, start);
    size_t indent = terminal_width(buffer_text(&text));
    append_shown(&text, source, start, end);
    size_t width = terminal_width(buffer_text(&text)) - indent;
    append_shown(&text, source, end, to);
    buffer_add(&text, to < line.end ? ELLIPSIS : "");
    return (Excerpt){buffer_text(&text), indent, width ? width : 1};
}

Span excerpt_corrected(Arena *arena, Span span, const char *replacement) {
    const Source *source = span.source;
    Span first = source_line(source, span.start);
    uint32_t start = clamp(span.start, first.start, first.end);
    uint32_t end = clamp(span.end, start, (uint32_t)source->length);
    Buffer text = {.arena = arena};
    buffer_append(&text, source->text + first.start, start - first.start);
    buffer_add(&text, replacement);
    size_t replaced_to = text.length;
    buffer_append(&text, source->text + end, source_line(source, end).end - end);

    Source *corrected = ARENA_NEW(arena, Source);
    *corrected = (Source){source->path, buffer_text(&text), text.length};
    return (Span){corrected, start - first.start, (uint32_t)replaced_to};
}
