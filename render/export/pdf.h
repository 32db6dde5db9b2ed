/* PDF files made in memory. The same drawing always gives the same bytes, and the file asks to be
 * printed without scaling. */
#ifndef RENDER_EXPORT_PDF_H
#define RENDER_EXPORT_PDF_H

#include "schema/files/loader.h"
#include "schema/layout/length.h"

#include <cairo.h>

typedef struct Pdf Pdf;

/* With a `bleed`, each page gets a trim box that far inside its edges; PDF_NO_TRIM gives none. */
#define PDF_NO_TRIM (-1.0)
Pdf *pdf_new(Size page, double bleed, const char *title);

/* Where to draw, with one unit to a point. End each page with `cairo_show_page`. */
cairo_t *pdf_cairo(Pdf *pdf);

/* Frees the PDF and gives its bytes in `arena`. Gives NULL, or what went wrong. */
const char *pdf_finish(Pdf *pdf, Arena *arena, Bytes *bytes);

/* Frees a PDF that is not wanted after all. */
void pdf_discard(Pdf *pdf);

/* A write function for Cairo's streams, which appends to a GString. */
cairo_status_t collect_output(void *string, const unsigned char *bytes, unsigned length);

#endif
