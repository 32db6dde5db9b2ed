#include "render/face/paint.h"

#include "core/base/hash.h"

#include <math.h>
#include <string.h>

static cairo_pattern_t *gradient_in(const Paint *paint, Box box) {
    double x = box.x + box.width / 2, y = box.y + box.height / 2;
    if (paint->kind == PAINT_LINEAR) {
        double across = cos(paint->angle * G_PI / 180), down = sin(paint->angle * G_PI / 180);
        double reach = (fabs(box.width * across) + fabs(box.height * down)) / 2;
        return cairo_pattern_create_linear(x - across * reach, y - down * reach, x + across * reach,
                                           y + down * reach);
    }
    cairo_pattern_t *pattern = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    cairo_matrix_t to_unit;
    cairo_matrix_init_scale(&to_unit, 2 / fmax(box.width, 0.01), 2 / fmax(box.height, 0.01));
    cairo_matrix_translate(&to_unit, -x, -y);
    cairo_pattern_set_matrix(pattern, &to_unit);
    return pattern;
}

void set_paint(cairo_t *cairo, const Paint *paint, Box box) {
    if (paint->kind == PAINT_SOLID) {
        set_colour(cairo, paint->colour);
        return;
    }
    cairo_pattern_t *pattern = gradient_in(paint, box);
    for (size_t i = 0; i < paint->stop_count; i++) {
        Colour colour = paint->stops[i].colour;
        cairo_pattern_add_color_stop_rgba(pattern, paint->stops[i].place, colour.red, colour.green,
                                          colour.blue, colour.alpha);
    }
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
}

uint64_t hash_words(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, MIN(sizeof word, size - at));
        hash = hash_mix(hash, word);
    }
    return hash;
}

uint64_t paint_hash(uint64_t hash, const Paint *paint) {
    hash = HASH_NUMBERS(hash, paint->kind);
    hash = HASH_NUMBERS(hash, paint->colour);
    hash = HASH_NUMBERS(hash, paint->angle);
    return hash_words(hash, paint->stops, paint->stop_count * sizeof(Stop));
}
