/* Pictures: SVG, PNG, JPEG and WebP files, each checked once and drawn any number of times. In a
 * PDF or SVG art stays vector, and a PDF stores it once. The cache knows every picture, but holds
 * the pixels of only the last few, and reads a file again when it must: so memory does not grow
 * with the deck. */
#ifndef RENDER_PICTURE_PICTURE_H
#define RENDER_PICTURE_PICTURE_H

#include "render/base/geometry.h"
#include "render/bitmap/picture_file.h"
#include "render/font/fonts.h"
#include "schema/layout/layout_value.h"

#include <cairo.h>

/* In a PDF or an SVG, a large bitmap with far more pixels than this is scaled down to it. */
#define PRINT_DPI 300
/* The units of an SVG that is written. Its filters become one pixel for each: about 600 to the
 * inch. */
#define SVG_UNITS_PER_MM 24.0

typedef struct PictureCache PictureCache;
typedef struct Picture Picture;

/* A colour with no alpha is not applied. */
typedef struct Inks {
    Colour current; /* an SVG's `currentColor` */
    Colour tint;    /* replaces every colour */
} Inks;

PictureCache *picture_cache_new(void);
void picture_cache_free(PictureCache *cache);
/* Starts on a project that has just been loaded. Pictures of an earlier one are kept if their files
 * have not changed, and `fonts` must be the same as then. */
void picture_cache_begin(PictureCache *cache, Loader *loader, Fonts *fonts, bool full_resolution);

/* Frees the pixels that it holds. They are read again if they are needed. */
void picture_cache_drop_pixels(PictureCache *cache);

/* For a run that makes each face once, before its first: thumbnails are not kept for a next round.
 */
void picture_cache_expect_one_pass(PictureCache *cache);

/* Whether any SVG that was read holds a bitmap. */
bool picture_cache_has_svg_bitmaps(const PictureCache *cache);
/* Whether an SVG was given up for its time. It is still being drawn somewhere, and would slow the
 * next. */
bool picture_cache_timed_out(const PictureCache *cache);
/* How many pictures were scaled down for a PDF or an SVG. */
size_t picture_cache_scaled(const PictureCache *cache);
/* The work done on pictures since the beginning, less their credit, in the units of limits.h. */
int64_t picture_cache_work(const PictureCache *cache);
/* Past this much, rough drawings leave out what they would have to work for. */
void picture_cache_limit_work(PictureCache *cache, int64_t work);
/* Some damage shows only when a picture is drawn. Once no thread is drawing, this reports it, and
 * gives whether there was none. */
bool picture_cache_report_damage(PictureCache *cache, Span span);

/* The file that a path means: itself, or `icons.svg` for `icons.svg#sun` unless there is a file of
 * that whole name. */
const char *picture_cache_file(PictureCache *cache, Arena *arena, const char *path);
/* The path may name a part of an SVG. NULL with a fault, which is not reported. */
Picture *picture_cache_load(PictureCache *cache, const char *path, PictureFault *fault);
/* Whether it has loaded this path without a fault. */
bool picture_cache_has(PictureCache *cache, const char *path);
/* The faults that show at a glance, for a picture that will not be drawn. */
PictureFault picture_cache_glance(PictureCache *cache, const char *path);
/* Pictures made by the program, under names that no file has. The cache takes over `image`. */
Picture *picture_cache_find(PictureCache *cache, const char *name);
Picture *picture_cache_adopt(PictureCache *cache, const char *name, cairo_surface_t *image);

/* An SVG with some of its colours swapped for others. It belongs to the same cache. */
Picture *picture_recoloured(Picture *svg, ColourSwaps swaps);
/* Whether a swap of this colour would change the SVG. */
bool picture_has_colour(Picture *svg, Colour colour);
/* For a message: "#000000, #ffffff". */
const char *picture_list_colours(Picture *picture, Arena *arena);

/* In pixels, or in an SVG's own units; a photograph's as it is seen upright. */
Size picture_size(const Picture *picture);
/* The path of a bitmap's file; NULL for any other picture. */
const char *picture_bitmap_path(const Picture *picture);
/* What is doubtful about it. */
const PictureFaults *picture_remarks(const Picture *picture);
/* Of its content: it differs between any two pictures that may look different in the same fonts,
 * also between states of one file and between runs. */
uint64_t picture_hash(const Picture *picture);

/* Marks a small image as one that is only drawn to be measured, for which thumbnails will do. With
 * a `stand_in`, which must last as long, bitmaps are not even read but filled in with that. */
void picture_allow_rough(cairo_surface_t *target, const Colour *stand_in);
/* Stretches the picture over the box. Threads may draw on images at the same time. */
void picture_draw(Picture *picture, cairo_t *cairo, Box box, Inks inks);

static inline void set_colour(cairo_t *cairo, Colour colour) {
    cairo_set_source_rgba(cairo, colour.red, colour.green, colour.blue, colour.alpha);
}

#endif
