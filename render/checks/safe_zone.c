#include "render/checks/safe_zone.h"

#include <math.h>

static double depth_in_rectangle(const Mark *mark, Size card) {
    Box ink = box_transform(text_ink(mark->text), &mark->matrix);
    return ink.width == 0 ? INFINITY
                          : fmin(fmin(ink.x, card.width - ink.x - ink.width),
                                 fmin(ink.y, card.height - ink.y - ink.height));
}

static double glyph_depth(cairo_t *cairo, const cairo_glyph_t *glyph, Outline outline,
                          const cairo_matrix_t *to_card) {
    cairo_new_path(cairo);
    cairo_glyph_path(cairo, glyph, 1);
    cairo_path_t *path = cairo_copy_path_flat(cairo);
    double depth = INFINITY;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        if (path->data[i].header.type != CAIRO_PATH_LINE_TO)
            continue;
        Point point = {path->data[i + 1].point.x, path->data[i + 1].point.y};
        cairo_matrix_transform_point(to_card, &point.x, &point.y);
        depth = fmin(depth, outline_depth(outline, point));
    }
    cairo_path_destroy(path);
    return depth;
}

/* A box around the text would pass a curved cut long before the letters do. Only a letter whose own
 * box comes nearer than `depth` is traced. */
static double depth_of_letters(const Mark *mark, Outline outline, double depth) {
    const TextBlock *text = mark->text;
    cairo_matrix_t to_card = {text->scale, 0, 0, text->scale, 0, text->top};
    cairo_matrix_multiply(&to_card, &to_card, &mark->matrix);
    VECTOR_EACH (inlay, text->inlays)
        depth = fmin(depth, outline_box_depth(outline, inlay->box, &to_card));
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cairo = cairo_create(surface);
    VECTOR_EACH (run, text->runs) {
        cairo_set_scaled_font(cairo, run->font);
        for (const cairo_glyph_t *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count;
             glyph++) {
            cairo_text_extents_t ink;
            cairo_scaled_font_glyph_extents(run->font, glyph, 1, &ink);
            Box box = {glyph->x + ink.x_bearing, glyph->y + ink.y_bearing, ink.width, ink.height};
            if (outline_box_depth(outline, box, &to_card) < depth)
                depth = fmin(depth, glyph_depth(cairo, glyph, outline, &to_card));
        }
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return depth;
}

double text_depth(const Mark *mark, Outline outline, double enough) {
    if (outline_box_depth(outline, mark_bounds(mark), &(cairo_matrix_t){.xx = 1, .yy = 1}) >=
        enough)
        return enough;
    return outline_is_plain(outline) ? depth_in_rectangle(mark, outline.size)
                                     : depth_of_letters(mark, outline, enough);
}
