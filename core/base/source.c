#include "core/base/source.h"

Position source_position(const Source *source, uint32_t offset) {
    uint32_t line_start = source_line(source, offset).start;
    Position position = {1, 1};
    /* Kept free of branches, so that the compiler counts many bytes at a time. */
    for (size_t i = 0; i < line_start; i++)
        position.line += source->text[i] == '\n';
    size_t end = offset < source->length ? offset : source->length;
    for (size_t i = line_start; i < end; i++)
        position.column += (source->text[i] & 0xc0) != 0x80;
    return position;
}

Span source_line(const Source *source, uint32_t offset) {
    uint32_t inside = offset < source->length ? offset : (uint32_t)source->length;
    Span line = {source, inside, inside};
    while (line.start > 0 && source->text[line.start - 1] != '\n')
        line.start--;
    while (line.end < source->length && source->text[line.end] != '\n')
        line.end++;
    return line;
}

static uint32_t offset_of(const Snippet *snippet, size_t index) {
    if (snippet->offsets)
        return snippet->offsets[index];
    size_t offset = snippet->span.start + index;
    return offset < snippet->span.end ? (uint32_t)offset : snippet->span.end;
}

Span snippet_span(const Snippet *snippet, size_t from, size_t to) {
    Span span = {snippet->span.source, offset_of(snippet, from), offset_of(snippet, from)};
    /* The byte after the last may lie on another line, past indentation. */
    if (to > from)
        span.end = offset_of(snippet, to - 1) + 1;
    return span;
}

Span span_join(Span first, Span last) {
    if (first.source == last.source && last.end > first.end)
        first.end = last.end;
    return first;
}
