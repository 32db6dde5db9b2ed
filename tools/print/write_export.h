/* `render` for a shop or an online table. */
#ifndef TOOLS_PRINT_WRITE_EXPORT_H
#define TOOLS_PRINT_WRITE_EXPORT_H

#include "tools/print/render_job.h"

extern const Flag export_flags[];

/* False after telling the user what is wrong with the call. */
bool export_options_read(const Arguments *arguments, PrintOptions *options);

/* For a run that is open. False after reporting errors. */
bool write_export(RenderJob *job);

#endif
