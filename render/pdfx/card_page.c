#include "render/pdfx/card_page.h"

Box card_page_reach(const CardPage *page, const FaceLayer *layer) {
    Size size = page->canvas.size;
    cairo_matrix_t matrix = canvas_matrix(&page->canvas, size);
    return box_overlap(box_transform(layer->reach, &matrix), (Box){0, 0, size.width, size.height});
}

void card_page_enter(const CardPage *page, cairo_t *cairo) {
    cairo_matrix_t matrix = canvas_matrix(&page->canvas, page->canvas.size);
    cairo_transform(cairo, &matrix);
    if (outline_is_plain(page->canvas.outline))
        return;
    outline_trace(cairo, page->canvas.outline, page->bleed);
    cairo_clip(cairo);
}
