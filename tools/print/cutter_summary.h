/* What `render` says last for a cutting machine: the numbers to type into its software, and the
 * sizes by which to tell that a file came in true to scale. */
#ifndef TOOLS_PRINT_CUTTER_SUMMARY_H
#define TOOLS_PRINT_CUTTER_SUMMARY_H

#include "tools/print/render_job.h"

/* For a job that has written sheets. It says nothing of those that are simply cut by hand. */
void cutter_summary(const RenderJob *job);

#endif
