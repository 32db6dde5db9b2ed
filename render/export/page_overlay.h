/* Lays one page of a PDF over another, as a form that many pages can share; for pdf.c. */
#ifndef RENDER_EXPORT_PAGE_OVERLAY_H
#define RENDER_EXPORT_PAGE_OVERLAY_H

#include <qpdf/qpdf-c.h>
#include <stdbool.h>

/* What stands before and after the content of each such page of a file. Starts as zeroes. */
typedef struct OverlayStreams {
    bool made;
    qpdf_oh before, after;
} OverlayStreams;

/* Both are pages as Cairo writes them, and `overlay` has been taken out of the file's pages. */
void page_overlay(qpdf_data file, qpdf_oh page, qpdf_oh overlay, OverlayStreams *streams);

#endif
