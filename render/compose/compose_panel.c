/* The panels of a tuck box. */
#include "render/base/codes.h"
#include "render/checks/print_checks.h"
#include "render/compose/compose.h"
#include "render/compose/composer.h"

#include <math.h>

/* The most of a panel's shorter side that the safe margin takes, at each edge. */
#define MOST_SAFE_SHARE 0.15
/* How far text keeps from the thumb notch. */
#define NOTCH_CLEARANCE 1.0

Elements composer_read_more(Composer *composer, const char *text) {
    Layout *layout = composer->layout;
    size_t known = layout->holes.count;
    Elements elements = layout_read_more(layout, composer->arena, text, composer->diagnostics);
    Formula **holes = ARENA_ARRAY(composer->arena, Formula *, layout->holes.count);
    for (size_t i = 0; i < layout->holes.count; i++) {
        const Hole *hole = &layout->holes.items[i];
        holes[i] = i < known ? composer->holes[i]
                             : formula_parse(composer->formulas, &hole->snippet, hole->kind);
    }
    composer->holes = holes;
    return elements;
}

static Composition composition_of(Composer *composer, const PanelPlan *plan, Arena *arena) {
    return (Composition){.composer = composer,
                         .card = composer->deck->cards.items,
                         .panel = plan->name,
                         .panel_names = plan->names,
                         .face = ARENA_NEW(arena, Face)};
}

const char *composer_panel_text(Composer *composer, const PanelPlan *plan, const Value *value,
                                Arena *arena) {
    static const Element setting = {.label = "`tuckbox`"};
    Composition composition = composition_of(composer, plan, arena);
    ElementScope scope = scope_of_card(&composition, arena);
    Datum text = datum_text(value->snippet.text);
    scope_enter(&scope, &setting);
    return value->hole == NOT_FOUND || scope_run(&scope, value, &text) ? text.text : NULL;
}

static void inspect_notch(const Composition *panel, double radius) {
    double middle = panel->face->size.width / 2;
    VECTOR_EACH (placed, panel->texts) {
        const Mark *mark = &panel->face->marks.items[placed->mark];
        Box ink = box_transform(text_ink(mark->text), &mark->matrix);
        double aside = fmax(0, fmax(ink.x - middle, middle - ink.x - ink.width));
        if (ink.width > 0 && hypot(aside, fmax(0, ink.y)) < radius + NOTCH_CLEARANCE)
            diag_help(scope_report(&placed->scope, &code_outside_safe_zone,
                                   scope_span(&placed->scope, PROPERTY_BOX), "notch",
                                   "the text lies where the thumb notch is cut out"),
                      "in the middle of the back, keep it %.0f mm from the top",
                      ceil(radius + NOTCH_CLEARANCE));
    }
}

static const Layout *layout_of_size(const Layout *cards, Size size, Arena *arena) {
    Layout *layout = arena_copy(arena, cards, sizeof *layout);
    layout->size = size;
    layout->shape = CARD_RECT;
    layout->corner = 0;
    layout->safe = fmin(layout->safe, MOST_SAFE_SHARE * fmin(size.width, size.height));
    return layout;
}

/* The bleed is not inspected: the box's colour lies under all, so no white can show at a cut. */
const Face *composer_panel(Composer *composer, const PanelPlan *plan, Arena *arena) {
    const Layout *layout = layout_of_size(composer->layout, plan->size, arena);
    Composition composition = composition_of(composer, plan, arena);
    *composition.face =
        (Face){.size = layout->size, .outline = outline_of(layout), .bleed = layout->bleed};
    ElementScope scope = scope_of_card(&composition, arena);
    scope.reader.layout = layout;
    scope.reader.frame = layout->size;
    ElementScope built_in = scope;
    built_in.bindings = plan->built_in_names.items;
    built_in.binding_count = plan->built_in_names.count;
    composition.built_in = true;
    compose_elements(&built_in, plan->built_in);
    composition.built_in = plan->own->count == 0;
    if (plan->flows)
        obstacles_survey(&scope, plan->own);
    compose_elements(&scope, plan->own);
    inspect_covering(&composition);
    if (plan->notch > 0)
        inspect_notch(&composition, plan->notch);
    return composition.failed || composer->stopped ? NULL : composition.face;
}
