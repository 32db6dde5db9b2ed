/* PNG, JPEG and WebP files, through their own libraries. Pixels come out in sRGB, whatever profile
 * a file has, and are scaled down row by row, so a large picture is never held whole. Safe on any
 * thread.
 */
#ifndef RENDER_BITMAP_BITMAP_H
#define RENDER_BITMAP_BITMAP_H

#include "core/base/buffer.h"

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum BitmapKind { BITMAP_NONE, BITMAP_PNG, BITMAP_JPEG, BITMAP_WEBP } BitmapKind;

typedef enum BitmapColours {
    COLOURS_SRGB,        /* by its profile, or for want of one */
    COLOURS_CONVERTED,   /* from its profile */
    COLOURS_BAD_PROFILE, /* which is passed over */
    COLOURS_BARE_INKS,   /* CMYK with no profile to say how the inks look */
} BitmapColours;

typedef struct BitmapInfo {
    BitmapKind kind;
    int width, height; /* as stored */
    int orientation;   /* as Exif numbers them: 1 is upright */
    bool see_through, is_lossy;
    bool in_inks; /* CMYK */
    BitmapColours colours;
} BitmapInfo;

BitmapKind bitmap_kind(Bytes bytes);

/* Reads all that can be told without the pixels. Gives NULL, or what is wrong, to follow the name.
 */
const char *bitmap_inspect(Arena *arena, Bytes bytes, BitmapInfo *info);
/* A new image of the pixels as they are stored, at most as many as there are. NULL with a fault. */
cairo_surface_t *bitmap_decode(Arena *arena, Bytes bytes, int width, int height,
                               const char **fault);

static inline bool bitmap_lies_on_its_side(const BitmapInfo *info) {
    return info->orientation >= 5;
}
/* From stored pixels to upright ones. */
cairo_matrix_t bitmap_uprighting(const BitmapInfo *info);

/* Of an image's pixels; never 0. */
uint64_t image_hash(cairo_surface_t *image);

/* An opaque image as a JPEG file, at a quality that print does not tell from the original. */
GBytes *jpeg_encode(cairo_surface_t *image);

#endif
