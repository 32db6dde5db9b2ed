/* A document as GitHub's Markdown, for a pull request: findings first, long tables folded. */
#include "render/document/markdown.h"

#include "render/document/document.h"

#include <glib.h>
#include <string.h>

enum { LONG_TABLE = 24 };

static bool is_special(const char *text, const char *at) {
    if (*at == '_')
        return at == text || !g_ascii_isalnum(at[-1]) || !g_ascii_isalnum(at[1]);
    /* Bare addresses would become links. */
    if (*at == ':' || *at == '.')
        return g_str_has_prefix(at, "://") || (at - text >= 3 && strncmp(at - 3, "www.", 4) == 0);
    if (*at == '-' || *at == '+' || *at == '=')
        return at == text && !g_ascii_isdigit(at[1]);
    return strchr("\\`*[]|#~$@", *at);
}

void markdown_add_text(Buffer *out, const char *text) {
    for (const char *at = text; *at; at++) {
        const char *entity = *at == '<'   ? "&lt;"
                             : *at == '>' ? "&gt;"
                             : *at == '&' ? "&amp;"
                                          : NULL;
        if (entity)
            buffer_add(out, entity);
        else
            buffer_printf(out, "%s%c", is_special(text, at) ? "\\" : "", *at);
    }
}

static void add_line(Buffer *out, const char *before, const char *text, const char *after) {
    buffer_add(out, before);
    markdown_add_text(out, text);
    buffer_add(out, after);
}

/* More backticks than any run of them in the text, and at least `fewest`. */
static const char *fence_for(Arena *arena, const char *text, size_t fewest) {
    size_t length = fewest;
    for (; *text; text++)
        length = MAX(length, strspn(text, "`") + 1);
    return memset(arena_alloc(arena, length + 1), '`', length);
}

static void add_cell(Buffer *out, const Cell *cell, bool bold) {
    if (cell->kind == CELL_COMMAND && !strpbrk(cell->text, "`|")) {
        buffer_printf(out, "`%s`", cell->text);
        return;
    }
    const char *stars = bold && *cell->text ? "**" : "";
    add_line(out, stars, cell->text, stars);
    if (*cell->interval)
        buffer_printf(out, " (%s)", cell->interval);
}

static void add_table(Buffer *out, const Block *block) {
    bool folded = block->rows.count > LONG_TABLE;
    if (folded)
        buffer_printf(out, "<details><summary>All %zu rows</summary>\n\n", block->rows.count);
    VECTOR_EACH (heading, block->headings)
        add_line(out, "| ", *heading, " ");
    buffer_add(out, "|\n");
    for (size_t i = 0; i < block->headings.count; i++)
        buffer_add(out, column_has_figures(block, i) ? "| ---: " : "| --- ");
    buffer_add(out, "|\n");
    VECTOR_EACH (row, block->rows) {
        VECTOR_EACH (cell, row->cells) {
            buffer_add(out, "| ");
            Cell name = row_name(out->arena, row);
            bool first = cell == row->cells.items;
            add_cell(out, first ? &name : cell, row->marked && first);
            buffer_add(out, " ");
        }
        buffer_add(out, "|\n");
    }
    buffer_add(out, folded ? "\n</details>\n\n" : "\n");
}

static void add_entries(Buffer *out, const Block *block) {
    VECTOR_EACH (row, block->rows) {
        const Cell *cells = row->cells.items;
        add_line(out, "- **", cells[ENTRY_NAME].text, "**: ");
        add_line(out, "", cells[ENTRY_LABEL].text,
                 estimate_known(cells[ENTRY_FIGURE].estimate) ? ", " : "");
        if (estimate_known(cells[ENTRY_FIGURE].estimate))
            add_cell(out, &cells[ENTRY_FIGURE], false);
        add_line(out, ". ", cells[ENTRY_TEXT].text, "\n");
        const char *command = cells[ENTRY_COMMAND].text, *fence = fence_for(out->arena, command, 3);
        if (*command)
            buffer_printf(out, "  %ssh\n  %s\n  %s\n", fence, command, fence);
    }
    buffer_add(out, "\n");
}

static void add_block(Buffer *out, const char *level, const Block *block) {
    if (block->kind == BLOCK_HISTOGRAM)
        return;
    add_line(out, level, block->title, "\n\n");
    if (block->caption)
        add_line(out, "", block->caption, "\n\n");
    if (block->kind == BLOCK_LISTING) {
        const char *fence = fence_for(out->arena, block->listing, 3);
        buffer_printf(out, "%syaml\n%s%s\n\n", fence, block->listing, fence);
    } else if (block->kind == BLOCK_ENTRIES) {
        add_entries(out, block);
    } else {
        add_table(out, block);
    }
}

const char *document_markdown(const Document *document) {
    static const char *const signs[TONE_COUNT] = {"- ⚠️ ", "- ℹ️ ", "- ✅ "};
    Buffer out = {.arena = document->arena};
    add_line(&out, "# ", document->title, "\n\n");
    add_line(&out, "", document->subtitle, "\n\n");
    buffer_add(&out, "## Findings\n\n");
    VECTOR_EACH (finding, document->findings)
        add_line(&out, signs[finding->tone], finding->text, "\n");
    buffer_add(&out, "\n");
    VECTOR_EACH (part, document->parts) {
        if (part->title)
            add_line(&out, "## ", part->title, "\n\n");
        VECTOR_EACH (block, part->blocks)
            add_block(&out, part->title ? "### " : "## ", *block);
    }
    add_line(&out, "_", document->method, "_\n");
    return buffer_text(&out);
}
