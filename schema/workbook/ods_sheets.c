#include "schema/workbook/ods_sheets.h"

#include "schema/base/scalar.h"
#include "schema/workbook/ods_cell.h"

#include <glib.h>
#include <string.h>

/* A sheet lies in `spreadsheet`, in `body`, in the document. Tables elsewhere are those of links
 * and drawings. */
enum { SHEET_DEPTH = 4 };

/* What a row or a column gives to its cells. */
typedef struct OdsLine {
    bool hidden, has_style;
    CellFont font;
} OdsLine;

/* A cell, or a run of equal ones. */
typedef struct OdsRun {
    OdsLine own;
    uint32_t columns, rows_merged;
} OdsRun;

typedef struct OdsReader {
    Workbook *workbook;
    const char *wanted; /* folded; or NULL */
    OdsStyles styles;
    Sheets sheets;
    bool in_spreadsheet;
    int depth;

    Sheet *sheet; /* the one whose cells are being read, or NULL */
    VECTOR(OdsLine) columns;
    OdsLine row_line;
    uint32_t row, column, rows; /* `rows` equal ones start at `row` */
    size_t row_start;           /* among the sheet's cells */

    int cell_depth; /* 0 between cells */
    OdsRun run;
    OdsCell cell;
} OdsReader;

/* Empty rows and columns are repeated to the sheet's very end, and may be past ours. */
static uint32_t advanced(uint32_t place, uint32_t steps) {
    return (uint32_t)MIN((uint64_t)place + steps, LAST_ROW + 1u);
}

static OdsLine line_of(const OdsReader *reader, const XmlElement *element, const char *attribute) {
    const char *style = element_attribute(element, attribute);
    return (OdsLine){element_has(element, "visibility", "collapse") ||
                         element_has(element, "visibility", "filter"),
                     *style != '\0', ods_style(&reader->styles, "table-cell", style).font};
}

static void begin_sheet(OdsReader *reader, const XmlElement *element) {
    Arena *arena = reader->workbook->scratch;
    Sheet sheet = {
        .name = element_attribute(element, "name"),
        .hidden =
            ods_style(&reader->styles, "table", element_attribute(element, "style-name")).hidden};
    if (reader->sheets.count == MOST_SHEETS)
        workbook_fail(reader->workbook, "it has too many sheets");
    VECTOR_PUSH(arena, reader->sheets, sheet);
    if (reader->wanted ? strcmp(scalar_folded(arena, sheet.name), reader->wanted) == 0
                       : !sheet.hidden)
        reader->sheet = &reader->sheets.items[reader->sheets.count - 1];
    reader->columns.count = reader->row_start = 0;
    reader->row = reader->column = reader->rows = 1;
}

static void add_columns(OdsReader *reader, const XmlElement *element) {
    OdsLine line = line_of(reader, element, "default-cell-style-name");
    for (uint32_t left = element_count(element, "number-columns-repeated");
         left && reader->columns.count < LAST_COLUMN; left--)
        VECTOR_PUSH(reader->workbook->scratch, reader->columns, line);
}

static void begin_row(OdsReader *reader, const XmlElement *element) {
    reader->row_line = line_of(reader, element, "default-cell-style-name");
    reader->rows = element_count(element, "number-rows-repeated");
    reader->column = 1;
    reader->row_start = reader->sheet->cells.count;
}

static void end_row(OdsReader *reader) {
    Sheet *sheet = reader->sheet;
    size_t end = sheet->cells.count;
    for (uint32_t copy = 1;
         copy < reader->rows && reader->row_start < end && !reader->workbook->failed; copy++)
        for (size_t i = reader->row_start; i < end; i++) {
            SheetCell cell = sheet->cells.items[i];
            cell.row += copy;
            sheet_add_cell(reader->workbook, sheet, cell);
        }
    reader->row = advanced(reader->row, reader->rows);
    reader->row_start = sheet->cells.count;
}

static void begin_cell(OdsReader *reader, const XmlElement *element) {
    reader->cell_depth = element->depth;
    reader->run = (OdsRun){line_of(reader, element, "style-name"),
                           element_count(element, "number-columns-repeated"),
                           element_count(element, "number-rows-spanned")};
    ods_cell_begin(&reader->cell, element);
}

static OdsLine column_line(const OdsReader *reader, uint32_t column) {
    return column <= reader->columns.count ? reader->columns.items[column - 1] : (OdsLine){0};
}

static CellFont font_at(const OdsReader *reader, uint32_t column) {
    return reader->run.own.has_style    ? reader->run.own.font
           : reader->row_line.has_style ? reader->row_line.font
                                        : column_line(reader, column).font;
}

/* What a merged cell covers is not seen, and so is not read. */
static void end_cell(OdsReader *reader, bool covered) {
    SheetCell cell = ods_cell_finish(&reader->cell, font_at(reader, reader->column));
    cell.row = reader->row;
    cell.row_hidden = reader->row_line.hidden;
    for (uint32_t i = 0;
         i < reader->run.columns && *cell.text && !covered && !reader->workbook->failed; i++) {
        cell.column = reader->column + i;
        cell.column_hidden = column_line(reader, cell.column).hidden;
        sheet_add_cell(reader->workbook, reader->sheet, cell);
        sheet_merge(reader->workbook, reader->sheet, cell,
                    advanced(cell.row, reader->run.rows_merged - 1));
    }
    reader->column = advanced(reader->column, reader->run.columns);
    reader->cell_depth = 0;
}

static void open_in_sheet(OdsReader *reader, const XmlElement *element) {
    if (reader->cell_depth)
        ods_cell_open(&reader->cell, element);
    else if (strcmp(element->name, "table-column") == 0)
        add_columns(reader, element);
    else if (strcmp(element->name, "table-row") == 0)
        begin_row(reader, element);
    else if (g_str_has_suffix(element->name, "table-cell"))
        begin_cell(reader, element);
}

static void open_in_content(void *context, const XmlElement *element) {
    OdsReader *reader = context;
    reader->depth = element->depth;
    if (element->depth < SHEET_DEPTH)
        reader->in_spreadsheet = strcmp(element->name, "spreadsheet") == 0;
    if (reader->sheet)
        open_in_sheet(reader, element);
    else if (!reader->in_spreadsheet)
        ods_styles_open(&reader->styles, element);
    else if (element->depth == SHEET_DEPTH && strcmp(element->name, "table") == 0)
        begin_sheet(reader, element);
}

static void close_in_content(void *context, const char *name, const char *text) {
    OdsReader *reader = context;
    int depth = reader->depth--;
    if (!reader->sheet)
        return;
    if (depth == SHEET_DEPTH) {
        sheet_finish(reader->workbook, reader->sheet);
        reader->sheet = NULL;
    } else if (depth == reader->cell_depth) {
        end_cell(reader, strcmp(name, "table-cell") != 0);
    } else if (reader->cell_depth) {
        ods_cell_close(&reader->cell, text);
    } else if (strcmp(name, "table-row") == 0) {
        end_row(reader);
    }
}

Sheets ods_read_sheets(Workbook *workbook, const char *wanted) {
    Arena *arena = workbook->scratch;
    OdsReader reader = {.workbook = workbook,
                        .wanted = wanted ? scalar_folded(arena, wanted) : NULL,
                        .styles.names.arena = arena,
                        .cell = {workbook, &reader.styles, .builder.text.arena = arena}};
    workbook_walk(workbook, "styles.xml", (PartVisitor){ods_styles_open, NULL, &reader.styles});
    workbook_walk(workbook, "content.xml",
                  (PartVisitor){open_in_content, close_in_content, &reader});
    return reader.sheets;
}
