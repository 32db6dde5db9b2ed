#include "render/face/picture_mark.h"

#include "core/base/hash.h"
#include "render/face/paint.h"

Box picture_mark_area(const Mark *mark) {
    return box_overlap(mark_box(mark), mark->picture_box);
}

void picture_mark_draw(cairo_t *cairo, const Mark *mark) {
    if (radii_largest(mark->radii) > 0 ||
        !box_contains(mark_box(mark), mark->picture_box, LEAST_LENGTH)) {
        trace_rounded(cairo, box_overlap(mark_box(mark), mark->picture_box), mark->radii);
        cairo_clip(cairo);
    }
    picture_draw(mark->picture, cairo, mark->picture_box, mark->inks);
}

uint64_t picture_mark_hash(uint64_t hash, const Mark *mark) {
    hash = HASH_NUMBERS(hash, mark->picture_box);
    hash = HASH_NUMBERS(hash, mark->inks);
    return hash_mix(hash, picture_hash(mark->picture));
}
