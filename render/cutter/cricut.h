/* Sheets for a Cricut, whose software prints a picture with marks of its own and cuts along the
 * edge of whatever is not clear. So each is a PNG of trimmed cards, with nothing between or around
 * them.
 */
#ifndef RENDER_CUTTER_CRICUT_H
#define RENDER_CUTTER_CRICUT_H

#include "core/os/output.h"
#include "render/sheet/sheet_plan.h"

/* Any less, and neighbours might be cut as one. */
#define LEAST_CRICUT_GAP 1.0

/* One for each part of an open run; NULL after reporting a part that is too large. Of the settings,
 * only the gap and the corners count. */
SheetPlan *cricut_plan(const PrintRun *run, const SheetSettings *settings, double dpi);

/* Of the picture that has so many cards, in millimetres. */
Size cricut_picture_size(const SheetPlan *plan, size_t cards);

/* Adds `NAME-fronts-1.png`, `NAME-backs-1.png` and so on for each part. False after reporting
 * errors, or if the output has failed. */
bool cricut_sheets(const PrintRun *run, const SheetPlan *plans, double dpi, Output *output,
                   const char *folder);

#endif
