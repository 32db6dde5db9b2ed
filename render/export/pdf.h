/* PDF files, of any size in little memory. The same drawing always gives the same bytes, and the
 * file asks to be printed without scaling. */
#ifndef RENDER_EXPORT_PDF_H
#define RENDER_EXPORT_PDF_H

#include "core/base/diagnostics.h"
#include "core/os/output.h"
#include "schema/files/loader.h"
#include "schema/layout/length.h"

#include <cairo.h>
#include <qpdf/qpdf-c.h>

typedef struct Pdf Pdf;

/* With a `bleed`, each page gets a trim box that far inside its edges; PDF_NO_TRIM gives none. */
#define PDF_NO_TRIM (-1.0)
Pdf *pdf_new(Size page, double bleed, const char *title);

/* Where to draw, with one unit to a point. End each page with `cairo_show_page`. */
cairo_t *pdf_cairo(Pdf *pdf);

/* The same, from now on with one unit to a millimetre. */
cairo_t *pdf_in_millimetres(Pdf *pdf);

/* Between pages: those from number `first` on, counted from 0, have another size and bleed. */
void pdf_change_page(Pdf *pdf, size_t first, Size page, double bleed);

/* The pages since the last change have their trim box this far inside, across and down. */
void pdf_set_bleed(Pdf *pdf, Size bleed);

/* What many pages of one size have alike, on top of all else: drawn and stored once. Never 0. */
typedef unsigned PdfOverlay;

/* Between pages: what has been drawn since the last becomes an overlay, and takes no number. */
PdfOverlay pdf_end_overlay(Pdf *pdf, size_t next_page);

/* A page takes one at most. */
void pdf_add_overlay(Pdf *pdf, size_t page, PdfOverlay overlay);

/* Adds the file to an output that the caller commits, and frees the PDF. False after reporting why
 * not: abandon the output then. A failure of the output itself is left for its commit to report. */
bool pdf_add(Pdf *pdf, Output *output, const char *path, Diagnostics *diagnostics);

/* Writes the file safely, and frees the PDF. False after reporting why not. */
bool pdf_save(Pdf *pdf, const char *path, Diagnostics *diagnostics);

/* In place of writing it: lets `read` look at what Cairo has made, and frees the PDF. Gives NULL,
 * or what went wrong. */
const char *pdf_read_back(Pdf *pdf, void (*read)(qpdf_data file, void *context), void *context,
                          Arena *arena);

/* Reports the errno of a working copy, or else a fault. True if there is neither. */
bool pdf_report(int error, const char *fault, const char *path, Diagnostics *diagnostics);

/* Frees a PDF that is not wanted after all. */
void pdf_discard(Pdf *pdf);

/* Saves it if it is wanted, and else discards it. */
bool pdf_finish(Pdf *pdf, bool wanted, Diagnostics *diagnostics, const char *path);

#endif
