/* `card.effect(…)`. The call's `arguments` are one call for each different piece of code in the
 * field. Its `third` names what those are given, the card first, and has the call's own arguments.
 */
#include "core/lang/types/typer.h"

/* Every call of the effect must share one definition, or recursion would go unseen. */
static const Definition *definition_of(Typer *typer, const Card *card, size_t field) {
    Snippet code = card->snippets[field].text
                       ? card->snippets[field]
                       : (Snippet){card->values[field].text, card->span, NULL};
    typer->work += typer->routines.count / 32;
    VECTOR_EACH (routine, typer->routines) {
        const Callee *known = &(*routine)->callee;
        if (known->kind == ROUTINE_CARD_EFFECT && known->definition->code.text == code.text)
            return known->definition;
    }
    return arena_copy(typer->arena, &(Definition){.code = code, .sees = ~(FileSet)0},
                      sizeof(Definition));
}

static void list_effects(Typer *typer, Node *node, size_t field) {
    const Symbols *symbols = typer->symbols;
    Names seen = {.arena = typer->arena};
    node->arguments = (Nodes){0};
    node->number = (int64_t)symbols->creatable_count;
    for (size_t i = 0; i < symbols->deck->cards.count; i++) {
        const Card *card = &symbols->deck->cards.items[i];
        Datum code = card->values[field];
        if (!symbols->playable[i] || code.kind != DATUM_TEXT || !names_add_new(&seen, code.text))
            continue;
        Callee callee = {.kind = ROUTINE_CARD_EFFECT,
                         .name = node->name,
                         .definition = definition_of(typer, card, field),
                         .parameters = node->third->items};
        Node *call = typer_call_to(typer, node->span, callee, callee.parameters);
        call->keyword = code.text;
        VECTOR_PUSH(typer->arena, node->arguments, call);
    }
}

static bool name_parameters(Typer *typer, Node *node, const Field *field) {
    Arena *arena = typer->arena;
    Nodes takes = {0};
    if (node->items.count && !field->takes.count) {
        diag_help(typer_fail(typer, &code_wrong_arguments, node->items.items[0]->span,
                             "`%s` is given too many arguments", node->name),
                  "call it as `%s()`, or name its parameters in the deck: `%s: {type: rule, takes: "
                  "[target]}`",
                  node->name, node->name);
        return false;
    }
    VECTOR_EACH (name, field->takes)
        VECTOR_PUSH(arena, takes, node_named(arena, NODE_NAME, name->span, name->text));
    if (!typer_arrange_for(typer, node, takes, takes.count ? takes.items[0]->span : (Span){0}))
        return false;
    node->third = node_new(arena, NODE_TUPLE, node->span);
    node->third->arguments = node->arguments;
    VECTOR_PUSH(arena, node->third->items, node_named(arena, NODE_NAME, node->span, "card"));
    VECTOR_EACH (name, takes)
        VECTOR_PUSH(arena, node->third->items, *name);
    return true;
}

/* Written values are forgotten, or every card's effect would be compiled again for each. */
static void bind_parameters(Typer *typer, const Node *names) {
    VECTOR_EACH (argument, names->arguments)
        typer_value(typer, *argument);
    typer_bind(typer, names->items.items[0], type_plain(TYPE_CARD));
    for (size_t i = 0; i < names->arguments.count; i++)
        typer_bind(typer, names->items.items[i + 1],
                   type_without_literal(typer->arena, names->arguments.items[i]->type));
}

const Type *typer_card_effect(Typer *typer, Node *node, size_t field) {
    const Symbols *symbols = typer->symbols;
    bool first = node->meaning != MEANS_CARD_EFFECT;
    if (first && !name_parameters(typer, node, &symbols->deck->fields.items[field]))
        return type_plain(TYPE_UNKNOWN);
    if (first || node->number != (int64_t)symbols->creatable_count)
        list_effects(typer, node, field);
    node->meaning = MEANS_CARD_EFFECT;
    node->index = field;
    typer_effect(typer, node, EFFECT_READS_IDENTITY, NULL);
    size_t outer = typer->scope->inner.count;
    bind_parameters(typer, node->third);
    const Type *result = type_plain(TYPE_UNKNOWN);
    bool missing = symbols->fields[field].type->maybe_none, gives = false;
    VECTOR_EACH (call, node->arguments) {
        const Type *type = typer_node(typer, *call);
        missing |= type->kind == TYPE_VOID;
        gives |= type->kind != TYPE_VOID;
        if (result && type->kind != TYPE_VOID)
            result = type_join(typer->arena, result, type);
    }
    typer->scope->inner.count = outer;
    /* Effects that end in values of different types are run for what they do. */
    if (!result || !gives)
        return type_plain(node->arguments.count ? TYPE_VOID : TYPE_NONE);
    return missing ? type_or_none(typer->arena, result) : result;
}
