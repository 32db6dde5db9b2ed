/* What a picture holds, for the files that read and draw them. */
#ifndef RENDER_PICTURE_PICTURE_FILE_H
#define RENDER_PICTURE_PICTURE_FILE_H

#include "core/os/threads.h"
#include "render/picture/picture.h"

#include <librsvg/rsvg.h>
#include <stdatomic.h>

struct Picture {
    PictureCache *cache;
    const char *path;
    Bytes bytes;
    PictureFault fault;
    Size size;
    Mutex lock; /* held while it is drawn from its source */

    RsvgHandle *svg;
    bool has_current_colour;
    bool has_effects; /* filters and masks, which are drawn as pixels */

    int orientation;       /* of a JPEG, as Exif numbers them */
    cairo_surface_t *made; /* by the program, in place of a file */
};

struct PictureCache {
    Loader *loader;
    GHashTable *pictures; /* by path */
    /* Decoded and ready-drawn pictures by name, forgotten when they take too much memory. */
    Mutex lock;
    GHashTable *surfaces;
    size_t surface_bytes;
    atomic_size_t work;
    bool has_bitmaps;
    int svg_depth; /* SVGs that are being opened, one within another */
};

/* Gives NULL, or why the file cannot be read. */
const char *picture_cache_read(PictureCache *cache, const char *path, Bytes *bytes);

/* A new reference to a kept surface, or NULL. */
cairo_surface_t *picture_cache_recall(PictureCache *cache, const char *name);
void picture_cache_keep(PictureCache *cache, const char *name, cairo_surface_t *surface);

/* `image/png`, `image/jpeg`, or NULL. */
const char *bitmap_type(Bytes bytes);

/* Each sets the picture's size or its fault. */
void bitmap_open(Picture *picture);
void svg_open(Picture *picture);

/* Each draws at the picture's own size. */
void bitmap_draw(Picture *picture, cairo_t *cairo);
void svg_draw(Picture *picture, cairo_t *cairo, Colour current);

void picture_fail(Picture *picture, const Code *code, const char *format, ...) PRINTF_LIKE(3, 4);

/* Counts the work of reading or drawing the picture from its source once. */
void picture_spend(const Picture *picture);

#endif
