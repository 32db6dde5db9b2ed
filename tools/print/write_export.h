/* `render` for a shop or an online table. */
#ifndef TOOLS_PRINT_WRITE_EXPORT_H
#define TOOLS_PRINT_WRITE_EXPORT_H

#include "tools/print/render_job.h"

extern const Flag export_flags[];

/* False after telling the user what is wrong with the call. */
bool export_options_read(const Arguments *arguments, PrintOptions *options);

/* Gives each part of an open run the canvas that `--shop` or `--corners` asks for. It is for the
 * products that have one face to a page or a file, before any face is made. */
void export_set_canvases(RenderJob *job);

/* For a run that is open. False after reporting errors. */
bool write_export(RenderJob *job);

#endif
