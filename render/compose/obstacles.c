/* The shapes of the elements that a text's `around` names. Those that are drawn after the text are
 * known from a survey: the face is composed once beforehand, with only its named elements. */
#include "render/base/limits.h"
#include "render/compose/compose.h"
#include "render/compose/compose_text.h"
#include "render/face/picture_mark.h"
#include "schema/layout/around.h"

#include <math.h>
#include <string.h>

#define USUAL_GAP 1.0

void obstacles_survey(const ElementScope *card, const Elements *elements) {
    Arena *arena = card->reader.arena;
    Composition *survey = arena_copy(arena, card->composition, sizeof *survey);
    survey->face = arena_copy(arena, survey->face, sizeof *survey->face);
    memset(&survey->face->marks, 0, sizeof survey->face->marks);
    memset(&survey->named, 0, sizeof survey->named);
    card->composition->named.count = 0;
    survey->surveying = true;
    ElementScope scope = *card;
    scope.composition = survey;
    compose_elements(&scope, elements);
    card->composition->survey = survey;
}

typedef struct Tracing {
    const ElementScope *scope;
    cairo_matrix_t from_card;
    double gap;
    Obstacles found;
} Tracing;

/* An ellipse is a box whose corners are rounded all the way. */
static Points rounded_outline(Arena *arena, Box box, Radii radii, bool is_ellipse) {
    enum { STEPS = 12 };
    Points outline = {0};
    for (int corner = 0; corner < 4; corner++) {
        double radius = fmin(radii.corners[corner], fmin(box.width, box.height) / 2);
        Size round = is_ellipse ? (Size){box.width / 2, box.height / 2} : (Size){radius, radius};
        Point centre = {box.x +
                            (corner == 1 || corner == 2 ? box.width - round.width : round.width),
                        box.y + (corner >= 2 ? box.height - round.height : round.height)};
        for (int step = 0; step <= (round.width > 0 ? STEPS : 0); step++) {
            double angle = (corner + 2 + (double)step / STEPS) * G_PI / 2;
            VECTOR_PUSH(
                arena, outline,
                (Point){centre.x + round.width * cos(angle), centre.y + round.height * sin(angle)});
        }
    }
    return outline;
}

static Points outline_of_mark(Arena *arena, const Mark *mark) {
    Points outline = {0};
    if (mark->kind == MARK_LINE || mark->kind == MARK_POLYGON || mark->kind == MARK_PATH) {
        VECTOR_EACH (point, mark->points)
            VECTOR_PUSH(arena, outline, *point);
        return outline;
    }
    Box box = mark->kind == MARK_TEXT      ? text_ink(mark->text)
              : mark->kind == MARK_PICTURE ? picture_mark_area(mark)
                                           : mark_box(mark);
    return box.width > 0 ? rounded_outline(arena, box, mark->radii, mark->kind == MARK_ELLIPSE)
                         : outline;
}

static void trace_mark(Tracing *tracing, const Mark *mark) {
    Arena *arena = tracing->scope->reader.arena;
    double rim = mark->stroke.colour.alpha > 0 ? mark->stroke_width : 0;
    Obstacle obstacle = {outline_of_mark(arena, mark),
                         tracing->gap + (mark->kind == MARK_TEXT ? rim : rim / 2)};
    cairo_matrix_t to_text;
    cairo_matrix_multiply(&to_text, &mark->matrix, &tracing->from_card);
    VECTOR_EACH (point, obstacle.outline)
        cairo_matrix_transform_point(&to_text, &point->x, &point->y);
    scope_spend(tracing->scope, 1 + obstacle.outline.count / POINTS_A_UNIT);
    if (obstacle.outline.count)
        VECTOR_PUSH(arena, tracing->found, obstacle);
}

/* What is masked has the shape of its mask, and what is clipped that of its box. */
static void trace_marks(Tracing *tracing, const Mark *marks, size_t count) {
    int hidden = 0; /* how many groups deep in such a one */
    for (size_t i = 0; i < count && tracing->found.count <= MAX_OBSTACLES; i++) {
        const Mark *mark = &marks[i];
        if (hidden > 0) {
            hidden += (mark->kind == MARK_BEGIN) - (mark->kind == MARK_END);
            continue;
        }
        hidden = mark->kind == MARK_BEGIN && (mark->mask || mark->clips);
        if (mark->mask)
            trace_marks(tracing, mark->mask->marks.items, mark->mask->marks.count);
        else if (hidden || mark->kind < MARK_SHADOW)
            trace_mark(tracing, mark);
    }
}

Obstacles obstacles_of(const ElementScope *scope) {
    const Composition *composition = scope->composition, *survey = composition->survey;
    if (!survey || !scope->reader.element->values[PROPERTY_AROUND])
        return (Obstacles){0};
    Tracing tracing = {
        scope, scope->matrix,
        .gap = value_length(&scope->reader, PROPERTY_AROUND_GAP, AXIS_SHORTER, USUAL_GAP)};
    cairo_matrix_invert(&tracing.from_card);
    /* One that is drawn already may have moved since the survey, in a stack that has grown. */
    for (size_t i = 0; i < survey->named.count; i++) {
        const NamedElement *named =
            &(i < composition->named.count ? composition : survey)->named.items[i];
        if (named->end_mark > named->first_mark && around_names(scope->reader.element, named->name))
            trace_marks(&tracing, named->face->marks.items + named->first_mark,
                        named->end_mark - named->first_mark);
    }
    if (tracing.found.count <= MAX_OBSTACLES)
        return tracing.found;
    scope_exceed(scope, MAX_OBSTACLES, "shapes for one text to flow round");
    return (Obstacles){0};
}
