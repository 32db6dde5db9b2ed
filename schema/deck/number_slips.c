/* Numbers that were meant to be worked out from a card, but are not written as a hole. */
#include "schema/base/codes.h"
#include "schema/base/scalar.h"
#include "schema/deck/draft.h"

#include <string.h>

static bool suggest_hole(Diagnostic *diagnostic, const YamlNode *node, const char *why,
                         const char *formula) {
    if (!diagnostic)
        return true;
    const char *hole = arena_printf(diagnostic->arena, "{%s}", formula);
    const char *quoted = scalar_quoted(diagnostic->arena, hole, strlen(hole));
    diag_fix(diag_help(diagnostic, "%s, write %s", why, quoted), node->span, quoted);
    return true;
}

/* `+ 1`, `*2` or `+=1`, as `flowers + 1`. NULL for anything else. */
static const char *as_step(Arena *arena, const char *name, const char *text) {
    if (!scalar_is_among(*text, "+-*"))
        return NULL;
    const char *amount = text + 1 + strspn(text + 1, "= ");
    return scalar_number(amount, &(int64_t){0}) == NUMBER_PLAIN
               ? arena_printf(arena, "%s %c %s", name, *text, amount)
               : NULL;
}

bool slips_report_formula(DeckDraft *draft, const char *name, const YamlNode *node) {
    const char *text = node->scalar.text;
    if (node->kind != YAML_SCALAR || node->cell || strpbrk(text, "{}") ||
        scalar_number(text, &(int64_t){0}) != NUMBER_NOT)
        return false;
    const char *formula =
        holes_would_fill(draft, text) ? text : as_step(draft->loader->arena, name, text);
    return formula && suggest_hole(diag_report(draft->loader->diagnostics, &code_bad_value,
                                               node->span, "`%s` is not a whole number", text),
                                   node, "to have it worked out", formula);
}

static bool holds_negatives(const Deck *deck, size_t field) {
    VECTOR_EACH (card, deck->cards)
        if (field != NOT_FOUND && card->values[field].number < 0)
            return true;
    return false;
}

void slips_report_sign(DeckDraft *draft, const YamlPair *change) {
    const char *name = change->key->scalar.text, *text = change->value->scalar.text;
    size_t field = names_find(&draft->fields.names, name);
    bool numeric = field == NOT_FOUND ? strcmp(name, "count") == 0
                                      : field_is_number(&draft->deck->fields.items[field]);
    if (!numeric || !text || !scalar_is_among(*text, "+-") ||
        scalar_number(text, &(int64_t){0}) > NUMBER_SIGNED ||
        (*text == '-' && holds_negatives(draft->deck, field)))
        return;
    Diagnostic *slip =
        diag_report(draft->loader->diagnostics, &code_signed_value, change->value->span,
                    "this sets `%s` to %s, whatever it was", name, text + (*text == '+'));
    /* A negative value may well be meant. */
    if (slip && *text == '-')
        slip->severity = SEVERITY_NOTE;
    suggest_hole(slip, change->value, *text == '+' ? "to add to it" : "to take from it",
                 as_step(draft->loader->arena, name, text));
}
