/* A text on a face, and how it is drawn. */
#ifndef RENDER_FACE_TEXT_MARK_H
#define RENDER_FACE_TEXT_MARK_H

#include "render/face/face.h"

/* In the mark's own box. `as_outlines` is for a shadow or a mask, whose letters are not to be found
 * by a search of the PDF. */
void text_mark_draw(cairo_t *cairo, const Mark *mark, bool as_outlines);

/* Whether a style gives part of it a colour other than its mark's `fill`. */
bool text_has_own_colours(const TextBlock *text);

typedef VECTOR(Mark) ColourParts;

/* Its letters in order, as a mark for each stretch of one colour, which is that mark's `fill`. They
 * have no inlays. */
ColourParts text_mark_parts(Arena *arena, const Mark *mark);

/* Of what only a text's mark has. */
uint64_t text_mark_hash(uint64_t hash, const Mark *mark);

#endif
