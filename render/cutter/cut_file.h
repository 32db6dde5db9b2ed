/* Lines for a cutting machine, as an SVG or a DXF file. They are traced with Cairo, in millimetres
 * from the top left corner of a page, so the code that draws an outline can also cut it. */
#ifndef RENDER_CUTTER_CUT_FILE_H
#define RENDER_CUTTER_CUT_FILE_H

#include "core/os/output.h"
#include "render/base/geometry.h"

typedef struct CutFile CutFile;

/* Each has a colour and a layer of its own, by which a cutter's software tells them apart. */
typedef enum CutKind { CUT_THROUGH, CUT_SCORE, CUT_KINDS } CutKind;

/* Whether the name ends in `.svg` or `.dxf`, which picks the format. */
bool cut_file_has_format(const char *path);

/* False after reporting that a file other than an earlier cut file has this name. */
bool cut_file_may_write(const char *path, Diagnostics *diagnostics);

CutFile *cut_file_new(Size page);
void cut_file_free(CutFile *file);

/* Where to trace lines, arcs and curves. Nothing is stroked: `cut_file_take` keeps the path so far,
 * and clears it. */
cairo_t *cut_file_cairo(CutFile *file);
void cut_file_take(CutFile *file, CutKind kind);

/* A failure is left for the output's commit to report. */
void cut_file_add(const CutFile *file, Output *output, const char *path);

#endif
