/* The print check for colours that a press cannot reach. */
#ifndef RENDER_CHECKS_GAMUT_CHECK_H
#define RENDER_CHECKS_GAMUT_CHECK_H

#include "render/scope/scope.h"

/* For a mark that is about to be added, where the options name a press. */
void inspect_gamut(const ElementScope *scope, const Mark *mark);

#endif
