/* The cut files that go with sheets of cards: one for each part, with the cuts of a whole sheet.
 * It serves a last sheet that is not full as well, and so the cuts always lie in the middle of the
 * page, where a cutter's software can put them back. Tiles have none. */
#ifndef RENDER_CUTTER_SHEET_CUTS_H
#define RENDER_CUTTER_SHEET_CUTS_H

#include "core/os/output.h"
#include "render/sheet/sheet_plan.h"

/* Gives each plan its `cut_file`: `path` itself for a run of one part, and else `path` with the
 * part's name before its ending. False after reporting a name that may not be written to. */
bool sheet_cuts_name(const PrintRun *run, SheetPlan *plans, const char *path);

void sheet_cuts_add(const SheetPlan *plan, Output *output);

/* The width and height of all the cuts together. */
Size sheet_cuts_extent(const SheetPlan *plan);

#endif
