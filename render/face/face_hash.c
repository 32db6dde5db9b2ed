/* Tells whether a face has changed, without drawing it. */
#include "core/base/hash.h"
#include "render/face/face.h"
#include "render/face/paint.h"
#include "render/face/picture_mark.h"
#include "render/face/shadow.h"
#include "render/face/text_mark.h"

static uint64_t mark_hash(uint64_t hash, const Mark *mark) {
    const double numbers[] = {mark->kind, mark->clips, mark->even_odd, mark->opacity,
                              mark->stroke_width};
    hash = HASH_NUMBERS(hash, numbers);
    hash = HASH_NUMBERS(hash, mark->matrix);
    hash = HASH_NUMBERS(hash, mark->size);
    hash = HASH_NUMBERS(hash, mark->radii);
    hash = HASH_NUMBERS(hash, mark->dash);
    hash = paint_hash(paint_hash(hash, &mark->fill), &mark->stroke);
    hash = hash_words(hash, mark->points.items, mark->points.count * sizeof(Point));
    VECTOR_EACH (step, mark->path)
        hash = HASH_NUMBERS(hash_mix(hash, step->kind), step->points);
    if (mark->shadow)
        hash = shadow_hash(hash, mark->shadow);
    if (mark->mask)
        hash = hash_mix(hash, marks_hash(0, mark->mask->marks.items, mark->mask->marks.count));
    if (mark->picture)
        hash = picture_mark_hash(hash, mark);
    return mark->text ? text_mark_hash(hash, mark) : hash;
}

uint64_t marks_hash(uint64_t hash, const Mark *marks, size_t count) {
    for (size_t i = 0; i < count; i++)
        hash = mark_hash(hash, &marks[i]);
    return hash;
}

uint64_t face_hash(const Face *face) {
    uint64_t hash = HASH_NUMBERS(0, face->size);
    hash = HASH_NUMBERS(hash, face->outline.shape);
    hash = HASH_NUMBERS(hash, face->outline.corner);
    return marks_hash(hash, face->marks.items, face->marks.count);
}
