/* One sheet of an XLSX or ODS workbook: its cells, each with the text that its writer saw. */
#ifndef SCHEMA_WORKBOOK_SHEET_H
#define SCHEMA_WORKBOOK_SHEET_H

#include "schema/number_format/shown_number.h"
#include "schema/workbook/cell_text.h"
#include "schema/workbook/workbook.h"

enum { LAST_ROW = 1048576, LAST_COLUMN = 16384, MOST_SHEETS = 10000 };

typedef enum CellFault {
    FAULT_NONE,
    FAULT_DATE,
    FAULT_MISLEADING, /* its format hides a part of what it holds */
    FAULT_DOUBTFUL_ZERO,
    FAULT_ERROR,
    FAULT_UNCALCULATED,
} CellFault;

typedef struct SheetCell {
    uint32_t row, column; /* from 1 */
    const char *text;
    const char *look;         /* where `text` is a number that is shown otherwise; else NULL */
    const char *stored;       /* as the file has it */
    const StyledCell *styled; /* or NULL */
    CellFault fault;
    bool row_hidden, column_hidden;
} SheetCell;

typedef VECTOR(SheetCell) SheetCells;

typedef struct Sheet {
    const char *name;
    bool hidden;
    const char *part;  /* of an XLSX file, if the cells are still to be read from it */
    SheetCells cells;  /* those that hold anything, in the workbook's scratch arena */
    SheetCells merged; /* the top cell of each merged range, then its bottom one */
} Sheet;

typedef VECTOR(Sheet) Sheets;

/* Gives a cell the text of the number that it has stored. */
void sheet_cell_show(Arena *arena, SheetCell *cell, ShownNumber shown);

/* These three fail the workbook where a limit is passed. */
void sheet_add_cell(Workbook *workbook, Sheet *sheet, SheetCell cell);
void sheet_merge(Workbook *workbook, Sheet *sheet, SheetCell top, uint32_t last_row);
/* Repeats the merged cells, and puts all in order: by row and then by column. */
void sheet_finish(Workbook *workbook, Sheet *sheet);

#endif
