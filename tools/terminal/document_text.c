#include "tools/terminal/document_text.h"

#include "tools/terminal/columns.h"
#include "tools/terminal/terminal.h"

#include <inttypes.h>

enum { INDENT = 2 };

static void print_styled(FILE *stream, TerminalStyle style, size_t indent, const char *text) {
    fprintf(stream, "%*s%s", (int)indent, "", terminal_style(stream, style));
    terminal_wrap(stream, indent, text);
    fputs(terminal_style(stream, STYLE_PLAIN), stream);
}

static void print_findings(FILE *stream, const Document *document) {
    static const TerminalStyle styles[TONE_COUNT] = {STYLE_YELLOW, STYLE_BLUE, STYLE_GREEN};
    static const char *const signs[TONE_COUNT] = {"!", "•", "✓"};
    fputc('\n', stream);
    print_styled(stream, STYLE_BOLD, 0, "Findings");
    VECTOR_EACH (finding, document->findings) {
        fprintf(stream, "%*s%s%s%s ", INDENT, "", terminal_style(stream, styles[finding->tone]),
                signs[finding->tone], terminal_style(stream, STYLE_PLAIN));
        terminal_wrap(stream, INDENT + 2, finding->text);
    }
}

static void add_headings(Columns *table, const Block *block) {
    Buffer alignments = {.arena = table->arena};
    for (size_t i = 0; i < block->headings.count; i++) {
        bool intervals = column_has_intervals(block, i);
        buffer_printf(&alignments, "%s%s", column_has_figures(block, i) ? "r" : "l",
                      intervals ? "l" : "");
        if (table->headed)
            columns_cell(table, "%s", block->headings.items[i]);
        if (table->headed && intervals)
            columns_cell(table, "%s", "");
    }
    table->alignments = buffer_text(&alignments);
}

static void add_row(Columns *table, const Block *block, const Row *row) {
    columns_row(table);
    for (size_t i = 0; i < row->cells.count; i++) {
        const Cell *cell = &row->cells.items[i];
        columns_cell(table, "%s", i ? cell->text : row_name(table->arena, row).text);
        if (column_has_intervals(block, i))
            columns_cell(table, "%s%s%s", *cell->interval ? "(" : "", cell->interval,
                         *cell->interval ? ")" : "");
    }
}

static void print_table(FILE *stream, Arena *arena, const Block *block, bool whole) {
    Columns table = {.arena = arena, .headed = block->kind == BLOCK_TABLE, .indent = INDENT};
    add_headings(&table, block);
    size_t left_out = 0;
    VECTOR_EACH (row, block->rows) {
        if (whole || !row->minor) {
            add_row(&table, block, row);
        } else if (!left_out++) {
            columns_row(&table);
            columns_cell(&table, "…");
        }
    }
    columns_print(&table, stream);
    if (left_out)
        print_styled(stream, STYLE_DIM, INDENT,
                     arena_printf(arena, "--all-cards shows the other %zu.", left_out));
}

static void print_histogram(FILE *stream, const Bars *bars) {
    static const char *const levels[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    double tallest = (double)tallest_bar(bars);
    fprintf(stream, "%*s%" PRId64 " %s", INDENT, "", bars->start,
            terminal_style(stream, STYLE_CYAN));
    for (size_t bar = 0; bar < bars->count; bar++)
        fputs(levels[(size_t)ceil((double)bars->heights[bar] / tallest * 8)], stream);
    fprintf(stream, "%s %" PRId64 "\n", terminal_style(stream, STYLE_PLAIN),
            bars->start + (int64_t)bars->count * bars->width - bars->grain);
}

/* A command stays on one line, so that it can be copied. */
static void print_entries(FILE *stream, Arena *arena, const Block *block, bool whole) {
    size_t left_out = 0;
    VECTOR_EACH (row, block->rows) {
        const Cell *cells = row->cells.items, *figure = &cells[ENTRY_FIGURE];
        if (row->minor && !whole) {
            left_out++;
            continue;
        }
        const char *size = *figure->interval
                               ? arena_printf(arena, ", %s (%s)", figure->text, figure->interval)
                               : "";
        print_styled(
            stream, row->marked ? STYLE_YELLOW : STYLE_BLUE, INDENT,
            arena_printf(arena, "%s: %s%s", cells[ENTRY_NAME].text, cells[ENTRY_LABEL].text, size));
        print_styled(stream, STYLE_PLAIN, INDENT + INDENT, cells[ENTRY_TEXT].text);
        if (*cells[ENTRY_COMMAND].text)
            fprintf(stream, "%*s%s\n", INDENT + INDENT, "", cells[ENTRY_COMMAND].text);
    }
    if (left_out)
        print_styled(stream, STYLE_DIM, INDENT,
                     arena_printf(arena, "--all-cards shows the other %zu.", left_out));
}

static void print_block(FILE *stream, Arena *arena, const Block *block, bool whole) {
    fputc('\n', stream);
    print_styled(stream, STYLE_BOLD, 0, block->title);
    if (block->kind == BLOCK_HISTOGRAM)
        print_histogram(stream, &block->bars);
    else if (block->kind == BLOCK_LISTING)
        fputs(terminal_safe_lines(arena, block->listing), stream);
    else if (block->kind == BLOCK_ENTRIES)
        print_entries(stream, arena, block, whole);
    else
        print_table(stream, arena, block, whole);
    if (block->caption)
        print_styled(stream, STYLE_DIM, INDENT, block->caption);
}

void document_print(FILE *stream, const Document *document, bool whole) {
    print_styled(stream, STYLE_BOLD, 0, document->title);
    print_styled(stream, STYLE_PLAIN, 0, document->subtitle);
    print_findings(stream, document);
    VECTOR_EACH (part, document->parts) {
        if (part->title)
            fprintf(stream, "\n%s── %s ──%s\n", terminal_style(stream, STYLE_CYAN), part->title,
                    terminal_style(stream, STYLE_PLAIN));
        VECTOR_EACH (block, part->blocks)
            print_block(stream, document->arena, *block, whole);
    }
    fputc('\n', stream);
    print_styled(stream, STYLE_DIM, 0, document->method);
}
