/* Which cards need printing again. Cards are compared by how they look, so a new layout, picture or
 * option counts as a change, and a field that is not printed, an id or a new order does not. */
#ifndef RENDER_RENDERER_CHANGES_H
#define RENDER_RENDERER_CHANGES_H

#include "render/renderer/renderer.h"

/* Takes from the picks of `now` every copy that `before` prints just the same. A card that either
 * press cannot make counts as changed. */
void keep_changed(Press *now, Press *before, bool backs, Picks *picks);

#endif
