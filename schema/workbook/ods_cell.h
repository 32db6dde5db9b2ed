/* One cell of an ODS file. It holds its value, and also the paragraphs that the spreadsheet showed
 * for it, so no number format has to be worked out. */
#ifndef SCHEMA_WORKBOOK_ODS_CELL_H
#define SCHEMA_WORKBOOK_ODS_CELL_H

#include "schema/workbook/ods_styles.h"
#include "schema/workbook/sheet.h"

enum { MOST_SPANS_NESTED = 32 };

/* Start with `workbook`, `styles` and `builder` set. */
typedef struct OdsCell {
    Workbook *workbook;
    const OdsStyles *styles;
    CellTextBuilder builder;

    const char *type, *stored;
    bool has_formula, has_failed;
    size_t paragraphs;
    int nesting;                           /* of the open elements that hold its text */
    int foreign_nesting;                   /* within a comment or a drawing */
    CellFont fonts[MOST_SPANS_NESTED + 1]; /* at each nesting */
} OdsCell;

void ods_cell_begin(OdsCell *cell, const XmlElement *element);
/* For the elements inside the cell's own. */
void ods_cell_open(OdsCell *cell, const XmlElement *element);
void ods_cell_close(OdsCell *cell, const char *text);
/* Without its place. `font` is that of the cell's style. */
SheetCell ods_cell_finish(OdsCell *cell, CellFont font);

#endif
