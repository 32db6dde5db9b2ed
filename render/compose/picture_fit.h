/* Where a picture lies in its element's box, and how it goes on from there: `fit`, `focus`, `tile`
 * and `extend`. */
#ifndef RENDER_COMPOSE_PICTURE_FIT_H
#define RENDER_COMPOSE_PICTURE_FIT_H

#include "render/scope/scope.h"

/* Sets the `picture_box` and `spread` of a mark that has its picture. False after an error. */
bool fit_picture(const ElementScope *scope, Mark *mark);

#endif
