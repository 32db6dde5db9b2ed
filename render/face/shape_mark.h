/* A rectangle, an ellipse, a line, a polygon, a path or a QR code's squares on a face. All is in
 * the mark's own box. */
#ifndef RENDER_FACE_SHAPE_MARK_H
#define RENDER_FACE_SHAPE_MARK_H

#include "render/face/face.h"

void shape_mark_trace(cairo_t *cairo, const Mark *mark);
void shape_mark_draw(cairo_t *cairo, const Mark *mark);

static inline cairo_fill_rule_t shape_mark_fill_rule(const Mark *mark) {
    return mark->even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING;
}

/* Whether it covers all that it traces, and nothing else. */
bool mark_is_solid_shape(const Mark *mark);

#endif
