/* An element's `shadow` and `mask`: the marks that stand before its own. */
#ifndef RENDER_COMPOSE_EFFECTS_H
#define RENDER_COMPOSE_EFFECTS_H

#include "render/scope/scope.h"

/* Gives the number of the shadow's mark, or NOT_FOUND if there is none. */
size_t shadow_begin(ElementScope *scope);
/* Lets all the marks since then cast it. */
void shadow_end(const ElementScope *scope, size_t number);

/* Whether it has begun a group, which `mask_end` must then end. */
bool mask_begin(ElementScope *scope);
void mask_end(const ElementScope *scope);

#endif
