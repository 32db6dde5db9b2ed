/* Puts a face's marks on a Cairo surface of any kind. */
#include "render/base/limits.h"
#include "render/face/face.h"
#include "render/face/picture_mark.h"
#include "render/face/shadow.h"
#include "render/face/shape_mark.h"
#include "render/face/shared_shapes.h"
#include "render/face/text_mark.h"

/* What is drawn besides shapes and pictures. Text as outlines is not found by a search. */
enum { WITH_TEXT = 1, WITH_OUTLINES = 2, WITH_SHADOWS = 4 };

static void draw_marks(cairo_t *cairo, const Mark *marks, size_t first, size_t count,
                       unsigned with);

/* A mask that is one plain shape is a clip, which needs no transparency. */
static const Mark *clipping_shape(const Face *mask) {
    return mask && mask->marks.count == 1 && mark_is_solid_shape(mask->marks.items)
               ? mask->marks.items
               : NULL;
}

static bool has_soft_mask(const Mark *mark) {
    return mark->mask && !clipping_shape(mark->mask);
}

bool group_blends(const Mark *begin) {
    return begin->opacity < 1 || has_soft_mask(begin);
}

static void clip_to(cairo_t *cairo, const Mark *shape) {
    cairo_save(cairo);
    cairo_transform(cairo, &shape->matrix);
    shape_mark_trace(cairo, shape);
    cairo_restore(cairo);
    cairo_set_fill_rule(cairo, shape_mark_fill_rule(shape));
    cairo_clip(cairo);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING);
}

static void begin_mark(cairo_t *cairo, const Mark *mark) {
    cairo_save(cairo);
    if (mark->clips)
        clip_to(cairo, &(Mark){.kind = MARK_RECT,
                               .matrix = mark->matrix,
                               .size = mark->size,
                               .radii = mark->radii});
    if (clipping_shape(mark->mask))
        clip_to(cairo, clipping_shape(mark->mask));
    if (group_blends(mark))
        cairo_push_group(cairo);
}

/* Paints the source where these marks lie. The source was set with no matrix, since in an SVG Cairo
 * would move the mask by it. */
static void paint_through(cairo_t *cairo, const cairo_matrix_t *matrix, const Mark *marks,
                          size_t count, unsigned with) {
    cairo_set_matrix(cairo, matrix);
    cairo_push_group(cairo);
    draw_marks(cairo, marks, 0, count, with);
    cairo_identity_matrix(cairo);
    cairo_pattern_t *shape = cairo_pop_group(cairo);
    cairo_mask(cairo, shape);
    cairo_pattern_destroy(shape);
}

static void end_mark(cairo_t *cairo, const Mark *mark, unsigned with) {
    if (has_soft_mask(mark)) {
        cairo_matrix_t matrix;
        cairo_pop_group_to_source(cairo);
        cairo_get_matrix(cairo, &matrix);
        paint_through(cairo, &matrix, mark->mask->marks.items, mark->mask->marks.count,
                      WITH_OUTLINES | (with & WITH_SHADOWS));
    } else if (mark->opacity < 1) {
        cairo_pop_group_to_source(cairo);
        cairo_paint_with_alpha(cairo, mark->opacity);
    }
    cairo_restore(cairo);
}

/* Shadows cast none of their own, or those within groups would double the work at each level. */
static void draw_casters(cairo_t *cairo, const Mark *shadow) {
    draw_marks(cairo, shadow + 1, 0, shadow->shadow->casters, WITH_OUTLINES);
}

static void draw_sharp_shadow(cairo_t *cairo, const Mark *mark) {
    const Shadow *shadow = mark->shadow;
    cairo_matrix_t matrix;
    cairo_translate(cairo, shadow->offset.x, shadow->offset.y);
    if (shadow->casters == 1 && mark_is_solid_shape(mark + 1)) {
        Mark shape = mark[1];
        shape.fill = solid(shadow->colour);
        draw_marks(cairo, &shape, 0, 1, 0);
        return;
    }
    cairo_get_matrix(cairo, &matrix);
    cairo_identity_matrix(cairo);
    set_colour(cairo, shadow->colour);
    paint_through(cairo, &matrix, mark + 1, shadow->casters, WITH_OUTLINES);
}

static void draw_shadow(cairo_t *cairo, const Mark *mark) {
    Box area = mark_bounds(mark);
    if (area.width < LEAST_LENGTH || area.height < LEAST_LENGTH)
        return;
    cairo_save(cairo);
    if (mark->shadow->blur > 0) {
        soft_shadow_draw(cairo, mark, draw_casters);
    } else {
        cairo_rectangle(cairo, area.x, area.y, area.width, area.height);
        cairo_clip(cairo);
        draw_sharp_shadow(cairo, mark);
    }
    cairo_restore(cairo);
}

static void draw_content(cairo_t *cairo, const Mark *mark, unsigned with) {
    cairo_transform(cairo, &mark->matrix);
    if (mark->kind == MARK_TEXT)
        text_mark_draw(cairo, mark, with & WITH_OUTLINES);
    else if (mark->kind == MARK_PICTURE)
        picture_mark_draw(cairo, mark);
    else
        shape_mark_draw(cairo, mark);
}

static void draw_mark(cairo_t *cairo, const Mark *mark, unsigned with) {
    begin_mark(cairo, mark);
    if (mark->kind > MARK_SQUARES || !shared_shape_draw(cairo, mark))
        draw_content(cairo, mark, with);
    end_mark(cairo, mark, with);
}

static void draw_marks(cairo_t *cairo, const Mark *marks, size_t first, size_t count,
                       unsigned with) {
    const Mark *open[MAX_GROUP_DEPTH + 1];
    size_t depth = 0;
    for (size_t i = 0; i < count; i++) {
        const Mark *mark = &marks[i];
        if (mark->kind == MARK_BEGIN)
            begin_mark(cairo, open[depth++] = mark);
        else if (mark->kind == MARK_END && depth > 0)
            end_mark(cairo, open[--depth], with);
        else if (i < first || mark->kind == MARK_END)
            continue;
        else if (mark->kind == MARK_SHADOW && with & WITH_SHADOWS)
            draw_shadow(cairo, mark);
        else if (mark->kind == MARK_TEXT ? with & (WITH_TEXT | WITH_OUTLINES)
                                         : mark->kind != MARK_SHADOW)
            draw_mark(cairo, mark, with);
    }
    while (depth > 0)
        end_mark(cairo, open[--depth], with);
}

void marks_draw(const Face *face, size_t first, size_t count, bool with_text, cairo_t *cairo) {
    draw_marks(cairo, face->marks.items, first, count, WITH_SHADOWS | (with_text ? WITH_TEXT : 0));
}

void marks_sample(const Face *face, size_t first, size_t count, cairo_t *cairo) {
    draw_marks(cairo, face->marks.items, first, count, 0);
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
