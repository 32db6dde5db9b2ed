/* CSV and TSV files, through libcsv. It is fed a byte at a time, since that is the only way to
 * learn where each cell lies. */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/offsets.h"
#include "schema/base/scalar.h"
#include "schema/table/csv_cell.h"
#include "schema/table/grid.h"

#include <csv.h>
#include <glib.h>
#include <string.h>

/* Excel's `sep=;` line. Gives where the table starts. */
static uint32_t read_separator(const Source *source, char *separator) {
    const char *text = source->text + (*source->text == '"');
    if (g_ascii_strncasecmp(text, "sep=", 4) != 0 || !scalar_is_among(text[4], ",;\t|:^~ ")) {
        *separator = csv_guess_separator(source);
        return 0;
    }
    *separator = text[4];
    return source_line(source, 0).end;
}

typedef struct CsvReader {
    Loader *loader;
    Grid *grid;
    uint32_t start, at; /* of the cell being read, and of the byte being fed */
    size_t column;
    GridRow row;
    bool failed;
} CsvReader;

/* libcsv reads on after a stray quote, and would swallow the cells that follow. */
static bool is_well_quoted(const char *text, Span cell) {
    for (uint32_t at = cell.start + 1; at < cell.end; at++)
        if (text[at] == '"' && (at + 1 == cell.end || text[++at] != '"'))
            return at + 1 == cell.end && text[at] == '"';
    return false;
}

static void take_cell(void *chars, size_t length, void *context) {
    CsvReader *reader = context;
    Arena *arena = reader->loader->arena;
    const char *text = reader->grid->source->text;
    Span span = {reader->grid->source, reader->start, reader->at};
    reader->start = reader->at + 1;
    size_t column = reader->column++;
    while (span.start < span.end && scalar_is_among(text[span.start], " \t\n"))
        span.start++;
    while (span.start < span.end && scalar_is_among(text[span.end - 1], " \t"))
        span.end--;
    reader->row.span = column ? span_join(reader->row.span, span) : span;
    bool quoted = span.start < span.end && text[span.start] == '"';
    if (quoted && !is_well_quoted(text, span)) {
        diag_help(diag_report(reader->loader->diagnostics, &code_bad_table,
                              (Span){span.source, span.start, span.start + 1},
                              "this cell starts with a quote, but does not end with it"),
                  "put the whole cell in quotes, and double each quote inside it");
        reader->failed = true;
    }
    if (reader->failed || (!length && column >= MAX_DECK_FIELDS))
        return;
    Span inside = {span.source, span.start + quoted, span.end - quoted};
    Snippet whole = offsets_align(arena, length ? arena_strndup(arena, chars, length) : "", inside,
                                  quoted ? '"' : '\0');
    GridCell cell = {.column = column,
                     .text =
                         snippet_trimmed(arena, &whole, csv_cell_is_guarded(whole.text), length)};
    reader->row.filled += *cell.text.text != '\0';
    VECTOR_PUSH(arena, reader->row.cells, cell);
    reader->failed = reader->row.cells.count > MAX_DECK_CELLS &&
                     !table_spend_cells(reader->loader, reader->row.cells.count, span);
}

static void take_row(int end, void *context) {
    (void)end;
    CsvReader *reader = context;
    GridRow *row = &reader->row;
    /* Markdown's fence comes along when a table is copied from a chat or a web page. */
    if (row->filled == 1 && g_str_has_prefix(row->cells.items->text.text, "```"))
        row->filled = 0;
    if (row->filled && !reader->failed) {
        reader->failed = !table_spend_cells(reader->loader, row->cells.count, row->span);
        VECTOR_PUSH(reader->loader->arena, reader->grid->rows, *row);
        size_t width = MIN(row->cells.count, (size_t)MAX_DECK_FIELDS);
        *row = (GridRow){.cells = {ARENA_ARRAY(reader->loader->arena, GridCell, width), 0, width}};
    }
    row->cells.count = reader->column = 0;
}

bool csv_read(Loader *loader, const Source *source, Grid *grid) {
    *grid = (Grid){.source = source};
    CsvReader reader = {.loader = loader, .grid = grid};
    reader.start = read_separator(source, &grid->separator);
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)grid->separator);
    csv_set_blk_size(&parser, source->length + 1); /* or a long cell is copied again and again */
    for (reader.at = reader.start; reader.at < source->length && !reader.failed; reader.at++)
        csv_parse(&parser, source->text + reader.at, 1, take_cell, take_row, &reader);
    if (!reader.failed)
        csv_fini(&parser, take_cell, take_row, &reader);
    csv_free(&parser);
    return !reader.failed;
}
