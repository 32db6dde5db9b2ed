/* Copies opaque drawings out of a PDF that Cairo has made, and turns their colours, gradients and
 * pictures into inks on the way. Paths and fonts stay as they are. */
#ifndef RENDER_PDFX_SEPARATION_H
#define RENDER_PDFX_SEPARATION_H

#include "render/pdfx/inking.h"

#include <qpdf/qpdf-c.h>

/* A page of Cairo's, which becomes the form of this number. */
typedef struct Drawing {
    ObjectId form;
    Inking inking;
} Drawing;

/* There is one drawing for each page of `source`. Gives NULL, or what went wrong. */
const char *separate_drawings(qpdf_data source, const Drawing *drawings, size_t count,
                              const Press *press, ObjectFile *file);

#endif
