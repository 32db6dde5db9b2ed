/* What a workbook keeps outside its sheets: which sheets there are, the texts that cells share, and
 * the formats of their numbers. */
#ifndef SCHEMA_TABLE_XLSX_BOOK_H
#define SCHEMA_TABLE_XLSX_BOOK_H

#include "core/base/buffer.h"
#include "schema/table/workbook.h"
#include "schema/table/xlsx_number.h"

typedef struct BookSheet {
    const char *name, *part;
    bool hidden;
} BookSheet;

typedef struct Book {
    VECTOR(BookSheet) sheets;
    VECTOR(const char *) strings;
    VECTOR(NumberFormat) styles;
    bool from_1904;
} Book;

bool book_read(Workbook *workbook, Book *book);

/* Gathers the runs of one text, which may be set in several styles. */
typedef struct CellText {
    Buffer text;
    bool in_reading; /* a pronunciation guide, which is no part of it */
} CellText;

void cell_text_open(CellText *rich, const char *name);
void cell_text_close(CellText *rich, const char *name, const char *text);

#endif
