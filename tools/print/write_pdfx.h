/* `render --as pdfx`. */
#ifndef TOOLS_PRINT_WRITE_PDFX_H
#define TOOLS_PRINT_WRITE_PDFX_H

#include "tools/print/render_job.h"

extern const Flag pdfx_flags[];

/* False after telling the user what is wrong with the call. */
bool pdfx_options_read(const Arguments *arguments, PrintOptions *options);

/* For a run that is open. False after reporting errors. */
bool write_pdfx(RenderJob *job);

#endif
