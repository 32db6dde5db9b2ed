/* What `render` says last for a cutting machine: the numbers to type into its software, and the
 * sizes by which to tell that a file came in true to scale. */
#ifndef TOOLS_PRINT_CUTTER_SUMMARY_H
#define TOOLS_PRINT_CUTTER_SUMMARY_H

#include "tools/print/render_job.h"

/* For a job that has written sheets. It says nothing of those that are simply cut by hand. */
void cutter_summary(const RenderJob *job);

/* Lines of that summary, which a tuck box's has too. */
void print_silhouette_settings(const SheetSettings *settings, bool has_cut_file);
void print_cut_size(Arena *arena, const char *name, Size size);

#endif
