#include "render/face/canvas.h"

FaceCanvas canvas_around(Outline outline, double bleed) {
    return (FaceCanvas){.size = {outline.size.width + 2 * bleed, outline.size.height + 2 * bleed},
                        .outline = outline,
                        .bleed = bleed,
                        .trim = {bleed, bleed}};
}

FaceCanvas canvas_for_side(FaceCanvas canvas, Side side) {
    canvas.quarter_turns *= side == SIDE_BACK ? -1 : 1;
    return canvas;
}

Size canvas_margins(const FaceCanvas *canvas) {
    Size card = canvas->outline.size;
    Size inner = canvas->quarter_turns ? (Size){card.height, card.width} : card;
    return (Size){(canvas->size.width - inner.width) / 2, (canvas->size.height - inner.height) / 2};
}

cairo_matrix_t canvas_matrix(const FaceCanvas *canvas, Size surface) {
    Size margins = canvas_margins(canvas);
    int turns = canvas->quarter_turns;
    cairo_matrix_t place = {.xx = !turns,
                            .yx = turns,
                            .xy = -turns,
                            .yy = !turns,
                            .x0 = turns > 0 ? canvas->size.width - margins.width : margins.width,
                            .y0 =
                                turns < 0 ? canvas->size.height - margins.height : margins.height};
    cairo_matrix_t scale;
    cairo_matrix_init_scale(&scale, surface.width / canvas->size.width,
                            surface.height / canvas->size.height);
    cairo_matrix_multiply(&place, &place, &scale);
    return place;
}

static void paint(const FaceCanvas *canvas, const Face *face, cairo_t *cairo, Size surface,
                  bool clipped) {
    cairo_matrix_t matrix = canvas_matrix(canvas, surface);
    set_colour(cairo, WHITE);
    if (!clipped)
        cairo_paint(cairo);
    cairo_transform(cairo, &matrix);
    if (clipped) {
        outline_trace(cairo, canvas->outline, canvas->bleed);
        cairo_clip(cairo);
        cairo_paint(cairo);
    }
    marks_draw(face, 0, face->marks.count, true, cairo);
}

void canvas_paint(const FaceCanvas *canvas, const Face *face, cairo_t *cairo, Size surface) {
    paint(canvas, face, cairo, surface, !outline_is_plain(canvas->outline));
}

/* A shape is cut out afterwards: through a clip, the white would show along a dark card's edge. */
cairo_surface_t *canvas_image(const FaceCanvas *canvas, const Face *face, int width, int height,
                              bool opaque) {
    bool shaped = !outline_is_plain(canvas->outline);
    cairo_surface_t *image = cairo_image_surface_create(
        shaped && !opaque ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cairo = cairo_create(image);
    paint(canvas, face, cairo, (Size){width, height}, false);
    if (shaped) {
        outline_trace(cairo, canvas->outline, canvas->bleed);
        cairo_identity_matrix(cairo);
        cairo_rectangle(cairo, -1, -1, width + 2, height + 2);
        cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_set_operator(cairo, opaque ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_CLEAR);
        set_colour(cairo, WHITE);
        cairo_fill(cairo);
    }
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    return image;
}
