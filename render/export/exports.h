/* Cards as files in a folder: a picture of each face. Files are
 * added to an output that the caller commits. Each function gives false after reporting errors,
 * or when the output has failed. */
#ifndef RENDER_EXPORT_EXPORTS_H
#define RENDER_EXPORT_EXPORTS_H

#include "core/os/output.h"
#include "render/renderer/print_run.h"

typedef struct Export {
    const PrintRun *run;
    double dpi;
    const char *folder;
    Output *output;
    Arena *arena;
} Export;

/* `ID-front.png` and `ID-back.png` on each part's canvas, and `quantities.csv` to list them. */
bool export_png(const Export *export);

/* The same as JPEG, and as SVG. */
bool export_jpeg(const Export *export);
bool export_svg(const Export *export);

/* Whether a picture of this size keeps within the limits. `what` is "card" or "sheet". */
bool has_few_enough_pixels(const PrintRun *run, const PrintedPart *printed, const char *what,
                           Size size, double dpi);

#endif
