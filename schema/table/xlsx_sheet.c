#include "schema/table/xlsx_sheet.h"

#include "schema/base/limits.h"
#include "schema/table/grid.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { LAST_ROW = 1048576, LAST_COLUMN = 16384, USUAL_FORMAT_BYTES = 64 };

typedef struct SheetReader {
    Workbook *workbook;
    const Book *book;
    SheetCells cells;
    SheetCells merged; /* the top cell of each merged range, then its bottom one */
    bool hidden_columns[LAST_COLUMN + 1];
    size_t columns_described;
    bool has_results; /* a formula has one other than 0 */
    SheetCell cell;   /* the one being read, with the members below */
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

/* Ranges do not overlap, so a sheet describes no more columns than there are. */
static void hide_columns(SheetReader *reader, const XmlElement *element) {
    unsigned long last = MIN(strtoul(element_attribute(element, "max"), NULL, 10), LAST_COLUMN);
    for (unsigned long column = strtoul(element_attribute(element, "min"), NULL, 10);
         column <= last && reader->columns_described++ < LAST_COLUMN; column++)
        reader->hidden_columns[column] = true;
}

static void open_in_sheet(void *context, const XmlElement *element) {
    SheetReader *reader = context;
    cell_text_open(&reader->rich, element->name);
    if (strcmp(element->name, "row") == 0) {
        reader->cell =
            (SheetCell){.row = reader->cell.row + 1, .row_hidden = element_is(element, "hidden")};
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
    } else if (strcmp(element->name, "col") == 0 && element_is(element, "hidden")) {
        hide_columns(reader, element);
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

static const char *text_of_cell(SheetReader *reader) {
    if (strcmp(reader->type, "s") == 0) {
        size_t index = strtoul(reader->stored, NULL, 10);
        if (index < reader->book->strings.count)
            return reader->book->strings.items[index];
        workbook_fail(reader->workbook, "it is damaged");
    } else if (strcmp(reader->type, "str") == 0) {
        cell_text_unescape(&reader->rich.text, reader->stored);
    }
    return arena_strdup(reader->workbook->scratch, buffer_text(&reader->rich.text));
}

static void show_number(const SheetReader *reader, SheetCell *cell) {
    Arena *arena = reader->workbook->scratch, *working = arena_new();
    ShownNumber shown =
        xlsx_show_number(working, cell->stored, &reader->format, reader->book->from_1904);
    cell->text = arena_strdup(arena, *shown.value ? shown.value : cell->stored);
    bool bare = strcmp(shown.look, cell->stored) == 0 && strcmp(shown.look, cell->text) == 0;
    cell->look = bare ? NULL : arena_strdup(arena, shown.look);
    cell->fault = shown.is_date ? FAULT_DATE : shown.misleads ? FAULT_MISLEADING : FAULT_NONE;
    arena_free(working);
}

static SheetCell finished_cell(SheetReader *reader) {
    SheetCell cell = reader->cell;
    const char *type = reader->type;
    cell.text = cell.stored = reader->stored;
    cell.column_hidden = cell.column <= LAST_COLUMN && reader->hidden_columns[cell.column];
    if (!*cell.stored && strcmp(type, "inlineStr") != 0) {
        if (reader->has_formula && strcmp(type, "str") != 0) {
            cell.text = "=…";
            cell.fault = FAULT_UNCALCULATED;
        }
    } else if (strcmp(type, "s") == 0 || strcmp(type, "str") == 0 ||
               strcmp(type, "inlineStr") == 0) {
        cell.text = text_of_cell(reader);
        if (*cell.text)
            cell.text = xlsx_show_text(reader->workbook->scratch, cell.text, &reader->format);
    } else if (strcmp(type, "b") == 0) {
        cell.text = *cell.text == '0' ? "false" : "true";
    } else if (strcmp(type, "e") == 0 || strcmp(type, "d") == 0) {
        cell.fault = *type == 'e' ? FAULT_ERROR : FAULT_DATE;
    } else {
        show_number(reader, &cell);
    }
    /* XlsxWriter and its kin store 0 for every formula, and leave the rest to the spreadsheet. */
    if (reader->has_formula && reader->book->wants_calculating && strcmp(cell.stored, "0") == 0 &&
        (!*type || *type == 'n'))
        cell.fault = FAULT_DOUBTFUL_ZERO;
    else if (reader->has_formula && *cell.stored)
        reader->has_results = true;
    return cell;
}

/* Shared texts count as often as they are used. */
static void add_cell(SheetReader *reader, SheetCell cell) {
    Workbook *workbook = reader->workbook;
    if (!cell.row || cell.row > LAST_ROW || cell.column > LAST_COLUMN)
        workbook_fail(workbook, "it is damaged");
    else if (grid_spend_cells(workbook->loader, 1, workbook->wanted_at) &&
             grid_spend_bytes(
                 workbook->loader,
                 strlen(cell.text) + (cell.look ? strlen(cell.look) : 0) +
                     (reader->format.length > USUAL_FORMAT_BYTES ? reader->format.length : 0),
                 workbook->path, workbook->wanted_at))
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
             copy.row++) {
            const SheetCell *beside =
                bsearch(&copy, reader->cells.items, written, sizeof copy, by_row);
            copy.row_hidden = beside && beside->row_hidden;
            if (steps++ > MAX_DECK_CELLS)
                workbook_fail(reader->workbook, "too many of its cells are merged");
            else if (beside && !bsearch(&copy, reader->cells.items, written, sizeof copy, by_place))
                add_cell(reader, copy);
        }
    }
    if (reader->cells.count > written)
        qsort(reader->cells.items, reader->cells.count, sizeof(SheetCell), by_place);
}

SheetCells sheet_read(Workbook *workbook, const Book *book, const BookSheet *sheet) {
    SheetReader *reader = ARENA_NEW(workbook->scratch, SheetReader);
    reader->workbook = workbook;
    reader->book = book;
    reader->type = reader->stored = "";
    reader->rich.text.arena = workbook->scratch;
    if (!workbook_walk(workbook, sheet->part, (PartVisitor){open_in_sheet, close_in_sheet, reader}))
        workbook_fail(workbook, "it is damaged");
    if (reader->cells.count)
        spread_merged(reader);
    VECTOR_EACH (cell, reader->cells)
        if (cell->fault == FAULT_DOUBTFUL_ZERO && !reader->has_results)
            cell->fault = FAULT_UNCALCULATED;
    return reader->cells;
}
