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
    bool wants_calculating; /* as programs mark a file whose formulas they have not worked out */
} Book;

bool book_read(Workbook *workbook, Book *book);

/* Gathers the runs of one text, which may be set in several styles. */
typedef struct CellText {
    Buffer text;
    bool in_reading; /* a pronunciation guide, which is no part of it */
} CellText;

/* Appends a cell's text as it is meant: characters that XML cannot hold are written `_x000D_`. */
void cell_text_unescape(Buffer *out, const char *text);
void cell_text_open(CellText *rich, const char *name);
void cell_text_close(CellText *rich, const char *name, const char *text);

#endif
