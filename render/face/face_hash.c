/* Tells whether a face has changed, without drawing it. */
#include "render/face/face.h"
#include "render/face/paint.h"
#include "render/face/picture_mark.h"
#include "render/face/text_mark.h"

uint64_t face_hash(const Face *face) {
    uint64_t hash = HASH_NUMBERS(0, face->size);
    hash = HASH_NUMBERS(hash, face->outline.shape);
    hash = HASH_NUMBERS(hash, face->outline.corner);
    VECTOR_EACH (mark, face->marks) {
        const double numbers[] = {mark->kind, mark->clips, mark->opacity, mark->stroke_width};
        hash = HASH_NUMBERS(hash, numbers);
        hash = HASH_NUMBERS(hash, mark->matrix);
        hash = HASH_NUMBERS(hash, mark->size);
        hash = HASH_NUMBERS(hash, mark->radii);
        hash = HASH_NUMBERS(hash, mark->dash);
        hash = paint_hash(paint_hash(hash, &mark->fill), &mark->stroke);
        hash = hash_words(hash, mark->points.items, mark->points.count * sizeof(Point));
        if (mark->picture)
            hash = picture_mark_hash(hash, mark);
        if (mark->text)
            hash = text_mark_hash(hash, mark);
    }
    return hash;
}
