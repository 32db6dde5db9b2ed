#include "render/face/shape_mark.h"

#include "render/face/paint.h"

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

static void trace_path(cairo_t *cairo, const PathSteps *path) {
    VECTOR_EACH (step, *path) {
        const Point *to = step->points;
        if (step->kind == STEP_MOVE)
            cairo_move_to(cairo, to->x, to->y);
        else if (step->kind == STEP_LINE)
            cairo_line_to(cairo, to->x, to->y);
        else if (step->kind == STEP_CURVE)
            cairo_curve_to(cairo, to[0].x, to[0].y, to[1].x, to[1].y, to[2].x, to[2].y);
        else
            cairo_close_path(cairo);
    }
}

void shape_mark_trace(cairo_t *cairo, const Mark *mark) {
    const Point *points = mark->points.items;
    if (mark->kind == MARK_RECT) {
        trace_rounded(cairo, mark_box(mark), mark->radii);
    } else if (mark->kind == MARK_ELLIPSE) {
        trace_ellipse(cairo, mark->size);
    } else if (mark->kind == MARK_PATH) {
        trace_path(cairo, &mark->path);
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

void shape_mark_draw(cairo_t *cairo, const Mark *mark) {
    shape_mark_trace(cairo, mark);
    cairo_set_fill_rule(cairo, shape_mark_fill_rule(mark));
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

static bool is_opaque(const Paint *paint) {
    return paint->kind == PAINT_SOLID && paint->colour.alpha == 1;
}

bool mark_is_solid_shape(const Mark *mark) {
    return mark->kind <= MARK_SQUARES && mark->opacity == 1 && is_opaque(&mark->fill) &&
           (mark->stroke.colour.alpha == 0 || mark->stroke_width == 0);
}
