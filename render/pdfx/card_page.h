/* One face on its page, as the flattening sees it. */
#ifndef RENDER_PDFX_CARD_PAGE_H
#define RENDER_PDFX_CARD_PAGE_H

#include "render/face/canvas.h"
#include "render/pdfx/layers.h"

typedef struct CardPage {
    Arena *arena;
    FaceCanvas canvas;
    double bleed;
    FaceLayers layers;
    uint64_t hash; /* of all but the layers */
} CardPage;

/* Where a layer may draw, in millimetres on the page. */
Box card_page_reach(const CardPage *page, const FaceLayer *layer);

/* Turns millimetres on the page into those on the card, and keeps drawing within its shape. */
void card_page_enter(const CardPage *page, cairo_t *cairo);

#endif
