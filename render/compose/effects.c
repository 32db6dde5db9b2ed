#include "render/compose/effects.h"

#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/checks/background.h"
#include "render/compose/compose.h"
#include "render/face/shadow.h"

#include <math.h>
#include <string.h>

#define USUAL_OFFSET 0.4
#define USUAL_BLUR 1.0

/* How far a pointed corner may stand out from its path, in widths of the outline. */
#define MITRE_REACH 5

static bool may_add_effect(const ElementScope *scope) {
    if (++scope->composition->effects > MAX_FACE_EFFECTS)
        scope_exceed(scope, MAX_FACE_EFFECTS, "shadows and masks");
    return !scope->composition->composer->stopped;
}

/* With a blur and no offset it is a glow, with an offset and no blur it is sharp, and with neither
 * it has a little of both. */
static Shadow read_shadow(const ValueReader *reader) {
    const Value *const *values = reader->element->values;
    bool usual = !values[PROPERTY_SHADOW_OFFSET] && !values[PROPERTY_SHADOW_BLUR];
    Size offset = value_pair(reader, PROPERTY_SHADOW_OFFSET,
                             usual ? (Size){USUAL_OFFSET, USUAL_OFFSET} : (Size){0});
    double blur = value_length(reader, PROPERTY_SHADOW_BLUR, AXIS_SHORTER, usual ? USUAL_BLUR : 0);
    return (Shadow){.offset = {offset.width, offset.height},
                    .blur = blur < LEAST_LENGTH ? 0 : blur,
                    .colour = value_colour(reader, PROPERTY_SHADOW_COLOUR, (Colour){.alpha = 0.5})};
}

size_t shadow_begin(const ElementScope *scope) {
    const Composer *composer = scope->composition->composer;
    Face *face = scope->composition->face;
    if (!value_has_shadow(&scope->reader))
        return NOT_FOUND;
    Shadow shadow = read_shadow(&scope->reader);
    shadow.cache = composer->shadows;
    if (shadow.colour.alpha == 0 || composer->options.low_ink || !may_add_effect(scope))
        return NOT_FOUND;
    /* It has no size until its end, so the print checks on the way pass over it. */
    VECTOR_PUSH(scope->reader.arena, face->marks,
                (Mark){.kind = MARK_SHADOW,
                       .matrix = {.xx = 1, .yy = 1},
                       .opacity = 1,
                       .shadow = arena_copy(scope->reader.arena, &shadow, sizeof shadow)});
    return face->marks.count - 1;
}

/* Letters may reach past their lines, and outlines past their shapes. */
static Box painted_area(const Mark *mark) {
    double rim = mark->stroke.colour.alpha > 0 ? mark->stroke_width : 0;
    if (mark->kind == MARK_TEXT)
        return box_inset(
            box_around_both(mark_bounds(mark), box_transform(text_ink(mark->text), &mark->matrix)),
            -rim - 0.2);
    return box_inset(mark_bounds(mark), mark->points.count ? -MITRE_REACH * rim - 0.5 : -rim);
}

void shadow_end(const ElementScope *scope, size_t number) {
    if (number == NOT_FOUND)
        return;
    Face *face = scope->composition->face;
    Mark *mark = &face->marks.items[number];
    Shadow shadow = *mark->shadow;
    shadow.casters = face->marks.count - number - 1;
    Box area = {0};
    for (const Mark *caster = mark + 1; caster <= mark + shadow.casters; caster++)
        if (caster->kind < MARK_SHADOW)
            area = box_around_both(area, painted_area(caster));
    area.x += shadow.offset.x;
    area.y += shadow.offset.y;
    /* What lies just off the card still darkens its edge. */
    double reach = shadow_reach(&shadow);
    Box near_card =
        box_inset((Box){0, 0, face->size.width, face->size.height}, -face->bleed - reach);
    area = area.width > 0 ? box_overlap(box_inset(area, -reach), near_card) : (Box){0};
    cairo_matrix_init_translate(&mark->matrix, area.x, area.y);
    mark->size = (Size){area.width, area.height};
    mark->shadow = arena_copy(scope->reader.arena, &shadow, sizeof shadow);
}

/* Whether nothing in the frame is hidden, as far as a thumbnail shows. */
static bool shows_everything(const ElementScope *scope, const Face *mask) {
    enum { SIDE = 64 };
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    picture_allow_rough(image, NULL);
    cairo_t *cairo = cairo_create(image);
    cairo_matrix_t from_card = scope->matrix;
    cairo_matrix_invert(&from_card);
    /* A little larger than the image, whose outermost pixels would be only partly covered. */
    cairo_translate(cairo, -0.5, -0.5);
    cairo_scale(cairo, (SIDE + 1) / scope->reader.frame.width,
                (SIDE + 1) / scope->reader.frame.height);
    cairo_transform(cairo, &from_card);
    marks_sample(mask, 0, mask->marks.count, cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    bool opaque = true;
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++)
        opaque &= pixels[i] >> 24 > 240;
    cairo_surface_destroy(image);
    return opaque;
}

/* A drawing in black and white is what many programs take for a mask. */
static void inspect_mask(const ElementScope *scope, const Face *mask) {
    Size frame = scope->reader.frame;
    if (scope->composition->composer->options.unchecked || mask->marks.count != 1 ||
        mask->marks.items->kind != MARK_PICTURE || fmin(frame.width, frame.height) < LEAST_LENGTH ||
        !background_may_sample(scope, 0) || !shows_everything(scope, mask))
        return;
    diag_help(scope_report(scope, &code_solid_mask, scope_span(scope, PROPERTY_MASK), "",
                           "the mask has no see-through part, so it hides nothing"),
              "clear its background; for an SVG, write `mask: {image: …, recolor: {black: none}}`");
}

bool mask_begin(ElementScope *scope) {
    Composition *composition = scope->composition;
    const Elements *elements = &scope->reader.element->mask;
    if (elements->count == 0 || !may_add_effect(scope) || !scope_deepen(scope))
        return false;
    Composition outer = *composition;
    Face *mask = arena_copy(scope->reader.arena, outer.face, sizeof *mask);
    memset(&mask->marks, 0, sizeof mask->marks);
    composition->face = mask;
    composition->in_mask = true;
    compose_elements(scope, elements);
    composition->face = outer.face;
    composition->in_mask = outer.in_mask;
    composition->texts.count = outer.texts.count;
    if (mask->marks.count == 0)
        return false;
    inspect_mask(scope, mask);
    Mark begin = scope_mark(scope, MARK_BEGIN);
    begin.opacity = 1;
    begin.mask = mask;
    add_mark(scope, begin);
    return true;
}
