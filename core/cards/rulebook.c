#include "core/cards/rulebook.h"

#include "core/base/ascii.h"

#include <string.h>

Topic *rulebook_add_topic(Rulebook *book, const char *title) {
    Topic *topic = ARENA_NEW(book->arena, Topic);
    topic->title = title;
    VECTOR_PUSH(book->arena, book->topics, topic);
    return topic;
}

void rulebook_add_passage(Rulebook *book, Passage passage) {
    Topic *last = book->topics.items[book->topics.count - 1];
    VECTOR_PUSH(book->arena, last->passages, passage);
}

static RichText parse(Arena *arena, const Datum *pieces, size_t count) {
    Names no_icons = {.arena = arena};
    return markup_parse(arena, pieces, count, false, &(IconKeys){.names = &no_icons});
}

void rulebook_add_text(Rulebook *book, PassageKind kind, const char *markup, ...) {
    Arena *arena = book->arena;
    Data pieces = {0};
    va_list texts;
    va_start(texts, markup);
    for (const char *hole; (hole = strstr(markup, "{}")); markup = hole + 2) {
        VECTOR_PUSH(arena, pieces,
                    datum_text(arena_strndup(arena, markup, (size_t)(hole - markup))));
        VECTOR_PUSH(arena, pieces, datum_text(va_arg(texts, const char *)));
    }
    va_end(texts);
    VECTOR_PUSH(arena, pieces, datum_text(markup));
    rulebook_add_passage(book,
                         (Passage){.kind = kind, .text = parse(arena, pieces.items, pieces.count)});
}

/* The length of the `-`, `*` or `12.` that makes a line an item; else 0. */
static size_t marker_length(const char *line) {
    size_t digits = strspn(line, ASCII_DIGITS);
    if (digits)
        return digits <= 2 && text_starts_with(line + digits, ". ") ? digits + 1 : 0;
    return text_starts_with(line, "- ") || text_starts_with(line, "* ") ? 1 : 0;
}

static void add_paragraph(Rulebook *book, Buffer *lines) {
    const char *text = buffer_text(lines);
    size_t marker = marker_length(text);
    Datum words = datum_text(arena_strdup(book->arena, text + marker + strspn(text + marker, " ")));
    Passage passage = {.kind = marker ? PASSAGE_ITEM : PASSAGE_PARAGRAPH,
                       .text = parse(book->arena, &words, 1),
                       .number = marker > 1 ? arena_strndup(book->arena, text, marker) : NULL};
    if (lines->length)
        rulebook_add_passage(book, passage);
    buffer_clear(lines);
}

/* Without the space around it. */
static const char *take_line(Arena *arena, const char **rest) {
    const char *start = *rest, *end = start + strcspn(start, "\n");
    *rest = *end ? end + 1 : end;
    while (start < end && ascii_is_space(*start))
        start++;
    while (start < end && ascii_is_space(end[-1]))
        end--;
    return arena_strndup(arena, start, (size_t)(end - start));
}

void rulebook_add_prose(Rulebook *book, const char *prose) {
    Buffer paragraph = {.arena = book->arena};
    while (*prose) {
        const char *text = take_line(book->arena, &prose);
        /* A sentence may end with a number that was wrapped on to a line of its own. */
        bool may_be_item = !ascii_is_digit(*text) || text_starts_with(text, "1. ") ||
                           marker_length(buffer_text(&paragraph));
        if (!*text || (may_be_item && marker_length(text)))
            add_paragraph(book, &paragraph);
        buffer_printf(&paragraph, "%s%s", paragraph.length ? " " : "", text);
    }
    add_paragraph(book, &paragraph);
}
