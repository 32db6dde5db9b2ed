/* What an XLSX file keeps outside its sheets: which sheets there are, the texts that cells share,
 * and their fonts and the formats of their numbers. */
#ifndef SCHEMA_WORKBOOK_XLSX_BOOK_H
#define SCHEMA_WORKBOOK_XLSX_BOOK_H

#include "schema/workbook/sheet.h"

typedef struct CellStyle {
    NumberFormat format;
    CellFont font;
} CellStyle;

typedef struct Book {
    Sheets sheets;
    VECTOR(CellText) strings;
    VECTOR(CellStyle) styles;
    bool from_1904;
    bool wants_calculating; /* as programs mark a file whose formulas they have not worked out */
} Book;

/* It has no sheets if the workbook is no XLSX file. */
Book book_read(Workbook *workbook);

/* Reads the runs of one text after another. */
typedef struct RunReader {
    CellTextBuilder builder;
    CellFont font;   /* of the run that is being read */
    bool in_reading; /* a pronunciation guide, which is no part of the text */
} RunReader;

/* Appends a cell's text as it is meant: characters that XML cannot hold are written `_x000D_`. */
void xlsx_unescape(Buffer *out, const char *text);
void runs_open(RunReader *runs, const XmlElement *element);
void runs_close(RunReader *runs, const char *name, const char *text);

#endif
