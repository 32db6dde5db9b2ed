/* `later(call)`. The call's operands are worked out at once, and become the node's `arguments`. The
 * call itself becomes the node's `routine`, which has a parameter in the place of each. */
#include "core/lang/types/typer.h"

#include <string.h>

enum { MAX_OPERANDS = MAX_TUPLE_SIZE - DEFERRED_OPERANDS };

typedef struct Capture {
    Typer *typer;
    Nodes operands, parameters;
} Capture;

static void capture(Capture *found, Node **place) {
    Arena *arena = found->typer->arena;
    Node *operand = *place;
    if (node_is_literal(operand))
        return;
    const char *name = node_spelling(arena, operand, "this");
    /* No rule can write a name with a space at its end, and each is as long as no other. */
    VECTOR_EACH (earlier, found->parameters)
        if (strcmp((*earlier)->name, name) == 0)
            name = arena_printf(arena, "%s ", name);
    *place = node_named(arena, NODE_NAME, operand->span, name);
    (*place)->keyword = operand->keyword;
    VECTOR_PUSH(arena, found->operands, operand);
    VECTOR_PUSH(arena, found->parameters, node_named(arena, NODE_NAME, operand->span, name));
}

static bool means_builtin(const Typer *typer, const Node *call, const char *name) {
    size_t rule = names_find(&typer->rule_names, name);
    return !call->left && strcmp(call->name, name) == 0 &&
           (rule == NOT_FOUND ||
            typer->rules.items[rule].callee.parameters.count != call->items.count);
}

/* Some arguments of built-ins are no values: a choice's name, a field's, and a text with holes. */
static void capture_argument(Capture *found, const Node *call, Node **place) {
    Typer *typer = found->typer;
    const char *keyword = (*place)->keyword;
    bool first = place == call->items.items && !keyword;
    if (means_builtin(typer, call, "ask") &&
        (first || (keyword && strcmp(keyword, "choice") == 0))) {
        VECTOR_EACH (argument, (*place)->items)
            capture(found, argument);
    } else if (means_builtin(typer, call, "say")) {
        *place = typer_template(typer, *place);
        for (size_t i = 1; i < (*place)->items.count; i += 2)
            capture(found, &(*place)->items.items[i]);
    } else if (!means_builtin(typer, call, "reveal") || !keyword || strcmp(keyword, "field") != 0) {
        capture(found, place);
    }
}

static bool can_wait(Typer *typer, const Node *call) {
    static const char *const ANSWERING[] = {"choose", "roll",  "chance",   "legal",
                                            "answer", "later", "inherited"};
    bool refused = call->kind != NODE_CALL;
    for (size_t i = 0; !refused && i < COUNT_OF(ANSWERING); i++)
        refused = means_builtin(typer, call, ANSWERING[i]);
    if (refused)
        diag_help(typer_fail(typer, &code_wrong_arguments, call->span,
                             "`later` takes the call of a rule, of a card's effect, or of a "
                             "built-in that does something"),
                  "make a rule of what is to happen, and call that: `later(draw(me, 1))`");
    return !refused;
}

static bool make_routine(Typer *typer, Node *node) {
    Node *call = node->arguments.items[0];
    if (!can_wait(typer, call))
        return false;
    Capture found = {.typer = typer};
    if (call->left)
        capture(&found, &call->left);
    VECTOR_EACH (argument, call->items)
        capture_argument(&found, call, argument);
    if (found.operands.count > MAX_OPERANDS) {
        typer_too_large(typer, node->span, "values that one `later` notes", MAX_OPERANDS);
        return false;
    }
    const Type **types = ARENA_ARRAY(typer->arena, const Type *, found.operands.count);
    Node *body = node_new(typer->arena, NODE_BLOCK, call->span);
    VECTOR_PUSH(typer->arena, body->items, call);
    Callee callee = {.kind = ROUTINE_LATER, .name = call->name, .parameters = found.parameters};
    node->routine = typer_new_routine(typer, &callee, types, body);
    node->routine->called_at = node->span;
    node->items = node->arguments = found.operands;
    return true;
}

void typer_later(Typer *typer, Node *node) {
    if (!node->routine && !make_routine(typer, node))
        return;
    Routine *routine = node->routine;
    for (size_t i = 0; i < node->arguments.count; i++) {
        Node *operand = node->arguments.items[i];
        const Type *type = typer_value(typer, operand);
        /* In a text, a zone that is named outright stands for its cards. */
        if (operand->meaning == MEANS_ZONE && type->kind == TYPE_ZONE &&
            means_builtin(typer, routine->body->items.items[0], "say"))
            type = type_list(typer->arena, type_plain(TYPE_CARD));
        routine->arguments[i] = routine->variables.items[i]->type = type;
    }
    typer_routine(typer, routine);
    typer_learn(typer, &typer->symbols->defers);
    unsigned effects = typer->deferred_effects | (routine->effects & ~(unsigned)EFFECT_DEFERS);
    typer->widened |= effects != typer->deferred_effects;
    typer->deferred_effects = effects;
}

void typer_run_deferred(Typer *typer, const Node *node) {
    typer->scope->routine->runs_deferred = true;
    typer_effect(typer, node, typer->deferred_effects, NULL);
}
