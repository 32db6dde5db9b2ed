/* Puts a face's marks on a Cairo surface of any kind. */
#include "render/base/limits.h"
#include "render/face/face.h"
#include "render/face/paint.h"
#include "render/face/picture_mark.h"
#include "render/face/text_mark.h"

#include <math.h>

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

static void trace_shape(cairo_t *cairo, const Mark *mark) {
    const Point *points = mark->points.items;
    if (mark->kind == MARK_RECT) {
        trace_rounded(cairo, mark_box(mark), mark->radii);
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
        set_paint(cairo, &mark->fill, mark_box(mark));
        cairo_fill_preserve(cairo);
    }
    if (mark->stroke.colour.alpha > 0 && mark->stroke_width > 0) {
        set_paint(cairo, &mark->stroke, mark_box(mark));
        cairo_set_line_width(cairo, mark->stroke_width);
        if (is_dashed(mark))
            cairo_set_dash(cairo, (double[]){mark->dash.width, mark->dash.height}, 2, 0);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static void begin_mark(cairo_t *cairo, const Mark *mark) {
    cairo_save(cairo);
    if (mark->clips) {
        cairo_save(cairo);
        cairo_transform(cairo, &mark->matrix);
        trace_rounded(cairo, mark_box(mark), mark->radii);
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
        text_mark_draw(cairo, mark, false);
    else if (mark->kind == MARK_PICTURE)
        picture_mark_draw(cairo, mark);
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
