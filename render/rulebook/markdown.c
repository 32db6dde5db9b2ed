#include "render/rulebook/markdown.h"

#include "render/document/document.h"
#include "render/document/markdown.h"

#include <string.h>

static void add_escaped(Buffer *out, const char *text, size_t length) {
    markdown_add_text(out, document_printable(out->arena, arena_strndup(out->arena, text, length)));
}

static void add_between(Buffer *out, const char *before, const char *text, const char *after) {
    buffer_add(out, before);
    add_escaped(out, text, strlen(text));
    buffer_add(out, after);
}

static void add_rich_text(Buffer *out, const RichText *rich) {
    size_t done = 0;
    VECTOR_EACH (span, rich->spans) {
        /* Stars count only if they touch a word. */
        size_t start = span->start, end = span->end;
        while (start < end && rich->text[start] == ' ')
            start++;
        while (start < end && rich->text[end - 1] == ' ')
            end--;
        int stars = start < end ? 2 * span->bold + span->italic : 0;
        add_escaped(out, rich->text + done, start - done);
        buffer_printf(out, "%.*s", stars, "***");
        add_escaped(out, rich->text + start, end - start);
        buffer_printf(out, "%.*s", stars, "***");
        done = end;
    }
    add_between(out, "", rich->text + done, "\n");
}

static void add_table(Buffer *out, const Passage *table) {
    VECTOR_EACH (row, table->rows) {
        VECTOR_EACH (cell, *row)
            add_between(out, "| ", *cell, " ");
        buffer_add(out, "|\n");
        for (size_t i = 0; row == table->rows.items && i < row->count; i++)
            buffer_add(out, i + 1 < row->count ? "| --- " : "| --- |\n");
    }
}

static void add_topic(Buffer *out, const Rulebook *book, const Topic *topic) {
    if (topic->ruling) {
        add_between(out, "\n> **", book->ruling_mark, ": ");
        add_between(out, "", topic->title, "**\n");
    } else if (topic->title) {
        add_between(out, "\n## ", topic->title, "\n");
    }
    VECTOR_EACH (passage, topic->passages) {
        if (passage == topic->passages.items || passage->kind != PASSAGE_ITEM ||
            passage[-1].kind != PASSAGE_ITEM)
            buffer_add(out, topic->ruling ? ">\n" : "\n");
        buffer_add(out, topic->ruling ? "> " : "");
        if (passage->kind == PASSAGE_ITEM)
            buffer_printf(out, "%s ", passage->number ? passage->number : "-");
        if (passage->kind == PASSAGE_TABLE)
            add_table(out, passage);
        else
            add_rich_text(out, &passage->text);
    }
}

const char *rulebook_markdown(const Rulebook *book) {
    Buffer out = {.arena = book->arena};
    add_between(&out, "# ", book->title, "\n");
    if (book->about)
        add_between(&out, "\n", book->about, "\n");
    add_between(&out, "\n*", book->facts, "*\n");
    VECTOR_EACH (topic, book->topics)
        add_topic(&out, book, *topic);
    return buffer_text(&out);
}
