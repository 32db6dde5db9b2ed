#include "render/rulebook/document.h"

#include <glib.h>
#include <string.h>

Chapter *document_add_chapter(Document *document, const char *title) {
    Chapter *chapter = ARENA_NEW(document->arena, Chapter);
    chapter->title = title;
    VECTOR_PUSH(document->arena, document->chapters, chapter);
    return chapter;
}

void document_add_block(Document *document, Block block) {
    Chapter *last = document->chapters.items[document->chapters.count - 1];
    VECTOR_PUSH(document->arena, last->blocks, block);
}

static RichText parse(Arena *arena, const Datum *pieces, size_t count) {
    Names no_icons = {.arena = arena};
    return markup_parse(arena, pieces, count, false, &no_icons);
}

void document_add_text(Document *document, BlockKind kind, const char *markup, ...) {
    Arena *arena = document->arena;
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
    document_add_block(document,
                       (Block){.kind = kind, .text = parse(arena, pieces.items, pieces.count)});
}

/* The length of the `-`, `*` or `12.` that makes a line an item; else 0. */
static size_t marker_length(const char *line) {
    size_t digits = strspn(line, G_CSET_DIGITS);
    if (digits)
        return digits <= 2 && g_str_has_prefix(line + digits, ". ") ? digits + 1 : 0;
    return g_str_has_prefix(line, "- ") || g_str_has_prefix(line, "* ") ? 1 : 0;
}

static void add_paragraph(Document *document, Buffer *lines) {
    const char *text = buffer_text(lines);
    size_t marker = marker_length(text);
    Datum words =
        datum_text(arena_strdup(document->arena, text + marker + strspn(text + marker, " ")));
    Block block = {.kind = marker ? BLOCK_ITEM : BLOCK_PARAGRAPH,
                   .text = parse(document->arena, &words, 1),
                   .number = marker > 1 ? arena_strndup(document->arena, text, marker) : NULL};
    if (lines->length)
        document_add_block(document, block);
    buffer_clear(lines);
}

void document_add_prose(Document *document, const char *prose, bool wrapped) {
    g_auto(GStrv) lines = g_strsplit(prose, "\n", -1);
    Buffer paragraph = {.arena = document->arena};
    for (char **line = lines; *line; line++) {
        const char *text = g_strstrip(*line);
        /* A sentence may end with a number that was wrapped on to a line of its own. */
        bool may_be_item = !g_ascii_isdigit(*text) || g_str_has_prefix(text, "1. ") ||
                           marker_length(buffer_text(&paragraph));
        if (!wrapped || !*text || (may_be_item && marker_length(text)))
            add_paragraph(document, &paragraph);
        buffer_printf(&paragraph, "%s%s", paragraph.length ? " " : "", text);
    }
    add_paragraph(document, &paragraph);
}
