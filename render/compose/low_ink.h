/* Draft printing. Large areas turn pale and keep their colour in a rim, large pictures fade, and
 * what was light against them turns dark, so that the cards still play. */
#ifndef RENDER_COMPOSE_LOW_INK_H
#define RENDER_COMPOSE_LOW_INK_H

#include "render/scope/scope.h"

/* Changes a mark that is about to be added to the scope's face. */
void save_ink(const ElementScope *scope, Mark *mark);

#endif
