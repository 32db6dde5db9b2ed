/* Strategies: which of their formulas rates an action or a `choose`, and those that rate nothing.
 */
#include "core/lang/types/typer.h"

#include <string.h>

Nodes typer_ratings(Typer *typer, const char *key, Nodes names) {
    Nodes calls = {0};
    VECTOR_EACH (strategy, typer->symbols->variant->strategies) {
        Callee callee = {.kind = ROUTINE_RATING, .name = strategy->name, .parameters = names};
        VECTOR_EACH (formula, strategy->formulas)
            if (strcmp(formula->name, key) == 0)
                callee.definition = formula->definition;
        typer->work += strategy->formulas.count / 8 + 1;
        VECTOR_PUSH(typer->arena, calls,
                    callee.definition
                        ? typer_call_to(typer, callee.definition->code.span, callee, names)
                        : NULL);
    }
    return calls;
}

static Node *make_rated_action(Typer *typer, const Node *call) {
    const char *key = arena_printf(typer->arena, CHOOSE_PREFIX "%s", node_prompt(call));
    names_add(&typer->chooses, key);
    Node *action = node_new(typer->arena, NODE_ACTION, call->span);
    action->left = node_named(typer->arena, NODE_NAME, call->span, "item");
    Nodes names = {0};
    VECTOR_PUSH(typer->arena, names, action->left);
    action->arguments = typer_ratings(typer, key, names);
    VECTOR_EACH (rating, action->arguments)
        if (*rating)
            return action;
    return NULL;
}

void typer_rate_choose(Typer *typer, Node *call, const Type *item) {
    if (!call->type)
        call->third = make_rated_action(typer, call);
    if (!call->third)
        return;
    typer_bind(typer, call->third->left, item);
    VECTOR_EACH (rating, call->third->arguments)
        if (*rating)
            typer_node(typer, *rating);
    typer->scope->inner.count--;
}

void typer_check_strategies(Typer *typer) {
    const Variant *variant = typer->symbols->variant;
    Names keys = {.arena = typer->arena};
    VECTOR_EACH (choice, variant->choices)
        VECTOR_EACH (action, choice->actions)
            names_add(&keys, arena_printf(typer->arena, "%s.%s", choice->name, action->name));
    VECTOR_EACH (strategy, variant->strategies) {
        VECTOR_EACH (formula, strategy->formulas) {
            if (choose_prompt(formula->name) || names_find(&keys, formula->name) != NOT_FOUND)
                continue;
            Diagnostic *fault =
                diag_report(typer->symbols->diagnostics, &code_unknown_name, formula->span,
                            "there is no action `%s`", formula->name);
            Suggestion nearest = {.typed = formula->name};
            if (fault)
                typer_offer_names(&nearest, &keys);
            diag_suggest(
                diag_help(fault, "name a choice and one of its actions, as in `turn.pass`"),
                formula->span, &nearest);
        }
    }
}

static bool code_has(Typer *typer, const char *code, const char *prompt) {
    typer->work += strlen(code) / 64 + 1;
    const char *at = code;
    size_t length = strlen(prompt);
    while ((at = strpbrk(at, "\"'")))
        if (strncmp(++at, prompt, length) == 0 && at[length] == at[-1])
            return true;
    return false;
}

static bool definition_has(Typer *typer, const Definition *definition, const char *prompt) {
    for (; definition; definition = definition->previous)
        if (code_has(typer, definition->code.text, prompt))
            return true;
    return false;
}

/* A card that is left out of one run takes its effect along, and whatever only that calls. */
static bool untyped_code_has(Typer *typer, const char *prompt) {
    const Deck *deck = typer->symbols->deck;
    VECTOR_EACH (rule, typer->rules)
        if (!rule->called && definition_has(typer, rule->callee.definition, prompt))
            return true;
    VECTOR_EACH (choice, typer->choices)
        VECTOR_EACH (action, choice->callee.choice->actions)
            if (!choice->called && definition_has(typer, action->effect, prompt))
                return true;
    typer->work += deck->cards.count / 16;
    VECTOR_EACH (card, deck->cards)
        for (size_t i = 0;
             !typer->symbols->playable[card - deck->cards.items] && i < deck->fields.count; i++)
            if (deck->fields.items[i].is_rule && card->values[i].kind == DATUM_TEXT &&
                code_has(typer, card->values[i].text, prompt))
                return true;
    return false;
}

/* What a parent said of a `choose` that a house rule has taken away falls away with it. */
static void check_prompt(Typer *typer, const char *name, Span span) {
    const char *prompt = choose_prompt(name);
    if (!prompt || span.source != typer->symbols->variant->span.source ||
        names_find(&typer->chooses, name) != NOT_FOUND ||
        (typer->work <= MAX_TYPING_WORK && untyped_code_has(typer, prompt)))
        return;
    Diagnostic *fault = diag_report(typer->symbols->diagnostics, &code_unknown_name, span,
                                    "no `choose` has the prompt \"%s\"", prompt);
    if (!fault)
        return;
    Suggestion nearest = {.typed = name};
    typer_offer_names(&nearest, &typer->chooses);
    if (nearest.best)
        diag_help(fault, "did you mean \"%s\"?", nearest.best);
    else if (typer->chooses.texts.count)
        diag_help(fault, "write it as the rules do, untranslated and with any holes, as in \"%s\"",
                  typer->chooses.texts.items[0]);
    else
        diag_help(fault, "the rules have no `choose` at all; name an action as `choice.action`");
}

void typer_check_prompts(Typer *typer) {
    const Variant *variant = typer->symbols->variant;
    VECTOR_EACH (strategy, variant->strategies)
        VECTOR_EACH (formula, strategy->formulas)
            check_prompt(typer, formula->name, formula->span);
    VECTOR_EACH (name, variant->intended)
        check_prompt(typer, name->text, name->span);
}
