/* What a picture and its cache hold, for the files that read and draw them. */
#ifndef RENDER_PICTURE_PICTURE_STATE_H
#define RENDER_PICTURE_PICTURE_STATE_H

#include "core/os/threads/threads.h"
#include "render/base/lru_cache.h"
#include "render/base/stamps.h"
#include "render/picture/picture.h"
#include "render/svg/svg.h"

#include <stdatomic.h>

struct Picture {
    PictureCache *cache;
    Arena *arena;
    const char *path;
    uint64_t serial, generation; /* the latter: the cache's, when the files were last looked at */
    uint64_t hash;
    Stamps files;
    PictureFault fault;
    PictureFaults remarks;
    Size size;
    size_t work; /* of one drawing from the source */

    Mutex lock; /* held while it is drawn from its source; guards `arena` and the next three */
    const char *damage; /* found in drawing */
    bool was_scaled;
    size_t free_pixels; /* that it may decode for no work */

    BitmapInfo bitmap; /* of no kind for the others */
    bool is_svg, has_current_colour, has_effects, has_text, is_flattened, repeats_gradient;
    bool has_bitmaps; /* within the SVG */
    size_t elements;  /* that the SVG draws, a long one counting as several */
    SvgChoice choice;
    SvgPalette *palette;   /* NULL until it is asked for */
    size_t memory;         /* of the SVG once parsed */
    cairo_surface_t *made; /* by the program, in place of a file */
};

/* What a drawing is for. Each has its own memory, so that none drives out another's, and so that
 * only the thread which writes a PDF touches what goes into it. */
typedef enum Purpose { FOR_MEASURING, FOR_PIXELS, FOR_DOCUMENT, PURPOSE_COUNT } Purpose;

struct PictureCache {
    Loader *loader;
    Fonts *fonts;
    bool full_resolution;
    uint64_t generation;
    GHashTable *pictures; /* by their files' identities; it owns them */
    GHashTable *by_name;  /* as they were asked for since the beginning */
    LruCache *surfaces[PURPOSE_COUNT];
    LruCache *parsed_svgs;
    atomic_llong work;
    int64_t most_work;
    size_t credited;
    double uncounted_seconds;
    atomic_size_t scaled;
    bool has_svg_bitmaps, timed_out;
};

/* Each sets the picture's size or its fault. */
void picture_open_bitmap(Picture *picture, Bytes bytes);
void picture_open_svg(Picture *picture, Bytes bytes);

/* Each draws at the picture's own size, and wants its lock held. `dots` is how many pixels are
 * worth having for one unit of the device. */
void picture_draw_bitmap(Picture *picture, cairo_t *cairo, Purpose purpose, double dots);
void picture_draw_svg(Picture *picture, cairo_t *cairo, Colour current);

Purpose picture_purpose(cairo_t *cairo);
/* The `extent` of the picture under `matrix`, as a new image for this thread to read. */
cairo_surface_t *picture_pixels(Picture *picture, Inks inks, const cairo_matrix_t *matrix,
                                Box extent, Purpose purpose);
/* As picture_draw, for one of many copies: an SVG file then stores it once too, if it can. */
void picture_draw_copy(Picture *picture, cairo_t *cairo, Box box, Inks inks);
/* Fills the box, if this is a bitmap and the target has a stand-in for those. */
bool picture_draw_stand_in(const Picture *picture, cairo_t *cairo, Box box);
/* What is drawn between them takes the tint, if there is one. */
void tint_begin(cairo_t *cairo, Colour tint);
void tint_end(cairo_t *cairo, Colour tint);

/* The file's bytes once more, for drawing. False after noting the damage. */
bool picture_read_again(Picture *picture, Arena *arena, Bytes *bytes);
/* The path is put before `what`. */
void picture_note_damage(Picture *picture, const char *what);
void picture_keep_image(const Picture *picture, Purpose purpose, const char *name,
                        cairo_surface_t *image, size_t more_bytes);

#endif
