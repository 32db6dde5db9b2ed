/* A PDF with one card a page, for a shop. */
#ifndef RENDER_EXPORT_CARDS_PDF_H
#define RENDER_EXPORT_CARDS_PDF_H

#include "render/renderer/print_run.h"

/* One face a page, on its part's canvas; where there are backs, each front is followed by its back.
 */
bool cards_pdf(const PrintRun *run, const char *path);

#endif
