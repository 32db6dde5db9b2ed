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
} SheetPlan;

/* One for each part of an open run; NULL after reporting a part that the paper cannot take. */
const SheetPlan *sheets_plan(const PrintRun *run, const SheetSettings *settings);

#endif
