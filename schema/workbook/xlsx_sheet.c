#include "schema/workbook/xlsx_sheet.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_FORMAT_BYTES = 64 };

typedef struct SheetReader {
    Workbook *workbook;
    const Book *book;
    Sheet *sheet;
    bool hidden_columns[LAST_COLUMN + 1];
    size_t columns_described;
    bool has_results; /* a formula has one other than 0 */
    SheetCell cell;   /* the one being read, with the members below */
    const char *type, *stored;
    CellStyle style;
    bool has_formula;
    RunReader runs;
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
    runs_open(&reader->runs, element);
    if (strcmp(element->name, "row") == 0) {
        reader->cell =
            (SheetCell){.row = reader->cell.row + 1, .row_hidden = element_is(element, "hidden")};
        read_reference(element_attribute(element, "r"), &reader->cell);
    } else if (strcmp(element->name, "c") == 0) {
        reader->cell.column++;
        read_reference(element_attribute(element, "r"), &reader->cell);
        size_t style = strtoul(element_attribute(element, "s"), NULL, 10);
        reader->style =
            style < reader->book->styles.count ? reader->book->styles.items[style] : (CellStyle){0};
        reader->type = element_attribute(element, "t");
        reader->stored = "";
        reader->has_formula = false;
        cell_text_take(&reader->runs.builder);
    } else if (strcmp(element->name, "col") == 0 && element_is(element, "hidden")) {
        hide_columns(reader, element);
    } else if (strcmp(element->name, "mergeCell") == 0) {
        SheetCell top = {0}, bottom = {0};
        const char *rest = read_reference(element_attribute(element, "ref"), &top);
        read_reference(rest + (*rest == ':'), &bottom);
        sheet_merge(reader->workbook, reader->sheet, top, bottom.row);
    }
}

static CellText text_of_cell(SheetReader *reader) {
    if (strcmp(reader->type, "s") == 0) {
        size_t index = strtoul(reader->stored, NULL, 10);
        if (index < reader->book->strings.count)
            return reader->book->strings.items[index];
        workbook_fail(reader->workbook, "it is damaged");
    } else if (strcmp(reader->type, "str") == 0) {
        xlsx_unescape(&reader->runs.builder.text, reader->stored);
    }
    return cell_text_take(&reader->runs.builder);
}

static void show_text(SheetReader *reader, SheetCell *cell) {
    Arena *arena = reader->workbook->scratch;
    CellText text = text_of_cell(reader);
    if (!workbook_spend(reader->workbook, 0, text.runs.count))
        return;
    cell->text = *text.text ? format_show_text(arena, text.text, &reader->style.format) : "";
    cell->styled = cell_text_styled(arena, &text, reader->style.font);
    if (cell->styled && cell->text != text.text)
        cell->styled = styled_cell_moved(arena, cell->styled, cell->text, 0,
                                         (size_t)(strstr(cell->text, text.text) - cell->text));
}

static void show_number(const SheetReader *reader, SheetCell *cell) {
    Arena *working = arena_new();
    sheet_cell_show(
        reader->workbook->scratch, cell,
        format_show_number(working, cell->stored, &reader->style.format, reader->book->from_1904));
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
        show_text(reader, &cell);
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

static void close_in_sheet(void *context, const char *name, const char *text) {
    SheetReader *reader = context;
    runs_close(&reader->runs, name, text);
    reader->has_formula |= strcmp(name, "f") == 0;
    if (strcmp(name, "v") == 0) {
        reader->stored = arena_strdup(reader->workbook->scratch, text);
    } else if (strcmp(name, "c") == 0) {
        SheetCell cell = finished_cell(reader);
        size_t work = reader->style.format.length;
        if (*cell.text && workbook_spend(reader->workbook, 0, work > USUAL_FORMAT_BYTES ? work : 0))
            sheet_add_cell(reader->workbook, reader->sheet, cell);
    }
}

void xlsx_read_sheet(Workbook *workbook, const Book *book, Sheet *sheet) {
    SheetReader *reader = ARENA_NEW(workbook->scratch, SheetReader);
    reader->workbook = workbook;
    reader->book = book;
    reader->type = reader->stored = "";
    reader->sheet = sheet;
    reader->runs.builder.text.arena = workbook->scratch;
    if (!workbook_walk(workbook, sheet->part, (PartVisitor){open_in_sheet, close_in_sheet, reader}))
        workbook_fail(workbook, "it is damaged");
    sheet_finish(workbook, sheet);
    VECTOR_EACH (cell, sheet->cells)
        if (cell->fault == FAULT_DOUBTFUL_ZERO && !reader->has_results)
            cell->fault = FAULT_UNCALCULATED;
}
