#include "render/rulebook/markdown.h"

#include <glib.h>
#include <string.h>

static void add_escaped(Buffer *out, const char *text, size_t length) {
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        if (g_unichar_iscntrl(g_utf8_get_char(at)))
            buffer_add(out, " ");
        else if (*at == '<')
            buffer_add(out, "&lt;");
        else if (strchr("\\`*_[]>|#&~", *at))
            buffer_printf(out, "\\%c", *at);
        else
            buffer_append(out, at, (size_t)(g_utf8_next_char(at) - at));
    }
}

static void add_between(Buffer *out, const char *before, const char *text, const char *after) {
    buffer_add(out, before);
    add_escaped(out, text, strlen(text));
    buffer_add(out, after);
}

static void add_rich_text(Buffer *out, const RichText *rich) {
    size_t done = 0;
    VECTOR_EACH (stretch, rich->stretches) {
        /* Stars count only if they touch a word. */
        size_t start = stretch->start, end = stretch->end;
        while (start < end && rich->text[start] == ' ')
            start++;
        while (start < end && rich->text[end - 1] == ' ')
            end--;
        int stars = start < end ? 2 * stretch->bold + stretch->italic : 0;
        add_escaped(out, rich->text + done, start - done);
        buffer_printf(out, "%.*s", stars, "***");
        add_escaped(out, rich->text + start, end - start);
        buffer_printf(out, "%.*s", stars, "***");
        done = end;
    }
    add_between(out, "", rich->text + done, "\n");
}

static void add_table(Buffer *out, const Block *table) {
    VECTOR_EACH (row, table->rows) {
        VECTOR_EACH (cell, *row)
            add_between(out, "| ", *cell, " ");
        buffer_add(out, "|\n");
        for (size_t i = 0; row == table->rows.items && i < row->count; i++)
            buffer_add(out, i + 1 < row->count ? "| --- " : "| --- |\n");
    }
}

static void add_chapter(Buffer *out, const Document *document, const Chapter *chapter) {
    if (chapter->ruling) {
        add_between(out, "\n> **", document->ruling_mark, ": ");
        add_between(out, "", chapter->title, "**\n");
    } else if (chapter->title) {
        add_between(out, "\n## ", chapter->title, "\n");
    }
    VECTOR_EACH (block, chapter->blocks) {
        if (block == chapter->blocks.items || block->kind != BLOCK_ITEM ||
            block[-1].kind != BLOCK_ITEM)
            buffer_add(out, chapter->ruling ? ">\n" : "\n");
        buffer_add(out, chapter->ruling ? "> " : "");
        if (block->kind == BLOCK_ITEM)
            buffer_printf(out, "%s ", block->number ? block->number : "-");
        if (block->kind == BLOCK_TABLE)
            add_table(out, block);
        else
            add_rich_text(out, &block->text);
    }
}

const char *document_markdown(const Document *document) {
    Buffer out = {.arena = document->arena};
    add_between(&out, "# ", document->title, "\n");
    if (document->about)
        add_between(&out, "\n", document->about, "\n");
    add_between(&out, "\n*", document->facts, "*\n");
    VECTOR_EACH (chapter, document->chapters)
        add_chapter(&out, document, *chapter);
    return buffer_text(&out);
}
