/* Tells whether a face has changed, without drawing it. */
#include "core/base/hash.h"
#include "render/face/face.h"

#include <string.h>

/* For a number, or a structure of nothing else. */
#define ADD(hash, numbers) add_words(hash, &(numbers), sizeof(numbers))

static void add_words(uint64_t *hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, MIN(sizeof word, size - at));
        *hash = hash_mix(*hash, word);
    }
}

static void add_paint(uint64_t *hash, const Paint *paint) {
    ADD(hash, paint->kind);
    ADD(hash, paint->colour);
    ADD(hash, paint->angle);
    add_words(hash, paint->stops, paint->stop_count * sizeof(Stop));
}

static void add_text(uint64_t *hash, const TextBlock *text) {
    ADD(hash, text->scale);
    ADD(hash, text->top);
    ADD(hash, text->lines);
    VECTOR_EACH (run, text->runs) {
        ADD(hash, run->font_hash);
        add_words(hash, run->glyphs, (size_t)run->glyph_count * sizeof(cairo_glyph_t));
    }
    VECTOR_EACH (inlay, text->inlays) {
        *hash = hash_mix(*hash, picture_hash(inlay->picture));
        ADD(hash, inlay->box);
    }
}

uint64_t face_hash(const Face *face) {
    uint64_t hash = 0;
    ADD(&hash, face->size);
    ADD(&hash, face->outline.shape);
    ADD(&hash, face->outline.corner);
    VECTOR_EACH (mark, face->marks) {
        const double numbers[] = {mark->kind, mark->clips, mark->opacity, mark->radius,
                                  mark->stroke_width};
        ADD(&hash, numbers);
        ADD(&hash, mark->matrix);
        ADD(&hash, mark->size);
        ADD(&hash, mark->dash);
        ADD(&hash, mark->picture_box);
        ADD(&hash, mark->inks);
        add_paint(&hash, &mark->fill);
        add_paint(&hash, &mark->stroke);
        add_words(&hash, mark->points.items, mark->points.count * sizeof(Point));
        hash = hash_mix(hash, mark->picture ? picture_hash(mark->picture) : 0);
        if (mark->text)
            add_text(&hash, mark->text);
    }
    return hash;
}
