/* Pictures: SVG, PNG and JPEG files, each read once into a cache and drawn any number of times.
 * In a PDF or SVG art stays vector, and a PDF stores it once. */
#ifndef RENDER_PICTURE_PICTURE_H
#define RENDER_PICTURE_PICTURE_H

#include "schema/files/loader.h"
#include "schema/layout/layout_value.h"

#include <cairo.h>

/* Anything thinner than this, in the drawing's units, is not drawn. */
#define LEAST_LENGTH 0.001

typedef struct PictureCache PictureCache;
typedef struct Picture Picture;

/* A colour with no alpha is not applied. */
typedef struct Inks {
    Colour current; /* an SVG's `currentColor` */
    Colour tint;    /* replaces every colour */
} Inks;

/* Why a picture cannot be drawn. */
typedef struct PictureFault {
    const Code *code; /* NULL for none */
    const char *message;
} PictureFault;

PictureCache *picture_cache_new(Loader *loader);
void picture_cache_free(PictureCache *cache);

/* Whether any PNG or JPEG was read. */
bool picture_cache_has_bitmaps(const PictureCache *cache);

/* The work done on pictures so far, in the units of limits.h. */
size_t picture_cache_work(const PictureCache *cache);

/* NULL with a fault, which is not reported. */
Picture *picture_cache_load(PictureCache *cache, const char *path, PictureFault *fault);

/* Pictures made by the program, under names that no file has. The cache takes over `image`. */
Picture *picture_cache_find(PictureCache *cache, const char *name);
Picture *picture_cache_adopt(PictureCache *cache, const char *name, cairo_surface_t *image);

/* In pixels, or in an SVG's own units; a photograph's as it is seen upright. */
Size picture_size(const Picture *picture);

/* The path of a PNG or JPEG file; NULL for any other picture. */
const char *picture_bitmap_path(const Picture *picture);

/* Stretches the picture over the box. Threads may draw on images at the same time. */
void picture_draw(Picture *picture, cairo_t *cairo, Box box, Inks inks);

static inline void set_colour(cairo_t *cairo, Colour colour) {
    cairo_set_source_rgba(cairo, colour.red, colour.green, colour.blue, colour.alpha);
}

#endif
