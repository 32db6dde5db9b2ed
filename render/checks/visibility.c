#include "render/checks/visibility.h"

#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/checks/background.h"

#include <math.h>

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
static bool has_several_colours(const Face *mask) {
    VECTOR_EACH (mark, mask->marks)
        if (mark->kind == MARK_PICTURE || mark->fill.kind != PAINT_SOLID ||
            (mark->fill.colour.alpha > 0 && mask->marks.items->fill.colour.alpha > 0 &&
             colour_contrast(mark->fill.colour, mask->marks.items->fill.colour) > 1))
            return true;
    return false;
}

void inspect_mask(const ElementScope *scope, const Face *mask) {
    Size frame = scope->reader.frame;
    if (scope->composition->composer->options.unchecked || !has_several_colours(mask) ||
        fmin(frame.width, frame.height) < LEAST_LENGTH || !background_may_sample(scope, 0) ||
        !shows_everything(scope, mask))
        return;
    diag_help(
        scope_report(scope, &code_solid_mask, scope_span(scope, PROPERTY_MASK), "",
                     "the mask has no see-through part, so it hides nothing"),
        mask->marks.items->kind == MARK_PICTURE
            ? "clear its background; for an SVG, write `mask: {image: …, recolor: {black: none}}`"
            : "its colours do not matter: write `none` where it is to hide");
}

static bool lie_apart(Box a, Box b) {
    Box shared = box_overlap(a, b);
    return a.width > 0 && b.width > 0 && (shared.width == 0 || shared.height == 0);
}

static const char *cure_for_straying(const ElementScope *scope) {
    const Element *element = scope->reader.element;
    if (element->kind == ELEMENT_PATH && !element->values[PROPERTY_VIEW])
        return "a path's units are millimetres, unless `view` gives the size of its drawing";
    return scope->reader.layout->dpi > 0
               ? "lengths are millimetres, unless they say `px`"
               : "lengths are millimetres, from the frame's top left corner";
}

/* Crop marks of the layout's own lie this far out, though a run may print less. */
#define USUAL_BLEED 3.0

/* Copies may run off the card, as those of a pattern do. Text that does so has a warning. */
void inspect_visibility(const ElementScope *scope, size_t first) {
    const Composition *composition = scope->composition;
    const Face *face = composition->face, *mask = NULL;
    const Element *element = scope->reader.element;
    if (composition->composer->options.unchecked || composition->surveying ||
        composition->in_mask || composition->built_in || scope->repeated)
        return;
    if (element->mask.count && first < face->marks.count)
        mask = face->marks.items[first].mask;
    if (!mask && (element->kind == ELEMENT_TEXT || element->kind >= ELEMENT_GROUP))
        return;
    Box area = marks_reach(face, first);
    Box card = box_inset((Box){0, 0, face->size.width, face->size.height},
                         -fmax(face->bleed, USUAL_BLEED));
    if (mask && lie_apart(area, marks_reach(mask, 0)))
        diag_help(scope_report(scope, &code_unseen_element, scope_span(scope, PROPERTY_MASK), "",
                               "the mask lies beside it, and so hides all of it"),
                  "a mask is measured in its element's box: `all` is the whole of that");
    else if (lie_apart(area, card))
        diag_help(scope_report(scope, &code_unseen_element, element->span, "",
                               "it lies off the card, so nothing of it is printed"),
                  "%s", cure_for_straying(scope));
}
