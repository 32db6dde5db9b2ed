/* A patch stands in for see-through layers: an opaque picture of them and of what lies beneath,
 * behind a stencil that shows only the pixels which they touch. All around it, and on top of it,
 * text and art stay as they are. */
#ifndef RENDER_PDFX_PATCH_H
#define RENDER_PDFX_PATCH_H

#include "render/pdfx/card_page.h"
#include "render/pdfx/inking.h"

typedef struct Patch {
    const CardPage *page;
    size_t first, end; /* of its layers */
    Box area;          /* in millimetres on the page; it may be empty */
    double scale;      /* pixels to a millimetre */
    uint64_t hash;     /* of all that shows in it */
} Patch;

Patch patch_plan(const CardPage *page, size_t first, size_t end, bool full_resolution);

/* Whether all that its layers cover has one colour, so that they can be mixed with that instead. */
bool patch_lies_on_one_colour(const Patch *patch, Rgb *colour);

/* Gives a form that paints it on the page. */
ObjectId patch_add(const Patch *patch, const Press *press, ObjectFile *file);

#endif
