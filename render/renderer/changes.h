/* Which cards need printing again. Cards are compared by how they look, so a new layout, picture or
 * option counts as a change, and a field that is not printed, an id or a new order does not. */
#ifndef RENDER_RENDERER_CHANGES_H
#define RENDER_RENDERER_CHANGES_H

#include "render/renderer/renderer.h"

/* Takes from the items of `now` every copy that `before` prints just the same. A card that either
 * renderer cannot make counts as changed. */
void keep_changed(Renderer *now, Renderer *before, bool backs, PrintList *list);

#endif
