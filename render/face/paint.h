/* Colours and gradients as Cairo's source. */
#ifndef RENDER_FACE_PAINT_H
#define RENDER_FACE_PAINT_H

#include "render/picture/picture.h"

/* A gradient is spread over the box. */
void set_paint(cairo_t *cairo, const Paint *paint, Box box);

uint64_t paint_hash(uint64_t hash, const Paint *paint);

/* Adds a number, or a structure of nothing else, to a hash. */
#define HASH_NUMBERS(hash, numbers) hash_words(hash, &(numbers), sizeof(numbers))
uint64_t hash_words(uint64_t hash, const void *bytes, size_t size);

#endif
