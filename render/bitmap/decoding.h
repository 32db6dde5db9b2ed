/* What the decoders share. Each fills in the header, and then hands over rows of
 * four bytes a pixel: red, green, blue and alpha, or the four inks. */
#ifndef RENDER_BITMAP_DECODING_H
#define RENDER_BITMAP_DECODING_H

#include "render/bitmap/bitmap.h"
#include "render/bitmap/colour_profile.h"

#include <setjmp.h>

typedef struct Decoding {
    Arena *arena; /* freed afterwards */
    Bytes bytes;
    BitmapInfo info;
    SourceColours colours;
    int width, height; /* wanted; 0 to stop after the header */
    jmp_buf on_fault;
    char fault[256];
    struct Resampler *resampler;
} Decoding;

/* Each sets `fault` if it fails. */
void png_decode(Decoding *decoding);
void jpeg_decode(Decoding *decoding);
void webp_decode(Decoding *decoding);

/* Sets `fault`, and jumps to `on_fault`. */
_Noreturn void decoding_fail(Decoding *decoding, const char *damage);
/* For a decoder that has the size. Fails if that is past the limit. */
void decoding_set_size(Decoding *decoding, uint32_t width, uint32_t height);
/* Exif data, from its TIFF header on. */
void decoding_read_exif(Decoding *decoding, const unsigned char *data, size_t size);

/* So many rows are to come, which may be fewer than the file's. */
void decoding_begin_rows(Decoding *decoding, int width, int height);
void decoding_add_row(Decoding *decoding, const unsigned char *row);
/* The image, or NULL after a fault. */
cairo_surface_t *decoding_finish_rows(Decoding *decoding);

#endif
