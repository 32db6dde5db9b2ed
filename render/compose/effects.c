#include "render/compose/effects.h"

#include "render/base/limits.h"
#include "render/checks/visibility.h"
#include "render/compose/compose.h"
#include "render/face/shadow.h"

#include <math.h>
#include <string.h>

#define USUAL_OFFSET 0.4
#define USUAL_BLUR 1.0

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

/* Or the shadow would show through the element, and stain it. */
static void fade_as_one(ElementScope *scope) {
    Mark begin = scope_mark(scope, MARK_BEGIN);
    scope->faded = begin.opacity < 1 && scope_deepen(scope);
    if (!scope->faded)
        return;
    scope->opacity *= begin.opacity;
    add_mark(scope, begin);
}

size_t shadow_begin(ElementScope *scope) {
    const Composer *composer = scope->composition->composer;
    Face *face = scope->composition->face;
    if (!value_has_shadow(&scope->reader))
        return NOT_FOUND;
    Shadow shadow = read_shadow(&scope->reader);
    shadow.cache = composer->shadows;
    if (shadow.colour.alpha == 0 || composer->options.low_ink || !may_add_effect(scope))
        return NOT_FOUND;
    fade_as_one(scope);
    /* It has no size until its end, so the print checks on the way pass over it. */
    VECTOR_PUSH(scope->reader.arena, face->marks,
                (Mark){.kind = MARK_SHADOW,
                       .matrix = {.xx = 1, .yy = 1},
                       .opacity = 1,
                       .shadow = arena_copy(scope->reader.arena, &shadow, sizeof shadow)});
    return face->marks.count - 1;
}

void shadow_end(const ElementScope *scope, size_t number) {
    if (number == NOT_FOUND)
        return;
    Face *face = scope->composition->face;
    Mark *mark = &face->marks.items[number];
    Shadow shadow = *mark->shadow;
    shadow.casters = face->marks.count - number - 1;
    Box area = marks_reach(face, number + 1);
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
    if (scope->faded)
        add_mark(scope, (Mark){.kind = MARK_END});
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
    composition->open_masks++;
    return true;
}

void mask_end(const ElementScope *scope) {
    scope->composition->open_masks--;
    add_mark(scope, (Mark){.kind = MARK_END});
}
