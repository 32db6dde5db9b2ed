/* The cells of one sheet of an XLSX file. */
#ifndef SCHEMA_WORKBOOK_XLSX_SHEET_H
#define SCHEMA_WORKBOOK_XLSX_SHEET_H

#include "schema/workbook/xlsx_book.h"

/* Gives the sheet its cells. */
void xlsx_read_sheet(Workbook *workbook, const Book *book, Sheet *sheet);

#endif
