/* Makes a face into a stack of opaque forms in inks: drawings, which keep text and vector art, and
 * between them patches for what is see-through. Faces share the forms that they have in common. */
#ifndef RENDER_PDFX_FLATTEN_H
#define RENDER_PDFX_FLATTEN_H

#include "render/face/canvas.h"
#include "render/pdfx/object_file.h"
#include "render/press/press.h"

typedef struct Flattener Flattener;
typedef VECTOR(ObjectId) Forms;

Flattener *flattener_new(ObjectFile *file, const Press *press, bool full_resolution);

/* From the bottom up. Faces share forms only with those of the same `part`, since another has fonts
 * of its own. */
Forms flatten_face(Flattener *flattener, Arena *arena, const Face *face, FaceCanvas canvas,
                   size_t part);

/* Writes the drawings, which had to wait for their fonts, and frees the flattener. Gives NULL, or
 * what went wrong. */
const char *flattener_finish(Flattener *flattener, Arena *arena);
void flattener_discard(Flattener *flattener);

#endif
