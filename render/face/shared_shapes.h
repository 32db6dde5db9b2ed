/* A frame or an ornament that many cards have alike is stored in a PDF once, as a form. Most of
 * Cairo's time for a shape goes into spelling out its numbers, and a form's place takes just six.
 */
#ifndef RENDER_FACE_SHARED_SHAPES_H
#define RENDER_FACE_SHARED_SHAPES_H

#include "render/face/face.h"

/* For a PDF on which faces are drawn at their true size, by one thread. */
void shared_shapes_allow(cairo_t *cairo);

/* Draws a shape in the card's millimetres, unless it is better drawn directly. */
bool shared_shape_draw(cairo_t *cairo, const Mark *mark);

#endif
