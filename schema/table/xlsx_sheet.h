/* The cells of one sheet of a workbook, each with the text that its writer saw. */
#ifndef SCHEMA_TABLE_XLSX_SHEET_H
#define SCHEMA_TABLE_XLSX_SHEET_H

#include "schema/table/xlsx_book.h"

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
    const char *look;   /* where `text` is a number that is shown otherwise; else NULL */
    const char *stored; /* as the file has it */
    CellFault fault;
    bool row_hidden, column_hidden;
} SheetCell;

typedef VECTOR(SheetCell) SheetCells;

/* Those that hold anything, by row and then by column, in the workbook's scratch arena. */
SheetCells sheet_read(Workbook *workbook, const Book *book, const BookSheet *sheet);

#endif
