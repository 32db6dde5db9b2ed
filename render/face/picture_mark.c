#include "render/face/picture_mark.h"

#include "core/base/hash.h"
#include "render/face/paint.h"
#include "render/picture/picture_spread.h"

Box picture_mark_area(const Mark *mark) {
    return mark->spread ? mark->spread->reach : box_overlap(mark_box(mark), mark->picture_box);
}

void picture_mark_draw(cairo_t *cairo, const Mark *mark) {
    if (mark->spread || radii_largest(mark->radii) > 0 ||
        !box_contains(mark_box(mark), mark->picture_box, LEAST_LENGTH)) {
        trace_rounded(cairo, picture_mark_area(mark), mark->radii);
        cairo_clip(cairo);
    }
    if (mark->spread)
        picture_draw_spread(mark->picture, cairo, mark->picture_box, mark->inks, mark->spread);
    else
        picture_draw(mark->picture, cairo, mark->picture_box, mark->inks);
}

uint64_t picture_mark_hash(uint64_t hash, const Mark *mark) {
    hash = HASH_NUMBERS(hash, mark->picture_box);
    hash = HASH_NUMBERS(hash, mark->inks);
    const PictureSpread *spread = mark->spread;
    if (spread) {
        const double numbers[] = {spread->depth, spread->stretch, spread->streaks};
        hash = HASH_NUMBERS(HASH_NUMBERS(hash, numbers), spread->reach);
        hash = hash_words(hash, spread->rim.items, spread->rim.count * sizeof(Point));
    }
    return hash_mix(hash, picture_hash(mark->picture));
}
