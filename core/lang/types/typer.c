#include "core/lang/types/typer.h"

#include <string.h>

Diagnostic *typer_fail(Typer *typer, const Code *code, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *fault = diag_vreport(typer->diagnostics, code, span, format, arguments);
    va_end(arguments);
    const Routine *routine = typer->scope->routine;
    if (code == &code_type_mismatch && routine->callee.kind == ROUTINE_RULE &&
        routine->callee.parameters.count && !type_is_blank(routine->arguments[0]))
        diag_note(fault, routine->called_at, "`%s` gets its arguments here", routine->callee.name);
    return fault;
}

void typer_too_large(Typer *typer, Span span, const char *what, int limit) {
    if (!typer->too_large)
        diag_help(diag_report(typer->symbols->diagnostics, &code_rules_too_large, span,
                              "the rules pass the limit of %d %s", limit, what),
                  "make them smaller: loops and tables can stand in for repeated code");
    typer->too_large = true;
}

/* How to get what is wanted from what is there, for the commonest slips. */
static const char *conversion(Arena *arena, const Node *node, const char *wanted) {
    const char *it = node_spelling(arena, node, "…");
    TypeKind kind = node->type->kind;
    if (strcmp(wanted, "a number") == 0 && kind == TYPE_BOOL)
        return arena_printf(arena, "write `(1 if %s else 0)`", it);
    if (strcmp(wanted, "a number") == 0 && type_element(node->type))
        return arena_printf(arena, "for how many there are, write `len(%s)`", it);
    if (strcmp(wanted, "a number") == 0 && kind == TYPE_PLAYER)
        return arena_printf(arena, "a player's number is `%s.seat`, and the next player `%s.next`",
                            it, it);
    if (kind == TYPE_CARD && strcmp(wanted, "a number") == 0)
        return arena_printf(arena, "read one of its fields, after a dot: `%s.…`", it);
    if (strcmp(wanted, "a player") == 0 && kind == TYPE_NUMBER)
        return arena_printf(arena, "write `players[%s]`", it);
    if (strcmp(wanted, "a list") == 0 && kind == TYPE_NUMBER)
        return arena_printf(arena, "to count up to it, write `range(%s)`", it);
    if (strcmp(wanted, "a list") == 0 && kind == TYPE_TEXT)
        return arena_printf(
            arena, "write `split(%s)` for its words, or `split(%s, \"\")` for its letters", it, it);
    if (strcmp(wanted, "a zone") == 0 && kind == TYPE_ROW)
        return arena_printf(arena, "say which of them: `%s[…]`", it);
    if (strcmp(wanted, "a zone") == 0 && kind == TYPE_PLAYER)
        return arena_printf(arena, "name one of the player's zones, after a dot: `%s.…`", it);
    return arena_printf(arena, "put %s here", wanted);
}

Diagnostic *typer_mismatch(Typer *typer, const Node *node, const char *wanted) {
    if (!typer->diagnostics)
        return NULL;
    Diagnostic *fault =
        typer_fail(typer, &code_type_mismatch, node->span, "expected %s, but this is %s", wanted,
                   type_describe(typer->arena, node->type));
    return diag_help(fault, "%s", conversion(typer->arena, node, wanted));
}

/* A rule passes it on to its callers and a strategy's formula absorbs it, so whatever else it
 * reaches is part of the game. */
static bool may_mix(Typer *typer, const Node *node, const Routine *through) {
    Routine *routine = typer->scope->routine;
    RoutineKind kind = routine->callee.kind;
    Span chance = through ? through->mixes_at : node->span;
    if (kind == ROUTINE_RULE || kind == ROUTINE_CARD_EFFECT || kind == ROUTINE_RATING ||
        (through && through->callee.uncalled)) {
        routine->mixes_at = routine->mixes_at.source ? routine->mixes_at : chance;
        return true;
    }
    Diagnostic *fault =
        typer_fail(typer, &code_side_effect, chance,
                   "`chance` is only for strategies, and for rules that only they call");
    diag_help(fault, "for luck in the game itself, roll a die: `roll(100) <= 30`");
    if (through && typer->scope->caller)
        diag_note(fault, node->span, "it is also reached from here");
    return false;
}

void typer_effect(Typer *typer, const Node *node, unsigned effects, const Routine *through) {
    Scope *scope = typer->scope;
    if (effects & EFFECT_MIXES && !may_mix(typer, node, through))
        effects &= ~(unsigned)EFFECT_MIXES;
    if (effects & EFFECT_CHANGES && scope->only_looks) {
        Diagnostic *fault = typer_fail(
            typer, &code_side_effect, node->span, "%s may only look, but this %s",
            scope->only_looks, effects & EFFECT_QUESTION ? "asks a player" : "changes the game");
        diag_help(fault, "move it to an action's `do`, or to a rule that `play` calls");
        if (through)
            diag_note(fault, through->culprit, "it does so here");
        return;
    }
    if (effects & EFFECT_CHANGES && !scope->routine->culprit.source)
        scope->routine->culprit = through ? through->culprit : node->span;
    scope->effects |= effects;
}

void typer_widen(Typer *typer, const Type **type, Span *typed_at, const Type *value, Span span,
                 const char *name) {
    const Type *joined = type_join(typer->arena, *type, value);
    if (!joined) {
        Diagnostic *fault =
            typer_fail(typer, &code_type_mismatch, span, "%s is %s elsewhere, but this is %s", name,
                       type_describe(typer->arena, *type), type_describe(typer->arena, value));
        diag_help(diag_note(fault, *typed_at, "it gets its type here"),
                  "keep to one type; `none` may stand for no value yet");
        return;
    }
    if (joined->depth > MAX_LIST_NESTING) {
        typer_too_large(typer, span, "lists within lists", MAX_LIST_NESTING);
        return;
    }
    if (type_same(*type, joined))
        return;
    if (type_is_blank(*type))
        *typed_at = span;
    *type = joined;
    typer->widened = true;
}

static void report_impossible(Typer *typer, const Domain *domain, const Node *literal, Datum value,
                              Span compared_at) {
    enum { SHOWN = 14, MOST_WORDS_COMPARED = 1000000 };
    const char *quote = value.kind == DATUM_TEXT ? "\"" : "";
    Diagnostic *fault =
        typer_fail(typer, &code_impossible_value, literal->span, "%s is never %s%s%s", domain->name,
                   quote, datum_show(typer->arena, value), quote);
    if (literal->span.source != compared_at.source || literal->span.start < compared_at.start ||
        literal->span.end > compared_at.end)
        diag_note(fault, compared_at, "it is compared here");
    if (!fault)
        return;
    Buffer known = {.arena = typer->arena};
    Suggestion nearest = {.typed = literal->name};
    typer->symbols->words_compared += domain->values.count;
    size_t count =
        typer->symbols->words_compared > MOST_WORDS_COMPARED && domain->values.count > SHOWN
            ? SHOWN
            : domain->values.count;
    for (size_t i = 0; i < count; i++) {
        if (value.kind == DATUM_TEXT && domain->values.items[i].kind == DATUM_TEXT)
            suggestion_offer(&nearest, domain->values.items[i].text);
        if (i < SHOWN)
            buffer_printf(&known, "%s%s", i ? ", " : "",
                          datum_show(typer->arena, domain->values.items[i]));
    }
    diag_help(fault, "it is one of: %s%s", buffer_text(&known),
              domain->values.count > SHOWN ? ", …" : "");
    if (nearest.best)
        diag_fix(diag_help(fault, "did you mean \"%s\"?", nearest.best),
                 snippet_span(literal->inside.snippet, literal->inside.from, literal->inside.to),
                 nearest.best);
}

void typer_check_literal(Typer *typer, const Type *against, const Type *value, Span compared_at) {
    const Node *literal = value->literal;
    if (!typer->diagnostics || !literal || !against->domain || !against->domain->checked)
        return;
    if (literal->kind == NODE_LIST) {
        VECTOR_EACH (item, literal->items)
            typer_check_literal(typer, against, (*item)->type, compared_at);
        return;
    }
    /* The empty text is how layouts ask whether a free text has anything in it. */
    bool open = against->domain->field && !against->domain->field->closed;
    Datum datum =
        literal->kind == NODE_TEXT ? datum_text(literal->name) : datum_number(literal->number);
    typer->work += against->domain->values.count / 16;
    if (data_find(&against->domain->values, datum) == NOT_FOUND &&
        !(open && literal->kind == NODE_TEXT && !*literal->name))
        report_impossible(typer, against->domain, literal, datum, compared_at);
}

void typer_learn(Typer *typer, bool *fact) {
    typer->widened |= !*fact;
    *fact = true;
}

void typer_offer_names(Suggestion *suggestion, const Names *names) {
    VECTOR_EACH (name, names->texts)
        suggestion_offer(suggestion, *name);
}
