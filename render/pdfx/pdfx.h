/* A PDF/X-1a:2003 file with one face a page, for a shop that prints in CMYK. */
#ifndef RENDER_PDFX_PDFX_H
#define RENDER_PDFX_PDFX_H

#include "render/press/press.h"
#include "render/renderer/print_run.h"

/* The last second of the year 9999. */
#define LATEST_PDF_DATE INT64_C(253402300799)

typedef struct PdfxSettings {
    const Press *press;
    int64_t date;     /* in seconds since 1970 */
    bool backs_first; /* each back comes before its front, not after it */
    bool full_resolution;
} PdfxSettings;

/* False after reporting errors, and then nothing is written. */
bool pdfx_write(const PrintRun *run, const PdfxSettings *settings, const char *path);

#endif
