/* How each part of a run lies on paper: many cards to a sheet, or many sheets to a piece. */
#ifndef RENDER_SHEET_SHEET_PLAN_H
#define RENDER_SHEET_SHEET_PLAN_H

#include "render/renderer/print_run.h"
#include "render/sheet/tiling.h"

typedef struct SheetPlan {
    bool tiled;
    Imposition cards; /* unless it is tiled */
    Tiling tiling;
    size_t sheets;
    const char *name;     /* for its files: no other part has it, on any file system */
    Outline outline;      /* that is cut */
    const char *cut_file; /* the path of the one for its sheets, or NULL */
} SheetPlan;

/* One for each part of an open run, with only its name and its outline so far. `corners` is the
 * radius for plain rectangles. */
SheetPlan *sheet_plans_begin(const PrintRun *run, double corners);

/* One for each part of an open run; NULL after reporting a part that the paper cannot take. */
SheetPlan *sheets_plan(const PrintRun *run, const SheetSettings *settings);

#endif
