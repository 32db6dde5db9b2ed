/* A document as one web page that needs nothing else: no scripts, fonts or other files. */
#include "render/document/charts.h"
#include "render/document/style.h"

#include <glib.h>
#include <string.h>

/* On a page of several parts, a table longer than this starts with only its chief rows. */
enum { LONG_TABLE = 24 };
/* On a phone, a table with more has no room for its chart. */
enum { FEW_COLUMNS = 3 };

static void add(Buffer *out, const char *before, const char *text, const char *after) {
    char *escaped = g_markup_escape_text(text, -1);
    buffer_printf(out, "%s%s%s", before, escaped, after);
    g_free(escaped);
}

/* For sentences, which put names and commands between backticks. */
static void add_prose(Buffer *out, const char *before, const char *text, const char *after) {
    buffer_add(out, before);
    for (const char *open, *close; (open = strchr(text, '`')) && (close = strchr(open + 1, '`'));
         text = close + 1) {
        add(out, "", arena_strndup(out->arena, text, (size_t)(open - text)), "");
        add(out, "<kbd>", arena_strndup(out->arena, open + 1, (size_t)(close - open - 1)),
            "</kbd>");
    }
    add(out, "", text, after);
}

static bool has_pictures(const Document *document) {
    VECTOR_EACH (part, document->parts)
        VECTOR_EACH (block, part->blocks)
            VECTOR_EACH (row, (*block)->rows)
                if (row->pictures.count)
                    return true;
    return false;
}

static void add_pictures(Buffer *out, const Row *row) {
    VECTOR_EACH (picture, row->pictures) {
        add(out, "<img alt=\"", row->cells.items->text, "\"");
        add(out, " src=\"", *picture, "\">");
    }
}

static void add_head(Buffer *out, const Document *document) {
    buffer_add(out, "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<meta http-equiv=\"Content-Security-Policy\" "
                    "content=\"default-src 'none'; style-src 'unsafe-inline'");
    buffer_add(out, has_pictures(document) ? "; img-src data:\">\n" : "\">\n");
    add(out, "<title>", document->title, " · Deckwright</title>\n<style>\n");
    report_style_write(out);
    add(out, "</style>\n</head>\n<body>\n<header>\n<h1>", document->title, "</h1>\n");
    if (*document->about)
        add(out, "<p>", document->about, "</p>\n");
    add(out, "<p>", document->subtitle, "</p>\n");
    if (document->parts.count > 1) {
        buffer_add(out, "<nav>");
        for (size_t i = 0; i < document->parts.count; i++) {
            buffer_printf(out, "<a href=\"#part-%zu\">", i + 1);
            add(out, "", document->parts.items[i].title, "</a>");
        }
        buffer_add(out, "</nav>\n");
    }
    buffer_add(out, "</header>\n");
}

static void add_findings(Buffer *out, const Document *document) {
    buffer_add(out, "<h2>Findings</h2>\n<ul class=\"findings\">\n");
    VECTOR_EACH (finding, document->findings) {
        const char *tone = tone_name(finding->tone);
        buffer_printf(out, "<li><b class=\"%s\">%s</b>", tone, tone);
        add_prose(out, "<span>", finding->text, "</span></li>\n");
    }
    buffer_add(out, "</ul>\n");
}

static void add_tiles(Buffer *out, const Block *block) {
    buffer_add(out, "<dl class=\"tiles\">\n");
    VECTOR_EACH (row, block->rows) {
        add(out, "<div><dt>", row->cells.items[0].text, "</dt>");
        add(out, "<dd>", row->cells.items[1].text, "");
        add(out, "<small>", row->cells.items[1].interval, "</small></dd></div>\n");
    }
    buffer_add(out, "</dl>\n");
    if (block->caption)
        add(out, "<p class=\"caption under\">", block->caption, "</p>\n");
}

static bool is_charted(const Block *block, size_t column) {
    return block->chart.kind != CHART_NONE && block->chart.column == column;
}

static void add_headings(Buffer *out, const Block *block, const ChartAxis *axis) {
    buffer_add(out, "<thead><tr>");
    for (size_t i = 0; i < block->headings.count; i++) {
        add(out, column_has_figures(block, i) ? "<th class=\"figure\">" : "<th>",
            block->headings.items[i], "</th>");
        if (column_has_intervals(block, i))
            buffer_add(out, "<th class=\"interval\"></th>");
        if (is_charted(block, i)) {
            buffer_add(out, "<th class=\"chart\">");
            chart_scale(out, axis);
            buffer_add(out, "</th>");
        }
    }
    buffer_add(out, "</tr></thead>\n");
}

static void add_row(Buffer *out, const Block *block, const ChartAxis *axis, const Row *row,
                    bool folded) {
    buffer_add(out, row->marked ? "<tr class=\"marked\">"
                    : folded    ? "<tr class=\"folded\">"
                                : "<tr>");
    buffer_add(out, "<th scope=\"row\">");
    add_pictures(out, row);
    add(out, "", row->cells.items->text, "");
    if (row->details)
        add(out, " <small>", row->details, "</small>");
    buffer_add(out, "</th>");
    for (size_t i = 1; i < row->cells.count; i++) {
        const Cell *cell = &row->cells.items[i];
        if (cell->kind == CELL_COMMAND)
            add(out, "<td><code>", cell->text, "</code></td>");
        else
            add(out, cell_is_figure(cell) ? "<td class=\"figure\">" : "<td>", cell->text, "</td>");
        if (column_has_intervals(block, i))
            add(out, "<td class=\"interval\"><small>", cell->interval, "</small></td>");
        if (is_charted(block, i)) {
            buffer_add(out, "<td class=\"chart\">");
            chart_row(out, &block->chart, axis, cell);
            buffer_add(out, "</td>");
        }
    }
    buffer_add(out, "</tr>\n");
}

/* Folding takes no script: a box that is not ticked hides the rows, except in print. */
static void add_table(Buffer *out, const Block *block, bool folded) {
    ChartAxis axis = block->chart.kind == CHART_NONE ? (ChartAxis){0} : chart_axis(block);
    bool has_minor = false;
    VECTOR_EACH (row, block->rows)
        has_minor |= row->minor;
    size_t id = out->length;
    if (folded)
        buffer_printf(out,
                      "<input type=\"checkbox\" class=\"unfold\" id=\"all-%zu\"><label "
                      "for=\"all-%zu\">Show all %zu</label>",
                      id, id, block->rows.count);
    buffer_printf(out, "<div class=\"scroll\"><table%s>\n",
                  block->headings.count > FEW_COLUMNS ? " class=\"dense\"" : "");
    add_headings(out, block, &axis);
    buffer_add(out, "<tbody>\n");
    VECTOR_EACH (row, block->rows)
        add_row(out, block, &axis, row,
                folded && (has_minor ? row->minor : row - block->rows.items >= LONG_TABLE / 2));
    buffer_add(out, "</tbody></table></div>\n");
}

static void add_entries(Buffer *out, const Block *block) {
    buffer_add(out, "<div class=\"entries\">\n");
    VECTOR_EACH (row, block->rows) {
        const Cell *cells = row->cells.items;
        buffer_add(out, "<article>");
        if (row->pictures.count) {
            buffer_add(out, "<figure>");
            add_pictures(out, row);
            buffer_add(out, "</figure>");
        }
        add(out, "<div><h4>", cells[ENTRY_NAME].text, " ");
        add(out, row->marked ? "<b class=\"warning\">" : "<b class=\"note\">",
            cells[ENTRY_LABEL].text, "</b></h4>");
        if (estimate_known(cells[ENTRY_FIGURE].estimate)) {
            add(out, "<p class=\"effect\">", cells[ENTRY_FIGURE].text, " ");
            add(out, "<small>", cells[ENTRY_FIGURE].interval, "</small></p>");
        }
        add_prose(out, "<p>", cells[ENTRY_TEXT].text, "</p>");
        add(out, "<code>", cells[ENTRY_COMMAND].text, "</code></div></article>\n");
    }
    buffer_add(out, "</div>\n");
}

static void add_block(Buffer *out, const Block *block, bool one_of_many) {
    if (block->kind == BLOCK_FIGURES) {
        add_tiles(out, block);
        return;
    }
    buffer_printf(out, "<section class=\"block%s\">",
                  block->wide                      ? " wide"
                  : block->kind == BLOCK_HISTOGRAM ? " spread"
                                                   : "");
    add(out, "<h3>", block->title, "</h3>\n");
    if (block->caption) {
        add_prose(out, "<p class=\"caption\">", block->caption, "");
        if (block->chart.mark_name)
            add(out, " The dashed line is ", block->chart.mark_name, ".");
        buffer_add(out, "</p>\n");
    }
    if (block->kind == BLOCK_HISTOGRAM) {
        buffer_add(out, "<div class=\"plot\">");
        g_autofree char *name = g_markup_printf_escaped("%s, as a histogram. %s", block->title,
                                                        block->caption ? block->caption : "");
        chart_histogram(out, &block->bars, name);
        buffer_add(out, "</div>\n");
    } else if (block->kind == BLOCK_LISTING) {
        add(out, "<pre class=\"scroll\">", block->listing, "</pre>\n");
    } else if (block->kind == BLOCK_ENTRIES) {
        add_entries(out, block);
    } else {
        add_table(out, block, one_of_many && block->rows.count > LONG_TABLE);
    }
    buffer_add(out, "</section>\n");
}

const char *document_html(const Document *document) {
    Buffer out = {.arena = document->arena};
    add_head(&out, document);
    buffer_add(&out, "<main>\n");
    add_findings(&out, document);
    for (size_t i = 0; i < document->parts.count; i++) {
        const Part *part = &document->parts.items[i];
        if (part->title) {
            buffer_printf(&out, "<h2 id=\"part-%zu\">", i + 1);
            add(&out, "", part->title, "</h2>\n");
        }
        buffer_add(&out, "<div class=\"blocks\">\n");
        VECTOR_EACH (block, part->blocks)
            add_block(&out, *block, document->parts.count > 1);
        buffer_add(&out, "</div>\n");
    }
    add_prose(&out, "</main>\n<footer>", document->method,
              " Made with Deckwright " DECKWRIGHT_VERSION ".</footer>\n</body>\n</html>\n");
    return buffer_text(&out);
}
