/* Says where a call gives something else than it seems to ask for, which shows only once the decks
 * are read. */
#ifndef TOOLS_PRINT_SURPRISES_H
#define TOOLS_PRINT_SURPRISES_H

#include "tools/print/render_job.h"

/* Once the product is written. */
void mention_surprises(const RenderJob *job);

#endif
