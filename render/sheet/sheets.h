/* Cards on paper, as PDF: sheets for a home printer and scissors, or one card a page for a shop.
 * Each function writes to `path`, and gives false after reporting errors. */
#ifndef RENDER_SHEET_SHEETS_H
#define RENDER_SHEET_SHEETS_H

#include "render/renderer/renderer.h"
#include "render/sheet/imposition.h"

bool sheets_pdf(Renderer *renderer, const PrintList *list, const SheetSettings *settings,
                const char *path);

/* One face a page, with its bleed; with `backs`, each front is followed by its back. */
bool cards_pdf(Renderer *renderer, const PrintList *list, bool backs, const char *path);

bool calibration_pdf(const SheetSettings *settings, Diagnostics *diagnostics, const char *path);

#endif
