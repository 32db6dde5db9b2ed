#include "render/compose/scope.h"

#include "render/base/codes.h"
#include "schema/base/codes.h"

#include <string.h>

/* How many different faults of one kind are spelt out for one element. */
enum { MOST_SUBJECTS = 20 };

/* A reported fault, and the further cards that have it. */
typedef struct Tally {
    Diagnostic *diagnostic;
    const Card *last_card;
    size_t further_cards, note;
    size_t subjects;      /* in the tally of a whole element */
    struct Tally *latest; /* likewise */
} Tally;

static const char *fill(const Reading *reading, const Value *value) {
    Datum text;
    return scope_run((const Scope *)reading, value, &text) ? text.text : NULL;
}

static Diagnostic *refuse(const Reading *reading, const Value *value, const char *message) {
    return scope_report((const Scope *)reading, &code_bad_value, value->snippet.span, message, "%s",
                        message);
}

Scope scope_of_card(Composition *composition, Arena *arena) {
    const Layout *layout = composition->press->layout;
    return (Scope){.reading = {arena, layout, NULL, layout->size, false, fill, refuse},
                   .composition = composition,
                   .matrix = {.xx = 1, .yy = 1},
                   .opacity = 1};
}

static void allow(Scope *scope, const Snippet *name) {
    Suggestion nearest = {.typed = name->text};
    for (unsigned i = 0; render_codes[i]; i++) {
        if (render_codes[i]->severity != SEVERITY_WARNING)
            continue;
        if (strcmp(render_codes[i]->name, name->text) == 0) {
            scope->allowed |= 1u << i;
            return;
        }
        suggestion_offer(&nearest, render_codes[i]->name);
    }
    scope->composition->failed = true;
    diag_suggest(diag_report(press_diagnostics(scope->composition->press), &code_bad_value,
                             name->span, "`%s` is not a warning of the print checks", name->text),
                 name->span, &nearest);
}

void scope_enter(Scope *scope, const Element *element) {
    const Value *allowed = element->values[PROPERTY_ALLOW];
    scope->reading.element = element;
    if (!allowed)
        return;
    if (allowed->snippet.text)
        allow(scope, &allowed->snippet);
    VECTOR_EACH (item, allowed->items)
        allow(scope, &(*item)->snippet);
}

void scope_bind(Scope *scope, Binding binding) {
    Binding *bindings = ARENA_ARRAY(scope->reading.arena, Binding, scope->binding_count + 1);
    for (size_t i = 0; i < scope->binding_count; i++)
        bindings[i] = scope->bindings[i];
    bindings[scope->binding_count++] = binding;
    scope->bindings = bindings;
}

void scope_move_into(Scope *scope, Box box) {
    cairo_matrix_translate(&scope->matrix, box.x, box.y);
    scope->reading.frame = (Size){box.width, box.height};
}

bool back_is_unmarked(const Press *press, const Formula *formula) {
    const Deck *deck = press_deck(press);
    size_t count;
    const FieldUse *uses = formula_fields(formula, &count);
    bool unmarked = true;
    for (size_t i = 0; i < count; i++) {
        size_t field = deck_find_field(deck, uses[i].name);
        if (field != NOT_FOUND && deck->fields.items[field].on_back)
            continue;
        unmarked = false;
        diag_help(diag_report(press_diagnostics(press), &code_marked_back, uses[i].span,
                              "the back reads `%s`, which is not in `back_shows`: the cards would "
                              "be marked",
                              uses[i].name),
                  field == NOT_FOUND ? "leave it off the back"
                                     : "leave it off the back, or list it under `back_shows`");
    }
    return unmarked;
}

bool scope_run(const Scope *scope, const Value *value, Datum *result) {
    Composition *composition = scope->composition;
    Formula *formula = composition->press->holes[value->hole];
    bool fine = formula_run(formula, composition->card, scope->bindings, scope->binding_count,
                            scope->reading.arena, result) &&
                (composition->side == SIDE_FRONT || back_is_unmarked(composition->press, formula));
    composition->failed |= !fine;
    return fine;
}

static Tally *tally_of(const Scope *scope, const Code *code, const char *subject) {
    Press *press = scope->composition->press;
    const char *key = arena_printf(scope->reading.arena, "%p %s %s",
                                   (const void *)scope->reading.element, code->name, subject);
    Tally *tally = g_hash_table_lookup(press->tallies, key);
    if (!tally) {
        tally = ARENA_NEW(press->arena, Tally);
        g_hash_table_insert(press->tallies, arena_strdup(press->arena, key), tally);
    }
    return tally;
}

static void count_card(Tally *tally, const Card *card) {
    Diagnostic *diagnostic = tally->diagnostic;
    if (tally->last_card == card || !diagnostic)
        return;
    tally->last_card = card;
    if (tally->further_cards++ == 0) {
        tally->note = diagnostic->notes.count;
        diag_note(diagnostic, (Span){0}, "1 more card has this fault");
    } else {
        diagnostic->notes.items[tally->note].message =
            arena_printf(diagnostic->arena, "%zu more cards have this fault", tally->further_cards);
    }
}

static bool is_allowed(const Scope *scope, const Code *code) {
    for (unsigned i = 0; render_codes[i]; i++)
        if (render_codes[i] == code)
            return scope->allowed >> i & 1;
    return false;
}

Diagnostic *scope_report(const Scope *scope, const Code *code, Span span, const char *subject,
                         const char *format, ...) {
    Composition *composition = scope->composition;
    const Card *card = composition->card;
    if (is_allowed(scope, code))
        return NULL;
    composition->failed |= code->severity == SEVERITY_ERROR;
    Tally *element = tally_of(scope, code, "");
    Tally *tally = element->subjects < MOST_SUBJECTS
                       ? tally_of(scope, code, arena_printf(scope->reading.arena, ":%s", subject))
                       : element->latest;
    if (tally->last_card) {
        count_card(tally, card);
        return NULL;
    }
    element->subjects++;
    element->latest = tally;
    va_list arguments;
    va_start(arguments, format);
    const char *what = arena_vprintf(scope->reading.arena, format, arguments);
    va_end(arguments);
    const char *name = deck_card_name(press_deck(composition->press), card);
    const char *called =
        strcmp(name, card->id) == 0 ? "" : arena_printf(scope->reading.arena, " (%.80s)", name);
    tally->last_card = card;
    tally->diagnostic = diag_report(press_diagnostics(composition->press), code,
                                    composition->built_in ? card->span : span, "%s `%s`%s, %s: %s",
                                    composition->side == SIDE_BACK ? "the back of card" : "card",
                                    card->id, called, scope->reading.element->label, what);
    return tally->diagnostic;
}

Span scope_span(const Scope *scope, Property property) {
    const Element *element = scope->reading.element;
    return element->values[property] ? element->values[property]->snippet.span : element->span;
}

void scope_exceed(const Scope *scope, int limit, const char *what) {
    Press *press = scope->composition->press;
    if (!press->stopped)
        scope_report(scope, &code_input_limit, scope->reading.element->span, what,
                     "a face may have at most %d %s", limit, what);
    press->stopped = true;
}

bool scope_spend(const Scope *scope, size_t work) {
    Press *press = scope->composition->press;
    press->work += work;
    if (press->most_work > 0 && press->work + gallery_work(press->gallery) > press->most_work)
        press->stopped = true;
    return !press->stopped;
}

Mark scope_mark(const Scope *scope, MarkKind kind) {
    return (Mark){.kind = kind,
                  .matrix = scope->matrix,
                  .size = scope->reading.frame,
                  .opacity = reading_number(&scope->reading, PROPERTY_OPACITY, 1)};
}
