#include "render/scope/scope.h"

#include "render/base/codes.h"
#include "render/base/limits.h"
#include "schema/base/codes.h"

#include <string.h>

/* How many different faults of one kind are spelt out for one element. */
enum { MOST_SUBJECTS = 20 };

/* A reported fault, and the further cards that have it. */
typedef struct FaultGroup {
    Diagnostic *diagnostic;
    const Card *last_card;
    size_t further_cards, note;
    size_t subjects;           /* in the group of a whole element */
    struct FaultGroup *latest; /* likewise */
} FaultGroup;

static const char *fill(const ValueReader *reader, const Value *value) {
    Datum text;
    return scope_run((const ElementScope *)reader, value, &text) ? text.text : NULL;
}

static Diagnostic *refuse(const ValueReader *reader, const Value *value, const char *message) {
    return scope_report((const ElementScope *)reader, &code_bad_value, value->snippet.span, message,
                        "%s", message);
}

ElementScope scope_of_card(Composition *composition, Arena *arena) {
    const Layout *layout = composition->composer->layout;
    return (ElementScope){.reader = {arena, layout, NULL, layout->size, false, fill, refuse},
                          .composition = composition,
                          .matrix = {.xx = 1, .yy = 1},
                          .opacity = 1};
}

static void allow(ElementScope *scope, const Snippet *name) {
    Suggestion nearest = {.typed = name->text};
    for (unsigned i = 0; render_codes[i]; i++) {
        if (render_codes[i]->severity == SEVERITY_ERROR)
            continue;
        if (strcmp(render_codes[i]->name, name->text) == 0) {
            scope->allowed |= UINT64_C(1) << i;
            return;
        }
        suggestion_offer(&nearest, render_codes[i]->name);
    }
    scope->composition->failed = true;
    diag_suggest(diag_report(scope->composition->composer->diagnostics, &code_bad_value, name->span,
                             "`%s` is not a warning of the print checks", name->text),
                 name->span, &nearest);
}

void scope_enter(ElementScope *scope, const Element *element) {
    const Value *allowed = element->values[PROPERTY_ALLOW];
    scope->reader.element = element;
    if (!allowed)
        return;
    if (allowed->snippet.text)
        allow(scope, &allowed->snippet);
    VECTOR_EACH (item, allowed->items)
        allow(scope, &(*item)->snippet);
}

void scope_bind(ElementScope *scope, Binding binding) {
    Binding *bindings = ARENA_ARRAY(scope->reader.arena, Binding, scope->binding_count + 1);
    for (size_t i = 0; i < scope->binding_count; i++)
        bindings[i] = scope->bindings[i];
    bindings[scope->binding_count++] = binding;
    scope->bindings = bindings;
}

void scope_move_into(ElementScope *scope, Box box) {
    cairo_matrix_translate(&scope->matrix, box.x, box.y);
    scope->reader.frame = (Size){box.width, box.height};
}

bool back_is_unmarked(const Composer *composer, const Formula *formula) {
    const Deck *deck = composer->deck;
    size_t count;
    const FieldUse *uses = formula_fields(formula, &count);
    bool unmarked = true;
    for (size_t i = 0; i < count; i++) {
        size_t field = deck_find_field(deck, uses[i].name);
        if (field != NOT_FOUND &&
            (deck->fields.items[field].on_back || deck->fields.items[field].built_in))
            continue;
        unmarked = false;
        diag_help(diag_report(composer->diagnostics, &code_marked_back, uses[i].span,
                              "the back reads `%s`, which is not in `back_shows`: the cards would "
                              "be marked",
                              uses[i].name),
                  field == NOT_FOUND ? "leave it off the back"
                                     : "leave it off the back, or list it under `back_shows`");
    }
    return unmarked;
}

static bool run_for_panel(const ElementScope *scope, Formula *formula, Datum *result) {
    Bindings names = {0};
    VECTOR_EACH (name, scope->composition->panel_names)
        VECTOR_PUSH(scope->reader.arena, names, *name);
    for (size_t i = 0; i < scope->binding_count; i++)
        VECTOR_PUSH(scope->reader.arena, names, scope->bindings[i]);
    if (!formula_check(formula, names.items, names.count))
        return false;
    size_t count;
    const FieldUse *use = formula_fields(formula, &count);
    if (count == 0)
        return formula_run(formula, NULL, names.items, names.count, scope->reader.arena, result);
    diag_help(scope_report(scope, &code_bad_value, use->span, use->name,
                           "`%s` belongs to a card, and a box is none", use->name),
              "a box reads `title`, `text`, `color`, `cards`, `faction`, options and tables");
    return false;
}

bool scope_run(const ElementScope *scope, const Value *value, Datum *result) {
    Composition *composition = scope->composition;
    Formula *formula = composition->composer->holes[value->hole];
    bool fine = composition->panel
                    ? run_for_panel(scope, formula, result)
                    : formula_run(formula, composition->card, scope->bindings, scope->binding_count,
                                  scope->reader.arena, result) &&
                          (composition->side == SIDE_FRONT ||
                           back_is_unmarked(composition->composer, formula));
    composition->failed |= !fine;
    return fine;
}

static FaultGroup *group_of(const ElementScope *scope, const Code *code, const char *subject) {
    Composer *composer = scope->composition->composer;
    const char *key = arena_printf(scope->reader.arena, "%p %s %s",
                                   (const void *)scope->reader.element, code->name, subject);
    FaultGroup *group = g_hash_table_lookup(composer->fault_groups, key);
    if (!group) {
        group = ARENA_NEW(composer->arena, FaultGroup);
        g_hash_table_insert(composer->fault_groups, arena_strdup(composer->arena, key), group);
    }
    return group;
}

static void count_card(FaultGroup *group, const Card *card) {
    Diagnostic *diagnostic = group->diagnostic;
    if (group->last_card == card || !diagnostic)
        return;
    group->last_card = card;
    if (group->further_cards++ == 0) {
        group->note = diagnostic->notes.count;
        diag_note(diagnostic, (Span){0}, "1 more card has this fault");
    } else {
        diagnostic->notes.items[group->note].message =
            arena_printf(diagnostic->arena, "%zu more cards have this fault", group->further_cards);
    }
}

static bool is_allowed(const ElementScope *scope, const Code *code) {
    for (unsigned i = 0; render_codes[i]; i++)
        if (render_codes[i] == code)
            return scope->allowed >> i & 1;
    return false;
}

/* Nobody has to read a mask, or to see its pixels. */
static bool is_about_reading(const Code *code) {
    return code == &code_faint_text || code == &code_small_text || code == &code_low_resolution ||
           code == &code_outside_safe_zone;
}

static const char *shortened(Arena *arena, const char *text) {
    enum { LONGEST = 80 };
    if (g_utf8_strlen(text, -1) <= LONGEST)
        return text;
    return arena_printf(arena, "%.*s…", (int)(g_utf8_offset_to_pointer(text, LONGEST) - text),
                        text);
}

static const char *face_name(Arena *arena, const Composition *composition) {
    if (composition->panel)
        return composition->panel;
    const Card *card = composition->card;
    const char *name = deck_card_name(composition->composer->deck, card);
    return arena_printf(
        arena, "%s `%s`%s", composition->side == SIDE_BACK ? "the back of card" : "card",
        shortened(arena, card->id),
        strcmp(name, card->id) == 0 ? "" : arena_printf(arena, " (%s)", shortened(arena, name)));
}

static Span own_span(const Composition *composition) {
    return composition->panel ? composition->composer->deck->span : composition->card->span;
}

Diagnostic *scope_report(const ElementScope *scope, const Code *code, Span span,
                         const char *subject, const char *format, ...) {
    Composition *composition = scope->composition;
    const Card *card = composition->card;
    if (is_allowed(scope, code) || (composition->in_mask && is_about_reading(code)))
        return NULL;
    composition->failed |= code->severity == SEVERITY_ERROR;
    FaultGroup *element = group_of(scope, code, "");
    FaultGroup *group =
        element->subjects < MOST_SUBJECTS
            ? group_of(scope, code, arena_printf(scope->reader.arena, ":%s", subject))
            : element->latest;
    if (group->last_card) {
        count_card(group, composition->panel ? group->last_card : card);
        return NULL;
    }
    element->subjects++;
    element->latest = group;
    va_list arguments;
    va_start(arguments, format);
    const char *what = arena_vprintf(scope->reader.arena, format, arguments);
    va_end(arguments);
    group->last_card = card;
    group->diagnostic = diag_report(composition->composer->diagnostics, code,
                                    composition->built_in ? own_span(composition) : span,
                                    "%s, %s: %s", face_name(scope->reader.arena, composition),
                                    scope->reader.element->label, what);
    return group->diagnostic;
}

Span scope_span(const ElementScope *scope, Property property) {
    const Element *element = scope->reader.element;
    return element->values[property] ? element->values[property]->snippet.span : element->span;
}

void scope_exceed(const ElementScope *scope, int limit, const char *what) {
    Composer *composer = scope->composition->composer;
    if (!composer->stopped)
        scope_report(scope, &code_input_limit, scope->reader.element->span, what,
                     "a face may have at most %d %s", limit, what);
    composer->stopped = true;
}

bool scope_deepen(ElementScope *scope) {
    if (++scope->depth > MAX_GROUP_DEPTH)
        scope_exceed(scope, MAX_GROUP_DEPTH, "groups within each other");
    return scope->depth <= MAX_GROUP_DEPTH;
}

bool scope_spend(const ElementScope *scope, size_t work) {
    Composer *composer = scope->composition->composer;
    composer->work += (int64_t)work * (composer->quick ? 1 : QUICK_CHECKS_A_UNIT);
    if (!composer->limits_work || composer->stopped)
        return !composer->stopped;
    int64_t left_for_pictures = (composer->most_work - composer->work) / QUICK_CHECKS_A_UNIT;
    picture_cache_limit_work(composer->cache, left_for_pictures);
    composer->stopped = composer->out_of_work =
        picture_cache_work(composer->cache) > left_for_pictures;
    return !composer->stopped;
}

Mark scope_mark(const ElementScope *scope, MarkKind kind) {
    return (Mark){.kind = kind,
                  .matrix = scope->matrix,
                  .size = scope->reader.frame,
                  .opacity = scope->faded ? 1 : value_number(&scope->reader, PROPERTY_OPACITY, 1)};
}
