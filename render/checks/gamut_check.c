#include "render/checks/gamut_check.h"

#include "render/base/codes.h"
#include "render/press/press.h"

/* In CIEDE2000, where 2 can just be seen. Nearly every strong colour shifts a little. */
#define BAD_SHIFT 7.0

static void inspect_colour(const ElementScope *scope, Property property, Colour colour) {
    /* What is mostly see-through does not print as itself. */
    if (colour.alpha * scope->opacity < 0.5)
        return;
    Rgb wanted = rgb_of(colour), printed;
    if (press_shift(scope->composition->composer->options.press, wanted, &printed) < BAD_SHIFT)
        return;
    const char *name = arena_printf(scope->reader.arena, "#%06x", wanted);
    diag_help(scope_report(scope, &code_out_of_gamut, scope_span(scope, property), name,
                           "the inks cannot give %s: it will print duller, as about #%06x", name,
                           printed),
              "choose a colour nearer to that, or accept it with `allow: out-of-gamut`");
}

static void inspect_paint(const ElementScope *scope, Property property, const Paint *paint) {
    if (paint->kind == PAINT_SOLID)
        inspect_colour(scope, property, paint->colour);
    for (size_t i = 0; i < paint->stop_count; i++)
        inspect_colour(scope, property, paint->stops[i].colour);
}

void inspect_gamut(const ElementScope *scope, const Mark *mark) {
    if (!scope->reader.element || scope->composition->built_in)
        return;
    ElementScope faded = *scope;
    faded.opacity *= mark->opacity;
    inspect_paint(&faded, PROPERTY_FILL, &mark->fill);
    for (size_t i = 0; mark->text && i < mark->text->runs.count; i++)
        inspect_colour(&faded, PROPERTY_CONTENT, mark->text->runs.items[i].own.colour);
    if (mark->stroke_width > 0)
        inspect_paint(&faded, PROPERTY_STROKE, &mark->stroke);
    inspect_colour(&faded, PROPERTY_TINT, mark->inks.tint);
}
