/* Puts a face's marks on a Cairo surface of any kind. */
#include "render/base/limits.h"
#include "render/face/face.h"

#include <math.h>

static cairo_pattern_t *gradient_in(const Paint *paint, Box box) {
    double x = box.x + box.width / 2, y = box.y + box.height / 2;
    if (paint->kind == PAINT_LINEAR) {
        double across = cos(paint->angle * G_PI / 180), down = sin(paint->angle * G_PI / 180);
        double reach = (fabs(box.width * across) + fabs(box.height * down)) / 2;
        return cairo_pattern_create_linear(x - across * reach, y - down * reach, x + across * reach,
                                           y + down * reach);
    }
    cairo_pattern_t *pattern = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    cairo_matrix_t to_unit;
    cairo_matrix_init_scale(&to_unit, 2 / fmax(box.width, 0.01), 2 / fmax(box.height, 0.01));
    cairo_matrix_translate(&to_unit, -x, -y);
    cairo_pattern_set_matrix(pattern, &to_unit);
    return pattern;
}

static void set_paint(cairo_t *cairo, const Paint *paint, Box box) {
    if (paint->kind == PAINT_SOLID) {
        set_colour(cairo, paint->colour);
        return;
    }
    cairo_pattern_t *pattern = gradient_in(paint, box);
    for (size_t i = 0; i < paint->stop_count; i++) {
        Colour colour = paint->stops[i].colour;
        cairo_pattern_add_color_stop_rgba(pattern, paint->stops[i].place, colour.red, colour.green,
                                          colour.blue, colour.alpha);
    }
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
}

static void trace_ellipse(cairo_t *cairo, Size size) {
    if (size.width < LEAST_LENGTH || size.height < LEAST_LENGTH)
        return;
    cairo_save(cairo);
    cairo_scale(cairo, size.width / 2, size.height / 2);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, 1, 1, 1, 0, 2 * G_PI);
    cairo_close_path(cairo);
    cairo_restore(cairo);
}

static Box box_of(const Mark *mark) {
    return (Box){0, 0, mark->size.width, mark->size.height};
}

static void trace_shape(cairo_t *cairo, const Mark *mark) {
    const Point *points = mark->points.items;
    if (mark->kind == MARK_RECT) {
        trace_rect(cairo, box_of(mark), mark->radius);
    } else if (mark->kind == MARK_ELLIPSE) {
        trace_ellipse(cairo, mark->size);
    } else if (mark->kind == MARK_SQUARES) {
        for (size_t i = 0; i + 1 < mark->points.count; i += 2)
            cairo_rectangle(cairo, points[i].x, points[i].y, points[i + 1].x - points[i].x,
                            points[i + 1].y - points[i].y);
    } else {
        VECTOR_EACH (point, mark->points)
            cairo_line_to(cairo, point->x, point->y);
        if (mark->kind == MARK_POLYGON)
            cairo_close_path(cairo);
    }
}

/* Dashes by the tens of thousands cannot be seen, and would take long to draw. */
static bool is_dashed(const Mark *mark) {
    const double most_dashes = 20000;
    double length = mark->points.count > 0 ? 0 : 2 * (mark->size.width + mark->size.height);
    for (size_t i = 1; i < mark->points.count; i++) {
        Point from = mark->points.items[i - 1], to = mark->points.items[i];
        length += hypot(to.x - from.x, to.y - from.y);
    }
    return length < most_dashes * (mark->dash.width + mark->dash.height);
}

static void draw_shape(cairo_t *cairo, const Mark *mark) {
    trace_shape(cairo, mark);
    if (mark->fill.colour.alpha > 0) {
        set_paint(cairo, &mark->fill, box_of(mark));
        cairo_fill_preserve(cairo);
    }
    if (mark->stroke.colour.alpha > 0 && mark->stroke_width > 0) {
        set_paint(cairo, &mark->stroke, box_of(mark));
        cairo_set_line_width(cairo, mark->stroke_width);
        if (is_dashed(mark))
            cairo_set_dash(cairo, (double[]){mark->dash.width, mark->dash.height}, 2, 0);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static void draw_picture(cairo_t *cairo, const Mark *mark) {
    if (mark->radius > 0 || !box_contains(box_of(mark), mark->picture_box, LEAST_LENGTH)) {
        trace_rect(cairo, box_overlap(box_of(mark), mark->picture_box), mark->radius);
        cairo_clip(cairo);
    }
    picture_draw(mark->picture, cairo, mark->picture_box, mark->inks);
}

static void draw_text(cairo_t *cairo, const Mark *mark) {
    const TextBlock *text = mark->text;
    cairo_translate(cairo, 0, text->top);
    cairo_scale(cairo, text->scale, text->scale);
    Box lines = {text->lines.x / text->scale, 0, text->lines.width / text->scale,
                 text->lines.height / text->scale};
    if (mark->stroke.colour.alpha > 0 && mark->stroke_width > 0) {
        VECTOR_EACH (run, text->runs) {
            cairo_set_scaled_font(cairo, run->font);
            cairo_glyph_path(cairo, run->glyphs, run->glyph_count);
        }
        set_paint(cairo, &mark->stroke, lines);
        cairo_set_line_width(cairo, 2 * mark->stroke_width / text->scale);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke(cairo);
    }
    set_paint(cairo, &mark->fill, lines);
    bool in_pdf = cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF;
    VECTOR_EACH (run, text->runs) {
        cairo_set_scaled_font(cairo, in_pdf ? run->pdf_font : run->font);
        cairo_show_text_glyphs(cairo, run->text, run->text_length, run->glyphs, run->glyph_count,
                               run->clusters, run->cluster_count, 0);
    }
    VECTOR_EACH (inlay, text->inlays)
        picture_draw(inlay->picture, cairo, inlay->box, (Inks){.current = mark->fill.colour});
}

static void begin_mark(cairo_t *cairo, const Mark *mark) {
    cairo_save(cairo);
    if (mark->clips) {
        cairo_save(cairo);
        cairo_transform(cairo, &mark->matrix);
        trace_rect(cairo, box_of(mark), mark->radius);
        cairo_restore(cairo);
        cairo_clip(cairo);
    }
    if (mark->opacity < 1)
        cairo_push_group(cairo);
}

static void end_mark(cairo_t *cairo, const Mark *mark) {
    if (mark->opacity < 1) {
        cairo_pop_group_to_source(cairo);
        cairo_paint_with_alpha(cairo, mark->opacity);
    }
    cairo_restore(cairo);
}

static void draw_mark(cairo_t *cairo, const Mark *mark) {
    begin_mark(cairo, mark);
    cairo_transform(cairo, &mark->matrix);
    if (mark->kind == MARK_TEXT)
        draw_text(cairo, mark);
    else if (mark->kind == MARK_PICTURE)
        draw_picture(cairo, mark);
    else
        draw_shape(cairo, mark);
    end_mark(cairo, mark);
}

void marks_draw(const Face *face, size_t first, size_t count, bool with_text, cairo_t *cairo) {
    const Mark *open[MAX_GROUP_DEPTH + 1];
    size_t depth = 0;
    for (size_t i = 0; i < count; i++) {
        const Mark *mark = &face->marks.items[i];
        if (mark->kind == MARK_BEGIN)
            begin_mark(cairo, open[depth++] = mark);
        else if (mark->kind == MARK_END && depth > 0)
            end_mark(cairo, open[--depth]);
        else if (i >= first && (mark->kind != MARK_TEXT || with_text))
            draw_mark(cairo, mark);
    }
    while (depth > 0)
        end_mark(cairo, open[--depth]);
}

void face_draw(const Face *face, cairo_t *cairo, Size bleed) {
    cairo_save(cairo);
    cairo_rectangle(cairo, -bleed.width, -bleed.height, face->size.width + 2 * bleed.width,
                    face->size.height + 2 * bleed.height);
    cairo_clip(cairo);
    if (!outline_is_plain(face->outline)) {
        outline_trace(cairo, face->outline, face->bleed);
        cairo_clip(cairo);
    }
    marks_draw(face, 0, face->marks.count, true, cairo);
    cairo_restore(cairo);
}

void face_paint(const Face *face, cairo_t *cairo, double bleed, Size surface, bool shaped) {
    set_colour(cairo, WHITE);
    if (!shaped)
        cairo_paint(cairo);
    cairo_scale(cairo, surface.width / (face->size.width + 2 * bleed),
                surface.height / (face->size.height + 2 * bleed));
    cairo_translate(cairo, bleed, bleed);
    if (shaped) {
        outline_trace(cairo, face->outline, bleed);
        cairo_clip(cairo);
        cairo_paint(cairo);
    }
    marks_draw(face, 0, face->marks.count, true, cairo);
}
