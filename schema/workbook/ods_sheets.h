/* The sheets of an ODS file (OpenDocument 1.3, part 3, chapter 9), which all lie in one part. */
#ifndef SCHEMA_WORKBOOK_ODS_SHEETS_H
#define SCHEMA_WORKBOOK_ODS_SHEETS_H

#include "schema/workbook/sheet.h"

/* Gives every sheet, with the cells of the one that is `wanted`, or for NULL of all that are
 * visible. None if the workbook is no ODS file. */
Sheets ods_read_sheets(Workbook *workbook, const char *wanted);

#endif
