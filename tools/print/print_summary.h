/* What `render` says once it has written: how many cards, how to print them, and for a box which
 * pages hold what. */
#ifndef TOOLS_PRINT_PRINT_SUMMARY_H
#define TOOLS_PRINT_PRINT_SUMMARY_H

#include "render/sheet/sheet_plan.h"
#include "tools/print/print_options.h"

/* `sheets` is NULL for any other product. */
void print_summary(const PrintRun *run, const PrintOptions *options, const SheetPlan *sheets);

#endif
