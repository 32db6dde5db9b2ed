/* Where to cut and fold a tuck box: lines on its page for a knife, or a file for a machine. */
#ifndef RENDER_TUCKBOX_NET_MARKS_H
#define RENDER_TUCKBOX_NET_MARKS_H

#include "core/os/output.h"
#include "render/tuckbox/net_pages.h"

/* Solid lines to cut and dashed ones to fold, in the net's millimetres. They lie on what is thrown
 * away, but for the slits and, with MARKS_LINES, the folds. */
void net_marks_under_art(cairo_t *cairo, const NetPage *page);
void net_marks_over_art(cairo_t *cairo, const NetPage *page);

/* For a page that names a cut file. A failure is left for the output's commit to report. */
void net_cuts_add(const NetPage *page, Output *output);

#endif
