/* One sheet of a workbook, as a grid. */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/table/grid.h"
#include "schema/table/xlsx_book.h"
#include "schema/yaml/keys.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { LAST_ROW = 1048576, LAST_COLUMN = 16384, MOST_SHEETS_TRIED = 16 };

typedef enum CellFault { FAULT_NONE, FAULT_DATE, FAULT_ERROR, FAULT_UNCALCULATED } CellFault;

typedef struct SheetCell {
    uint32_t row, column; /* from 1 */
    const char *text;
    CellFault fault;
} SheetCell;

typedef struct SheetReader {
    Workbook *workbook;
    const Book *book;
    VECTOR(SheetCell) cells;
    VECTOR(SheetCell) merged; /* the top cell of each merged range, then its bottom one */
    SheetCell cell;           /* the one being read, with the members below */
    const char *type, *stored;
    NumberFormat format;
    bool has_formula;
    CellText rich;
} SheetReader;

/* Reads `C4`, and gives what follows it. */
static const char *read_reference(const char *text, SheetCell *cell) {
    uint32_t column = 0;
    for (; g_ascii_isupper(*text) && column <= LAST_COLUMN; text++)
        column = column * 26 + (uint32_t)(*text - 'A' + 1);
    char *rest;
    unsigned long row = strtoul(text, &rest, 10);
    cell->column = column ? column : cell->column;
    cell->row = row ? (uint32_t)MIN(row, LAST_ROW + 1ul) : cell->row;
    return rest;
}

static void open_in_sheet(void *context, const XmlElement *element) {
    SheetReader *reader = context;
    cell_text_open(&reader->rich, element->name);
    if (strcmp(element->name, "row") == 0) {
        reader->cell = (SheetCell){.row = reader->cell.row + 1};
        read_reference(element_attribute(element, "r"), &reader->cell);
    } else if (strcmp(element->name, "c") == 0) {
        reader->cell.column++;
        read_reference(element_attribute(element, "r"), &reader->cell);
        size_t style = strtoul(element_attribute(element, "s"), NULL, 10);
        reader->format = style < reader->book->styles.count ? reader->book->styles.items[style]
                                                            : (NumberFormat){0};
        reader->type = element_attribute(element, "t");
        reader->stored = "";
        reader->has_formula = false;
        buffer_clear(&reader->rich.text);
    } else if (strcmp(element->name, "mergeCell") == 0) {
        SheetCell top = {0}, bottom = {0};
        const char *rest = read_reference(element_attribute(element, "ref"), &top);
        read_reference(rest + (*rest == ':'), &bottom);
        if (bottom.row > top.row) {
            VECTOR_PUSH(reader->workbook->scratch, reader->merged, top);
            VECTOR_PUSH(reader->workbook->scratch, reader->merged, bottom);
        }
    }
}

static SheetCell finished_cell(SheetReader *reader) {
    Arena *arena = reader->workbook->scratch;
    SheetCell cell = {reader->cell.row, reader->cell.column, reader->stored, FAULT_NONE};
    const char *type = reader->type;
    if (strcmp(type, "inlineStr") == 0) {
        cell.text = arena_strdup(arena, buffer_text(&reader->rich.text));
    } else if (!*cell.text) {
        if (reader->has_formula && strcmp(type, "str") != 0)
            cell = (SheetCell){cell.row, cell.column, "=…", FAULT_UNCALCULATED};
    } else if (strcmp(type, "s") == 0) {
        size_t index = strtoul(cell.text, NULL, 10);
        if (index < reader->book->strings.count)
            cell.text = reader->book->strings.items[index];
        else
            workbook_fail(reader->workbook, "it is damaged");
    } else if (strcmp(type, "b") == 0) {
        cell.text = *cell.text == '0' ? "false" : "true";
    } else if (strcmp(type, "e") == 0 || strcmp(type, "d") == 0) {
        cell.fault = *type == 'e' ? FAULT_ERROR : FAULT_DATE;
    } else if (strcmp(type, "str") != 0) {
        cell.text = xlsx_number_text(arena, cell.text, reader->format, reader->book->from_1904);
        cell.fault = reader->format.date ? FAULT_DATE : FAULT_NONE;
    }
    return cell;
}

/* Shared texts count as often as they are used. */
static void add_cell(SheetReader *reader, SheetCell cell) {
    Workbook *workbook = reader->workbook;
    if (!cell.row || cell.row > LAST_ROW || cell.column > LAST_COLUMN)
        workbook_fail(workbook, "it is damaged");
    else if (grid_spend_cells(workbook->loader, 1, workbook->wanted_at) &&
             grid_spend_bytes(workbook->loader, strlen(cell.text), workbook->path,
                              workbook->wanted_at))
        VECTOR_PUSH(workbook->scratch, reader->cells, cell);
    else
        workbook->failed = true;
}

static void close_in_sheet(void *context, const char *name, const char *text) {
    SheetReader *reader = context;
    cell_text_close(&reader->rich, name, text);
    reader->has_formula |= strcmp(name, "f") == 0;
    if (strcmp(name, "v") == 0) {
        reader->stored = arena_strdup(reader->workbook->scratch, text);
    } else if (strcmp(name, "c") == 0) {
        SheetCell cell = finished_cell(reader);
        if (*cell.text)
            add_cell(reader, cell);
    }
}

static int by_place(const void *a, const void *b) {
    const SheetCell *first = a, *second = b;
    return first->row != second->row
               ? (first->row > second->row) - (first->row < second->row)
               : (first->column > second->column) - (first->column < second->column);
}

static int by_row(const void *a, const void *b) {
    return by_place(&(SheetCell){.row = ((const SheetCell *)a)->row},
                    &(SheetCell){.row = ((const SheetCell *)b)->row});
}

/* A cell merged downwards speaks for each row beside it that holds anything. */
static void spread_merged(SheetReader *reader) {
    size_t written = reader->cells.count, steps = 0;
    qsort(reader->cells.items, written, sizeof(SheetCell), by_place);
    for (size_t i = 0; i < reader->merged.count && !reader->workbook->failed; i += 2) {
        const SheetCell *top =
            bsearch(&reader->merged.items[i], reader->cells.items, written, sizeof *top, by_place);
        if (!top)
            continue;
        SheetCell copy = *top;
        for (copy.row++; copy.row <= reader->merged.items[i + 1].row && !reader->workbook->failed;
             copy.row++)
            if (steps++ > MAX_DECK_CELLS)
                workbook_fail(reader->workbook, "too many of its cells are merged");
            else if (bsearch(&copy, reader->cells.items, written, sizeof copy, by_row) &&
                     !bsearch(&copy, reader->cells.items, written, sizeof copy, by_place))
                add_cell(reader, copy);
    }
    if (reader->cells.count > written)
        qsort(reader->cells.items, reader->cells.count, sizeof(SheetCell), by_place);
}

static void report_fault(Workbook *workbook, const SheetCell *cell, Span span) {
    Diagnostics *diagnostics = workbook->loader->diagnostics;
    if (cell->fault == FAULT_DATE)
        diag_help(diag_report(diagnostics, &code_doubtful_cell, span,
                              "this cell holds a date, which is read as `%s`", cell->text),
                  "if something like 1-2 was typed, format the column as text and type it again");
    else if (cell->fault == FAULT_ERROR)
        diag_help(diag_report(diagnostics, &code_bad_table, span, "this cell's formula gives %s",
                              cell->text),
                  "mend it in the spreadsheet");
    else
        diag_help(diag_report(diagnostics, &code_bad_table, span,
                              "this cell's formula has never been calculated"),
                  "open the file in a spreadsheet and save it again");
    workbook->failed |= cell->fault != FAULT_DATE;
}

/* A line for each row, so that a message's line is the row's number. */
static void write_out(const SheetReader *reader, Source *source, Grid *grid) {
    static const char BETWEEN[] = " | ";
    Arena *arena = reader->workbook->loader->arena;
    Buffer text = {.arena = arena};
    uint32_t line = 1, column = 0;
    bool warned_of_dates = false;
    GridRow row = {0};
    for (size_t i = 0; i < reader->cells.count; i++) {
        const SheetCell *cell = &reader->cells.items[i];
        for (; line < cell->row; line++, column = 0)
            buffer_add(&text, "\n");
        buffer_add(&text, column ? BETWEEN : "");
        buffer_add(&text, cell->column > column + 1 ? BETWEEN : "");
        Span span = {source, (uint32_t)text.length, (uint32_t)(text.length + strlen(cell->text))};
        buffer_add(&text, cell->text);
        g_strdelimit(text.chars + span.start, "\n", ' ');
        Snippet whole = {arena_strdup(arena, cell->text), span, NULL};
        GridCell kept = {cell->column - 1,
                         snippet_trimmed(arena, &whole, 0, span.end - span.start)};
        if (*kept.text.text && cell->column > column) {
            row.span = row.filled++ ? span_join(row.span, span) : span;
            VECTOR_PUSH(arena, row.cells, kept);
        }
        column = cell->column;
        if (cell->fault && !(cell->fault == FAULT_DATE && warned_of_dates))
            report_fault(reader->workbook, cell, span);
        warned_of_dates |= cell->fault == FAULT_DATE;
        if (row.filled && (i + 1 == reader->cells.count || cell[1].row != line)) {
            VECTOR_PUSH(arena, grid->rows, row);
            row = (GridRow){0};
        }
    }
    source->text = buffer_text(&text);
    source->length = text.length;
}

static bool read_sheet(SheetReader *reader, const BookSheet *sheet) {
    *reader = (SheetReader){.workbook = reader->workbook,
                            .book = reader->book,
                            .type = "",
                            .stored = "",
                            .rich = {.text = {.arena = reader->workbook->scratch}}};
    if (!workbook_walk(reader->workbook, sheet->part,
                       (PartVisitor){open_in_sheet, close_in_sheet, reader}))
        workbook_fail(reader->workbook, "it is damaged");
    if (reader->cells.count)
        spread_merged(reader);
    return reader->cells.count > 0;
}

/* A cover or a page of notes has no row of several cells with another below it. */
static bool holds_table(const SheetReader *reader) {
    size_t wide_rows = 0;
    for (size_t i = 1; i < reader->cells.count; i++) {
        const SheetCell *cell = &reader->cells.items[i];
        wide_rows += cell[-1].row == cell->row && (i == 1 || cell[-2].row != cell->row);
    }
    return wide_rows > 1;
}

/* The first visible sheet that holds a table, or failing that, anything. */
static void read_likeliest(SheetReader *reader) {
    Workbook *workbook = reader->workbook;
    SheetReader best = *reader;
    const BookSheet *chosen = NULL, *rival = NULL;
    for (size_t i = 0; i < MIN(reader->book->sheets.count, (size_t)MOST_SHEETS_TRIED) && !rival;
         i++) {
        const BookSheet *sheet = &reader->book->sheets.items[i];
        if (sheet->hidden || !read_sheet(reader, sheet))
            continue;
        if (chosen && holds_table(&best)) {
            rival = holds_table(reader) ? sheet : NULL;
        } else if (!chosen || holds_table(reader)) {
            best = *reader;
            chosen = sheet;
        }
    }
    *reader = best;
    if (rival)
        diag_help(
            diag_report(workbook->loader->diagnostics, &code_doubtful_cell, workbook->wanted_at,
                        "`%s` has several tables: the sheet `%s` is read, and `%s` is not",
                        workbook->path, chosen->name, rival->name),
            "name the sheet after the file, as in `cards.xlsx#%s`, or call it Cards", chosen->name);
}

static void read_named_or_likeliest(SheetReader *reader, const char *name) {
    Workbook *workbook = reader->workbook;
    const char *wanted = scalar_folded(workbook->scratch, name ? name : "cards");
    VECTOR_EACH (sheet, reader->book->sheets)
        if ((name || !sheet->hidden) &&
            strcmp(scalar_folded(workbook->scratch, sheet->name), wanted) == 0) {
            read_sheet(reader, sheet);
            return;
        }
    if (!name) {
        read_likeliest(reader);
        return;
    }
    Diagnostic *diagnostic =
        diag_report(workbook->loader->diagnostics, &code_unknown_entry, workbook->wanted_at,
                    "`%s` has no sheet `%s`", workbook->path, name);
    Span span = workbook->wanted_at;
    span.start = span.end - MIN(span.end - span.start, (uint32_t)strlen(name));
    DIAG_CHOICES(diagnostic, (&(Snippet){name, span, NULL}), reader->book->sheets);
    workbook->failed = true;
}

bool xlsx_read(Loader *loader, const char *path, const char *sheet, Bytes bytes, Span wanted_at,
               Grid *grid) {
    Workbook workbook = {loader, arena_new(), path, bytes, wanted_at, false};
    Source *source = ARENA_NEW(loader->arena, Source);
    *source = (Source){path, "", 0};
    *grid = (Grid){.source = source};
    Book book = {0};
    SheetReader reader = {.workbook = &workbook, .book = &book};
    if (book_read(&workbook, &book))
        read_named_or_likeliest(&reader, sheet);
    if (!workbook.failed)
        write_out(&reader, source, grid);
    arena_free(workbook.scratch);
    return !workbook.failed;
}
