/* `render --as tuckbox`. */
#ifndef TOOLS_PRINT_WRITE_TUCKBOX_H
#define TOOLS_PRINT_WRITE_TUCKBOX_H

#include "tools/print/render_job.h"

extern const Flag tuckbox_flags[];

/* False after telling the user what is wrong with the call. */
bool tuckbox_options_read(const Arguments *arguments, PrintOptions *options);

/* For a run that is open. False after reporting errors. */
bool write_tuckbox(RenderJob *job);

/* Tells what was written, and how large each box is. */
void tuckbox_summary(const RenderJob *job);

#endif
