/* From a picture's own colours to sRGB, through Little CMS. The intent is perceptual, as in a
 * browser. */
#ifndef RENDER_BITMAP_COLOUR_PROFILE_H
#define RENDER_BITMAP_COLOUR_PROFILE_H

#include "render/bitmap/bitmap.h"

typedef enum ColourModel { MODEL_RGB, MODEL_GREY, MODEL_CMYK } ColourModel;

/* What a file says of its colours. */
typedef struct SourceColours {
    ColourModel model;
    Bytes profile;        /* ICC; empty if there is none */
    bool profile_is_lost; /* there is one, but too damaged to take out */
} SourceColours;

typedef struct ColourConversion {
    BitmapColours verdict;
    void *transform; /* NULL where there is no profile to go by */
    bool is_shared;
} ColourConversion;

/* An RGB profile from a PNG's `gAMA`, and from its `cHRM` unless `points` is NULL: x and y of
 * white, red, green and blue. Empty if they say no more than "sRGB". */
Bytes profile_from_gamma(Arena *arena, double gamma, const double points[8]);

ColourConversion conversion_begin(const SourceColours *colours);
void conversion_finish(const ColourConversion *conversion);
/* Pixels have four bytes, of which a result's last means nothing. Gives `pixels` or `spare`. */
const unsigned char *conversion_apply(const ColourConversion *conversion,
                                      const unsigned char *pixels, unsigned char *spare,
                                      size_t count);

#endif
