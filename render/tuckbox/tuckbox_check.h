/* The print checks on a deck's `tuckbox`, for `check`. */
#ifndef RENDER_TUCKBOX_TUCKBOX_CHECK_H
#define RENDER_TUCKBOX_TUCKBOX_CHECK_H

#include "render/renderer/renderer.h"

/* Makes the panels of each box that would have this part's look, and draws none. A deck with no
 * `tuckbox` is passed over. */
void tuckbox_check(Loader *loader, const Project *project, const BoxPart *part, Renderer *renderer);

#endif
