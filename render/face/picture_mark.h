/* A picture on a face: what it covers, and how it is drawn. */
#ifndef RENDER_FACE_PICTURE_MARK_H
#define RENDER_FACE_PICTURE_MARK_H

#include "render/face/face.h"

/* In the mark's own box. */
Box picture_mark_area(const Mark *mark);
void picture_mark_draw(cairo_t *cairo, const Mark *mark);

/* Of what only a picture's mark has. */
uint64_t picture_mark_hash(uint64_t hash, const Mark *mark);

#endif
