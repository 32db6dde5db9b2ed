#include "render/pdfx/layers.h"

#include "render/face/shadow.h"
#include "render/face/shape_mark.h"
#include "render/face/text_mark.h"
#include "render/press/press.h"

#include <math.h>
#include <string.h>

/* In millimetres. A wider line is an area, and looks better in rich black. */
#define WIDEST_FINE_LINE 1.0
#define SLACK 0.3
typedef struct Layering {
    Arena *arena;
    Opacities *known;
    VECTOR(Mark) clips; /* the groups that are open */
    FaceLayers layers;
} Layering;

void mark_list_draw(MarkList marks, bool with_text, cairo_t *cairo) {
    marks_draw(&(Face){.marks = {.items = marks.items, .count = marks.count}}, 0, marks.count,
               with_text, cairo);
}

static Box reach_of(const Mark *mark) {
    if (mark->kind == MARK_BEGIN || mark->kind == MARK_END)
        return (Box){0};
    Box box = mark_bounds(mark);
    if (mark->kind == MARK_TEXT) {
        Box ink = box_transform(text_ink(mark->text), &mark->matrix);
        box = mark->text->runs.count ? box_around_both(box, ink) : ink;
    }
    const cairo_matrix_t *matrix = &mark->matrix;
    double scale = fmax(hypot(matrix->xx, matrix->yx), hypot(matrix->xy, matrix->yy));
    double rim = mark_has_stroke(mark) ? MITRE_REACH * mark->stroke_width * scale : 0;
    return box_inset(box, -SLACK - rim);
}

static bool has_thin_stroke(const Mark *mark) {
    return mark_has_stroke(mark) && mark->stroke_width <= WIDEST_FINE_LINE;
}

static bool is_fine(const Mark *mark) {
    if (mark->kind == MARK_TEXT || mark->kind == MARK_SQUARES)
        return true;
    if (mark_has_stroke(mark))
        return has_thin_stroke(mark) && (mark->kind == MARK_LINE || mark->fill.colour.alpha == 0);
    return mark->kind == MARK_RECT && fmin(mark->size.width, mark->size.height) <= WIDEST_FINE_LINE;
}

/* One in the filling's own colour is only a part of that, and would show as a paler rim. */
static bool has_fine_grey_outline(const Mark *mark) {
    Rgb outline = rgb_of(mark->stroke.colour);
    return has_thin_stroke(mark) && mark->stroke.kind == PAINT_SOLID && rgb_is_grey(outline) &&
           (mark->fill.kind != PAINT_SOLID || rgb_of(mark->fill.colour) != outline);
}

/* A copy of `count` marks and `more`, behind the open groups. */
static MarkList within_clips(const Layering *layering, const Mark *marks, size_t count,
                             size_t more) {
    size_t clips = layering->clips.count;
    Mark *items = ARENA_ARRAY(layering->arena, Mark, clips + count + more);
    for (size_t i = 0; i < clips + count + more; i++)
        items[i] = i < clips ? layering->clips.items[i] : marks[i - clips];
    return (MarkList){items, clips + count};
}

/* Moves into the layer whatever fades or tints the whole of this mark alike. */
static void lift_fading(FaceLayer *layer, Mark *mark) {
    layer->opacity = mark->opacity;
    mark->opacity = 1;
    if (mark->kind == MARK_PICTURE && mark->inks.tint.alpha > 0) {
        layer->tint = mark->inks.tint;
        layer->opacity *= layer->tint.alpha;
        mark->inks.tint = (Colour){0};
    }
    if (mark->kind == MARK_PICTURE || mark->kind == MARK_BEGIN ||
        (mark->kind == MARK_TEXT &&
         (mark->text->inlays.count > 0 || text_has_own_colours(mark->text))))
        return;
    Paint *only = !mark_has_stroke(mark)                                    ? &mark->fill
                  : mark->fill.colour.alpha == 0 && mark->kind != MARK_TEXT ? &mark->stroke
                                                                            : NULL;
    if (only && only->kind == PAINT_SOLID && only->colour.alpha > 0) {
        layer->opacity *= only->colour.alpha;
        only->colour.alpha = 1;
    }
}

/* One mark, or a group from its beginning to its end. */
static void add_layer(Layering *layering, const Mark *marks, size_t count) {
    FaceLayer layer = {.marks = within_clips(layering, marks, count, 0),
                       .solid = within_clips(layering, marks, count, 0),
                       .is_fine = true};
    layer.hash = marks_hash(0, layer.marks.items, layer.marks.count);
    Mark *solid = layer.solid.items + layering->clips.count;
    lift_fading(&layer, solid);
    for (size_t i = 0; i < count; i++) {
        layer.reach = box_around_both(layer.reach, reach_of(&marks[i]));
        if (marks[i].kind != MARK_BEGIN && marks[i].kind != MARK_END)
            layer.is_fine &= is_fine(&marks[i]);
        if (layer.solid.count > 0 && !mark_is_opaque(layering->known, &solid[i]))
            layer.solid.count = 0;
    }
    VECTOR_PUSH(layering->arena, layering->layers, layer);
}

static void add_shadow(Layering *layering, const Mark *mark) {
    const Shadow *shadow = mark->shadow;
    if (shadow->blur == 0 && shadow->casters == 1 && mark_is_solid_shape(mark + 1)) {
        Mark shape = mark[1];
        shape.fill = solid(shadow->colour);
        shape.matrix.x0 += shadow->offset.x;
        shape.matrix.y0 += shadow->offset.y;
        add_layer(layering, &shape, 1);
        return;
    }
    FaceLayer layer = {.marks = within_clips(layering, mark, 1, shadow->casters),
                       .reach = reach_of(mark)};
    layer.hash = marks_hash(0, layer.marks.items, layer.marks.count + shadow->casters);
    VECTOR_PUSH(layering->arena, layering->layers, layer);
}

static Mark without_inlays(Arena *arena, const Mark *mark, TextBlock **text) {
    Mark bare = *mark;
    bare.text = *text = arena_copy(arena, mark->text, sizeof *mark->text);
    memset(&(*text)->inlays, 0, sizeof(*text)->inlays);
    return bare;
}

/* One see-through word is no reason to flatten the others. But an outline must lie beneath all the
 * letters, so a text with one stays whole. */
static void add_letters(Layering *layering, const Mark *mark) {
    if (!text_has_own_colours(mark->text) || mark_has_stroke(mark)) {
        add_layer(layering, mark, 1);
        return;
    }
    ColourParts parts = text_mark_parts(layering->arena, mark);
    VECTOR_EACH (part, parts)
        add_layer(layering, part, 1);
}

/* The letters stay text, whatever the pictures among them need. */
static void add_text(Layering *layering, const Mark *mark) {
    Arena *arena = layering->arena;
    TextBlock *text;
    Mark part = without_inlays(arena, mark, &text);
    if (text->runs.count > 0)
        add_letters(layering, &part);
    VECTOR_EACH (inlay, mark->text->inlays) {
        part = without_inlays(arena, mark, &text);
        part.stroke_width = 0;
        text->runs.count = 0;
        VECTOR_PUSH(arena, text->inlays, *inlay);
        add_layer(layering, &part, 1);
        FaceLayer *layer = &layering->layers.items[layering->layers.count - 1];
        layer->is_fine = layer->solid.count > 0 && !picture_bitmap_path(inlay->picture);
    }
}

/* An opaque outline stays sharp around a see-through filling, and a thin black one gets black ink
 * alone. */
static void add_shape(Layering *layering, const Mark *mark) {
    if (group_blends(mark) || !mark_has_stroke(mark) || mark->fill.colour.alpha == 0 ||
        (mark_is_opaque(layering->known, mark) && !has_fine_grey_outline(mark))) {
        add_layer(layering, mark, 1);
        return;
    }
    Mark filling = *mark, outline = *mark;
    filling.stroke = outline.fill = (Paint){0};
    add_layer(layering, &filling, 1);
    add_layer(layering, &outline, 1);
}

static size_t group_length(const Mark *begin, const Mark *end) {
    const Mark *at = begin + 1;
    for (int depth = 1; at < end && depth > 0; at++)
        depth += (at->kind == MARK_BEGIN) - (at->kind == MARK_END);
    return (size_t)(at - begin);
}

FaceLayers layers_of(Arena *arena, const Face *face, Opacities *known) {
    Layering layering = {.arena = arena, .known = known};
    for (size_t i = 0; i < face->marks.count; i++) {
        const Mark *mark = &face->marks.items[i];
        if (mark->kind == MARK_BEGIN && group_blends(mark)) {
            size_t length = group_length(mark, face->marks.items + face->marks.count);
            add_layer(&layering, mark, length);
            i += length - 1;
        } else if (mark->kind == MARK_BEGIN) {
            VECTOR_PUSH(arena, layering.clips, *mark);
        } else if (mark->kind == MARK_END) {
            layering.clips.count -= layering.clips.count > 0;
        } else if (mark->kind == MARK_SHADOW) {
            add_shadow(&layering, mark);
        } else if (mark->kind == MARK_TEXT) {
            add_text(&layering, mark);
        } else {
            add_shape(&layering, mark);
        }
    }
    return layering.layers;
}

MarkList layer_words(Arena *arena, const FaceLayer *layer) {
    MarkList words = {ARENA_ARRAY(arena, Mark, layer->marks.count), 0};
    VECTOR_EACH (mark, layer->marks) {
        if (mark->kind != MARK_TEXT || mark->text->runs.count == 0)
            continue;
        TextBlock *text;
        without_inlays(arena, mark, &text);
        words.items[words.count++] = (Mark){.kind = MARK_TEXT,
                                            .matrix = mark->matrix,
                                            .size = mark->size,
                                            .opacity = 1,
                                            .fill = solid(BLACK),
                                            .text = text};
    }
    return words;
}
