/* The styles of an ODS file, as far as they bear on cards: bold, italic, and hidden sheets. */
#ifndef SCHEMA_WORKBOOK_ODS_STYLES_H
#define SCHEMA_WORKBOOK_ODS_STYLES_H

#include "core/base/names.h"
#include "schema/workbook/cell_text.h"
#include "schema/workbook/workbook.h"

typedef struct OdsStyle {
    const char *parent;
    CellFont font;
    bool hidden;
} OdsStyle;

/* Start with `OdsStyles styles = {.names.arena = arena}`. */
typedef struct OdsStyles {
    Names names; /* each with its family */
    VECTOR(OdsStyle) all;
    int open_depth; /* of the element of the last, while that is being read */
} OdsStyles;

/* Takes note of any element of a part that has styles. `context` is the styles. */
void ods_styles_open(void *context, const XmlElement *element);

/* The style with all that it inherits; a plain one if there is none of that name. */
OdsStyle ods_style(const OdsStyles *styles, const char *family, const char *name);

#endif
