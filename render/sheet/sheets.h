/* Cards on paper, as PDF: sheets for a home printer and scissors.
 * Each function writes to `path`, and gives false after reporting errors. */
#ifndef RENDER_SHEET_SHEETS_H
#define RENDER_SHEET_SHEETS_H

#include "core/os/output.h"
#include "render/sheet/sheet_plan.h"

/* Each part starts a sheet. Where any is printed on both sides, all sheets take two pages,
 * unless the run is of backs only. The caller commits the output. */
bool sheets_pdf(const PrintRun *run, const SheetPlan *plans, Output *output, const char *path);

bool calibration_pdf(const SheetSettings *settings, Diagnostics *diagnostics, const char *path);

#endif
