/* How the colours of a drawing become inks. Shapes, gradients and pixels all go through here, so
 * one colour gets the same inks in each, and no step shows where they meet. */
#ifndef RENDER_PDFX_INKING_H
#define RENDER_PDFX_INKING_H

#include "render/pdfx/object_file.h"
#include "render/press/press.h"

/* All zeroes is plain. It has no padding, so its bytes are a name. */
typedef struct Inking {
    /* Every colour is first mixed with this one, by its alpha. That is how something opaque looks
     * when it fades into a flat background, or when it is tinted. */
    Colour veil;
    uint32_t is_fine;   /* as `press_fine_inks` has it */
    uint32_t is_unseen; /* nothing is painted: it is text that is there only to be found */
} Inking;

Cmyk inking_apply(const Inking *inking, const Press *press, Rgb colour);

/* Set in a pixel whose inks are fine, whatever the inking says. */
#define FINE_PIXEL (UINT32_C(1) << 24)

typedef struct InkImage {
    int width, height;
    /* Fills a row with colours, each perhaps with FINE_PIXEL. */
    void (*read_row)(const void *source, int y, Rgb *row);
    const void *source;
    const char *entries; /* further ones for its dictionary */
} InkImage;

/* Stores it without loss, since the errors of a JPEG would break the ink limit. */
ObjectId inking_add_image(const Inking *inking, const Press *press, ObjectFile *file,
                          const InkImage *image);

#endif
