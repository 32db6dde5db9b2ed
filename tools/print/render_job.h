/* One call of `render`, as the code that writes a product sees it. */
#ifndef TOOLS_PRINT_RENDER_JOB_H
#define TOOLS_PRINT_RENDER_JOB_H

#include "render/sheet/sheet_plan.h"
#include "render/tuckbox/net_pages.h"
#include "tools/print/print_options.h"

typedef struct RenderJob {
    const Arguments *arguments;
    Arena *arena;
    PrintOptions options;
    Loader *loader;
    const Project *project;
    PrintChoice choice;
    PrintRun run;
    const char *advice;      /* sentences for the end of the summary, or NULL */
    const SheetPlan *sheets; /* NULL for any other product */
    NetPages tuckboxes;
} RenderJob;

#endif
