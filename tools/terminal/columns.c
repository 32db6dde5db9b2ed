#include "tools/terminal/columns.h"

#include "tools/terminal/terminal.h"

#include <string.h>

/* One enormous cell sticks out, and does not make every other row as long. */
enum { GAP = 2, WIDEST_COLUMN = 80 };

void columns_row(Columns *table) {
    VECTOR_PUSH(table->arena, table->rows, (ColumnsRow){0});
}

void columns_cell(Columns *table, const char *format, ...) {
    if (!table->rows.count)
        columns_row(table);
    va_list arguments;
    va_start(arguments, format);
    const char *cell = terminal_safe(table->arena, arena_vprintf(table->arena, format, arguments));
    va_end(arguments);
    VECTOR_PUSH(table->arena, table->rows.items[table->rows.count - 1], cell);
}

static size_t *column_widths(const Columns *table) {
    size_t count = 0;
    VECTOR_EACH (row, table->rows)
        count = row->count > count ? row->count : count;
    size_t *widths = ARENA_ARRAY(table->arena, size_t, count);
    VECTOR_EACH (row, table->rows)
        for (size_t i = 0; i < row->count; i++) {
            size_t width = terminal_width(row->items[i]);
            if (width > widths[i] && width <= WIDEST_COLUMN)
                widths[i] = width;
        }
    return widths;
}

static void print_row(const Columns *table, const ColumnsRow *row, const size_t *widths,
                      FILE *stream) {
    size_t aligned = table->alignments ? strlen(table->alignments) : 0;
    int owed = table->indent; /* spaces, printed only once some text follows them */
    for (size_t i = 0; i < row->count; i++) {
        size_t width = terminal_width(row->items[i]);
        int padding = widths[i] > width ? (int)(widths[i] - width) : 0;
        bool right = i < aligned && table->alignments[i] == 'r';
        owed += right ? padding : 0;
        if (*row->items[i]) {
            fprintf(stream, "%*s%s", owed, "", row->items[i]);
            owed = 0;
        }
        owed += GAP + (right ? 0 : padding);
    }
}

void columns_print(const Columns *table, FILE *stream) {
    const size_t *widths = column_widths(table);
    VECTOR_EACH (row, table->rows) {
        bool heading = table->headed && row == table->rows.items;
        fputs(heading ? terminal_style(stream, STYLE_BOLD) : "", stream);
        print_row(table, row, widths, stream);
        fprintf(stream, "%s\n", heading ? terminal_style(stream, STYLE_PLAIN) : "");
    }
}
