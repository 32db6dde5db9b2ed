/* Which cards need printing again. Cards are compared by how they look, so a new layout, picture or
 * option counts as a change, and a field that is not printed, an id or a new order does not. */
#ifndef RENDER_RENDERER_CHANGES_H
#define RENDER_RENDERER_CHANGES_H

#include "render/renderer/print_run.h"

/* Takes from an open run every copy that the same choice from `before` prints just the same. A card
 * that cannot be made counts as changed. The run's project is drawn anew through `present`, as it
 * is written and with no stamp. False if `earlier` has been told of faults in the layouts. */
bool keep_changed(PrintRun *run, Loader *present, const Project *before, Loader *earlier,
                  const PrintChoice *choice);

#endif
