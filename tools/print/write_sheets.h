/* `render` for a home printer, and for a cutting machine. */
#ifndef TOOLS_PRINT_WRITE_SHEETS_H
#define TOOLS_PRINT_WRITE_SHEETS_H

#include "tools/print/render_job.h"

extern const Flag sheets_flags[];

/* False after telling the user what is wrong with the call. */
bool sheets_options_read(const Arguments *arguments, PrintOptions *options);

/* For a run that is open. False after reporting errors. */
bool write_sheets(RenderJob *job);

#endif
