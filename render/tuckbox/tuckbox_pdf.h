/* Tuck boxes as a PDF to print, cut out and fold. */
#ifndef RENDER_TUCKBOX_TUCKBOX_PDF_H
#define RENDER_TUCKBOX_TUCKBOX_PDF_H

#include "core/os/output.h"
#include "render/tuckbox/net_pages.h"

/* Adds the file to an output that the caller commits. False after reporting errors, or if the
 * output has failed. */
bool tuckbox_pdf(const PrintRun *run, const NetPages *pages, Output *output, const char *path);

#endif
