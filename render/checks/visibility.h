/* The print checks for a mask that hides nothing, and for an element of which nothing shows. */
#ifndef RENDER_CHECKS_VISIBILITY_H
#define RENDER_CHECKS_VISIBILITY_H

#include "render/scope/scope.h"

void inspect_mask(const ElementScope *scope, const Face *mask);

/* Once an element is drawn, whose marks begin at number `first`. */
void inspect_visibility(const ElementScope *scope, size_t first);

#endif
