#include "render/compose/compose.h"

#include "render/base/limits.h"
#include "render/checks/bleed_check.h"
#include "render/checks/gamut_check.h"
#include "render/checks/visibility.h"
#include "render/compose/arrange.h"
#include "render/compose/effects.h"
#include "render/compose/low_ink.h"
#include "schema/base/codes.h"

#include <math.h>

const Mark *add_mark(const ElementScope *scope, Mark mark) {
    Face *face = scope->composition->face;
    bool printed = !scope->composition->in_mask && !scope->composition->surveying;
    if (printed && scope->composition->composer->options.low_ink)
        save_ink(scope, &mark);
    if (printed && scope->composition->composer->options.press)
        inspect_gamut(scope, &mark);
    scope_spend(scope, mark.points.count / POINTS_A_UNIT);
    VECTOR_PUSH(scope->reader.arena, face->marks, mark);
    if (printed)
        watch_bleed(scope);
    return &face->marks.items[face->marks.count - 1];
}

static bool may_add(const ElementScope *scope, size_t elements) {
    Composition *composition = scope->composition;
    composition->elements += elements;
    if (composition->elements > MAX_FACE_ELEMENTS)
        scope_exceed(scope, MAX_FACE_ELEMENTS, "elements, counting every copy");
    return scope_spend(scope, elements);
}

static bool holds(const ElementScope *scope) {
    const Value *condition = scope->reader.element->values[PROPERTY_IF];
    Datum truth;
    return !condition || (scope_run(scope, condition, &truth) && truth.number);
}

static void bind_counter(ElementScope *scope, const char *name, size_t number) {
    if (deck_find_field(scope->composition->composer->deck, name) == NOT_FOUND)
        scope_bind(scope, (Binding){name, datum_number((int64_t)number), NULL});
}

static bool bind_member(ElementScope *scope, Datum member, const Field *field) {
    const Element *element = scope->reader.element;
    size_t names = element->variables.count;
    if (names > 1 && (!datum_has_items(member) || member.count != names)) {
        scope_report(scope, &code_bad_value, scope_span(scope, PROPERTY_FOR), "",
                     "`%s` cannot be taken apart into %zu names",
                     datum_show(scope->reader.arena, member), names);
        return false;
    }
    for (size_t i = 0; i < names; i++)
        scope_bind(scope,
                   (Binding){element->variables.items[i], names > 1 ? member.items[i] : member,
                             names > 1 ? NULL : field});
    return true;
}

static Copies copies_for_members(const ElementScope *scope, const Value *loop) {
    Copies copies = {0};
    Datum members;
    if (!scope_run(scope, loop, &members) || members.kind == DATUM_NONE)
        return copies;
    if (!datum_has_items(members)) {
        diag_help(
            scope_report(scope, &code_bad_value, loop->snippet.span, "",
                         "`for` needs a set or a list, not `%s`",
                         datum_show(scope->reader.arena, members)),
            members.kind == DATUM_TEXT
                ? "for each of its letters, write `split(…, \"\")`, and for each word `split(…)`"
                : "to draw it a number of times, use `repeat`, or `for: i in range(n)`");
        return copies;
    }
    const Field *field = formula_result_field(scope->composition->composer->holes[loop->hole]);
    for (size_t i = 0; i < members.count && may_add(scope, i > 0); i++) {
        ElementScope member = *scope;
        if (!bind_member(&member, members.items[i], field))
            break;
        ElementScope counted = member;
        bind_counter(&counted, "index", i);
        bind_counter(&counted, "copies", members.count);
        if (holds(&counted))
            VECTOR_PUSH(scope->reader.arena, copies, (Copy){.scope = member});
    }
    return copies;
}

static Copies copies_by_number(const ElementScope *scope) {
    Copies copies = {0};
    if (!holds(scope))
        return copies;
    bool repeats = scope->reader.element->values[PROPERTY_REPEAT];
    size_t count = repeats ? (size_t)value_number(&scope->reader, PROPERTY_REPEAT, 0) : 1;
    for (size_t i = 0; i < count && may_add(scope, i > 0); i++)
        VECTOR_PUSH(scope->reader.arena, copies, (Copy){.scope = *scope});
    return copies;
}

Copies copies_of(const ElementScope *frame, const Element *element) {
    ElementScope scope = *frame;
    scope_enter(&scope, element);
    if (!may_add(&scope, 1))
        return (Copies){0};
    const Value *loop = element->values[PROPERTY_FOR];
    Copies copies = loop ? copies_for_members(&scope, loop) : copies_by_number(&scope);
    for (size_t i = 0; i < copies.count; i++) {
        Copy *copy = &copies.items[i];
        copy->index = i;
        copy->count = copies.count;
        if (loop || element->values[PROPERTY_REPEAT]) {
            bind_counter(&copy->scope, "index", i);
            bind_counter(&copy->scope, "copies", copies.count);
        }
    }
    return copies;
}

/* Turns the frame so that the named edge is its top. */
static void hang_on_edge(ElementScope *scope) {
    int edge = value_word(&scope->reader, PROPERTY_EDGE, EDGE_TOP);
    Size frame = scope->reader.frame;
    const cairo_matrix_t turns[] = {
        [EDGE_TOP] = {1, 0, 0, 1, 0, 0},
        [EDGE_RIGHT] = {0, 1, -1, 0, frame.width, 0},
        [EDGE_BOTTOM] = {-1, 0, 0, -1, frame.width, frame.height},
        [EDGE_LEFT] = {0, -1, 1, 0, 0, frame.height},
    };
    cairo_matrix_multiply(&scope->matrix, &turns[edge], &scope->matrix);
    if (edge == EDGE_LEFT || edge == EDGE_RIGHT)
        scope->reader.frame = (Size){frame.height, frame.width};
}

static void stretch_into_bleed(double *start, double *length, double edge, double card,
                               double bleed) {
    double end = *start + *length;
    if (*start <= edge + NEAR_EDGE)
        *start = fmin(*start, edge - bleed);
    if (end >= edge + card - NEAR_EDGE)
        end = fmax(end, edge + card + bleed);
    *length = end - *start;
}

static Box reach_into_bleed(const ElementScope *scope, Box box) {
    const Layout *layout = scope->reader.layout;
    cairo_matrix_t from_card = scope->matrix;
    cairo_matrix_invert(&from_card);
    Box card = box_transform((Box){0, 0, layout->size.width, layout->size.height}, &from_card);
    stretch_into_bleed(&box.x, &box.width, card.x, card.width, layout->bleed);
    stretch_into_bleed(&box.y, &box.height, card.y, card.height, layout->bleed);
    return box;
}

static void turn_about_middle(ElementScope *scope, double degrees) {
    int flip = value_word(&scope->reader, PROPERTY_FLIP, FLIP_NONE);
    Size frame = scope->reader.frame;
    if (degrees == 0 && flip == FLIP_NONE)
        return;
    cairo_matrix_translate(&scope->matrix, frame.width / 2, frame.height / 2);
    cairo_matrix_rotate(&scope->matrix, degrees * G_PI / 180);
    cairo_matrix_scale(&scope->matrix, flip == FLIP_HORIZONTAL ? -1 : 1,
                       flip == FLIP_VERTICAL ? -1 : 1);
    cairo_matrix_translate(&scope->matrix, -frame.width / 2, -frame.height / 2);
}

static void place(ElementScope *scope, size_t index, size_t count) {
    const ValueReader *reader = &scope->reader;
    hang_on_edge(scope);
    Box box = value_box(reader);
    scope_move_into(scope,
                    value_flag(reader, PROPERTY_BLEED, false) ? reach_into_bleed(scope, box) : box);
    Placement cell = arrange_cell(reader, index, count);
    scope_move_into(scope, cell.box);
    turn_about_middle(scope, cell.angle + value_number(reader, PROPERTY_ROTATE, 0));
}

/* A named group sees its parameters, and none of the names around its `use`. */
static void compose_use(const ElementScope *scope) {
    const Element *element = scope->reader.element;
    Binding *bindings = ARENA_ARRAY(scope->reader.arena, Binding, element->arguments.count);
    ElementScope inside = *scope;
    inside.bindings = bindings;
    inside.binding_count = element->arguments.count;
    VECTOR_EACH (argument, element->arguments) {
        *bindings = (Binding){argument->name, argument->constant, NULL};
        size_t hole = argument->value->hole;
        if (hole != NOT_FOUND) {
            if (!scope_run(scope, argument->value, &bindings->value))
                return;
            bindings->field = formula_result_field(scope->composition->composer->holes[hole]);
        }
        bindings++;
    }
    compose_elements(&inside, &element->group->elements);
}

static void compose_frame(ElementScope *scope) {
    const Element *element = scope->reader.element;
    if (!scope_deepen(scope))
        return;
    Mark begin = scope_mark(scope, MARK_BEGIN);
    begin.radii = value_radii(&scope->reader);
    begin.clips = value_flag(&scope->reader, PROPERTY_CLIP, radii_largest(begin.radii) > 0);
    bool as_one = begin.clips || begin.opacity < 1;
    scope->opacity *= begin.opacity;
    if (as_one)
        add_mark(scope, begin);
    if (element->kind == ELEMENT_STACK)
        compose_stack(scope);
    else if (element->kind == ELEMENT_USE)
        compose_use(scope);
    else
        compose_elements(scope, &element->children);
    if (as_one)
        add_mark(scope, (Mark){.kind = MARK_END});
}

static void compose_content(ElementScope scope) {
    bool quick = scope.composition->composer->quick;
    switch (scope.reader.element->kind) {
    case ELEMENT_TEXT:
        compose_text(&scope);
        break;
    case ELEMENT_IMAGE:
        compose_image(&scope);
        break;
    case ELEMENT_QR:
        if (!quick)
            compose_qr(&scope);
        break;
    case ELEMENT_GROUP:
    case ELEMENT_STACK:
    case ELEMENT_USE:
        compose_frame(&scope);
        break;
    default:
        if (!quick)
            compose_shape(&scope);
    }
}

void compose_copy(const Copy *copy) {
    ElementScope scope = copy->scope;
    Composition *composition = scope.composition;
    if (!scope_spend(&scope, 0))
        return;
    place(&scope, copy->index, copy->count);
    scope.faded = false;
    scope.repeated |= copy->count > 1;
    size_t shadow = shadow_begin(&scope);
    const Value *name = scope.reader.element->values[PROPERTY_NAME];
    size_t first = composition->face->marks.count;
    scope.in_named |= name != NULL;
    bool masked = mask_begin(&scope);
    if (!composition->surveying || scope.in_named || scope.reader.element->kind >= ELEMENT_GROUP)
        compose_content(scope);
    if (name && !composition->in_mask)
        VECTOR_PUSH(scope.reader.arena, composition->named,
                    (NamedElement){name->snippet.text, composition->face, first,
                                   composition->face->marks.count});
    if (masked)
        mask_end(&scope);
    inspect_visibility(&scope, first);
    shadow_end(&scope, shadow);
}

void compose_elements(const ElementScope *frame, const Elements *elements) {
    VECTOR_EACH (element, *elements) {
        Copies copies = copies_of(frame, *element);
        VECTOR_EACH (copy, copies)
            compose_copy(copy);
    }
}
