#include "core/lang/types/typer.h"

#include <string.h>

/* What holds after either of two paths. */
static Flow either_way(Flow a, Flow b) {
    if (a.unreachable || b.unreachable)
        return a.unreachable ? b : a;
    for (size_t i = 0; i < COUNT_OF(a.assigned); i++)
        a.assigned[i] &= b.assigned[i];
    return a;
}

static void store_in_state(Typer *typer, Node *target, const Type *value, Span span) {
    State *state = &typer->symbols->state.items[target->index];
    typer_effect(typer, target, EFFECT_CHANGES, NULL);
    typer_widen(typer, &state->type, &state->typed_at, type_without_literal(typer->arena, value),
                span, arena_printf(typer->arena, "`%s`", target->name));
    target->type = state->type;
}

static void store_in_variable(Typer *typer, Node *target, Variable *variable, const Type *value,
                              Span span) {
    /* A loop over written values keeps them, so that a misspelt one is found where it is used. */
    const Type *kept = variable->bound ? value : type_without_literal(typer->arena, value);
    typer_widen(typer, &variable->type, &variable->typed_at, kept, span,
                arena_printf(typer->arena, "`%s`", target->name));
    variable->seen_in = typer->pass;
    typer->scope->effects |= EFFECT_ASSIGNS;
    typer->scope->flow.assigned[variable->index / 64] |= UINT64_C(1) << variable->index % 64;
    target->meaning = MEANS_VARIABLE;
    target->variable = variable;
    target->type = variable->type;
}

static void refuse_target(Typer *typer, const Node *target) {
    Diagnostic *fault =
        typer_fail(typer, &code_read_only, target->span, "`%s` cannot be assigned to",
                   node_spelling(typer->arena, target, "this"));
    if (target->meaning == MEANS_FIELD)
        diag_help(fault, "a field is printed on the card; for something that changes, declare "
                         "`state` with `per: card`");
    else if (target->kind == NODE_INDEX && target->left->kind == NODE_INDEX &&
             target->left->type->kind == TYPE_LIST)
        diag_help(fault, "change the inner list in a variable, and put it back: `row = xs[i]`, "
                         "`row[j] = x`, `xs[i] = row`");
    else if (target->meaning == MEANS_ZONE || target->meaning >= MEANS_PLACE)
        diag_help(fault, "cards change places through `move(card, zone)`");
    else
        diag_help(fault, "assign to a variable, to `state` or to `me`; to compare, write `==`");
}

static void type_target(Typer *typer, Node *target, const Type *value, Span span);

/* `xs[i] = x` gives the variable a changed copy of its list. */
static void store_in_item(Typer *typer, Node *target, const Type *value, Span span) {
    Node *list = target->left;
    if (((list->kind == NODE_NAME && list->meaning == MEANS_VARIABLE) ||
         (list->meaning == MEANS_STATE && !(list->effects & EFFECT_CHANGES))) &&
        (list->type->kind == TYPE_LIST || type_is_blank(list->type)))
        type_target(typer, list, type_list(typer->arena, value), span);
    else if (!type_is_blank(list->type))
        refuse_target(typer, target);
}

static void type_target(Typer *typer, Node *target, const Type *value, Span span) {
    if (target->kind == NODE_TUPLE) {
        target->type = value;
        for (size_t i = 0; i < target->items.count; i++)
            type_target(typer, target->items.items[i], typer_unpack(typer, target, value, i), span);
        return;
    }
    Variable *variable =
        target->kind == NODE_NAME ? typer_find_variable(typer, target->name) : NULL;
    if (variable && variable->index != NOT_FOUND) {
        store_in_variable(typer, target, variable, value, span);
        return;
    }
    if (target->kind == NODE_NAME && strcmp(target->name, "me") != 0 &&
        strcmp(target->name, "players") != 0 &&
        typer_assigned_state(typer, typer->scope->routine, target->name) == NOT_FOUND) {
        typer_bind(typer, target, value);
        return;
    }
    typer_node(typer, target);
    if (typer->too_large)
        return;
    if (target->meaning == MEANS_STATE) {
        store_in_state(typer, target, value, span);
    } else if (target->meaning == MEANS_ME) {
        typer_effect(typer, target, EFFECT_CHANGES, NULL);
        if (value->kind != TYPE_PLAYER && !type_is_blank(value))
            typer_mismatch(typer, &(Node){.kind = NODE_NONE, .span = span, .type = value},
                           "a player");
    } else if (target->kind == NODE_INDEX && target->meaning != MEANS_LOOKUP) {
        store_in_item(typer, target, value, span);
    } else if (target->kind != NODE_MEMBER || target->type->kind != TYPE_UNKNOWN) {
        refuse_target(typer, target);
    }
}

static void type_assignment(Typer *typer, Node *node) {
    if (!node->operation) {
        type_target(typer, node->left, typer_value(typer, node->right), node->right->span);
        return;
    }
    /* `x += 1` is `x = x + 1`, with `third` as the sum and a twin of the target read in it. */
    if (!node->third) {
        node->third = node_new(typer->arena, NODE_BINARY, node->span);
        node->third->operation = node->operation;
        node->third->left = arena_copy(typer->arena, node->left, sizeof(Node));
        node->third->right = node->right;
    }
    Variable *variable =
        node->left->kind == NODE_NAME ? typer_find_variable(typer, node->left->name) : NULL;
    bool read = variable && variable->read;
    const Type *sum = typer_value(typer, node->third);
    if (variable)
        variable->read = read;
    if (node->third->left->effects & EFFECT_CHANGES)
        diag_help(typer_fail(typer, &code_side_effect, node->left->span,
                             "what `%s=` assigns to may only look, but this changes the game",
                             operator_sign(node->operation)),
                  "put the player or card in a variable first");
    type_target(typer, node->left, sum, node->right->span);
}

static void type_if(Typer *typer, Node *node) {
    Scope *scope = typer->scope;
    typer_condition(typer, node->left);
    Flow before = scope->flow;
    typer_node(typer, node->right);
    Flow taken = scope->flow;
    scope->flow = before;
    if (node->third)
        typer_node(typer, node->third);
    scope->flow = either_way(taken, scope->flow);
}

static void type_loop(Typer *typer, Node *node) {
    Scope *scope = typer->scope;
    const Type *element = node->kind == NODE_FOR ? typer_items(typer, node->right) : NULL;
    Flow after = scope->flow, *outer = scope->after_loop;
    size_t inner = scope->inner.count;
    scope->after_loop = &after;
    if (element) {
        type_target(typer, node->left, element, node->right->span);
    } else {
        typer_condition(typer, node->left);
        after.unreachable |= node->left->kind == NODE_BOOL && node->left->number;
    }
    typer_node(typer, element ? node->third : node->right);
    scope->inner.count = inner;
    scope->after_loop = outer;
    scope->flow = after;
}

static bool is_unplayed_effect(const Typer *typer, const Node *node) {
    const Symbols *symbols = typer->symbols;
    return node->kind == NODE_MEMBER && node->meaning == MEANS_FIELD &&
           node->index < symbols->id_field && symbols->deck->fields.items[node->index].is_rule;
}

static void check_used(Typer *typer, const Node *node) {
    if (is_unplayed_effect(typer, node)) {
        const char *call = arena_printf(typer->arena, "%s()", node->name);
        diag_fix(
            diag_help(typer_fail(typer, &code_no_effect, node->span,
                                 "without brackets, the card's `%s` is not played", node->name),
                      "write `%s`", call),
            node->name_span, call);
    } else if (node->type->kind > TYPE_VOID && !(node->effects & EFFECT_CHANGES)) {
        bool comparison =
            node->kind == NODE_COMPARE && node->items.items[1]->relation == OPERATOR_EQUAL;
        diag_help(typer_fail(typer, &code_no_effect, node->span, "this gives %s, which is not used",
                             type_describe(typer->arena, node->type)),
                  comparison ? "to assign, write `=`; to check, write `assert` before it"
                             : "assign it to something, or write `return` or `assert` before it");
    }
}

/* Types what a routine of this kind must give, and gives the type that its caller sees. */
static const Type *type_result(Typer *typer, Node *value, RoutineKind kind) {
    if (kind == ROUTINE_WHEN || kind == ROUTINE_WINS || kind == ROUTINE_FACTION_RULE) {
        typer_condition(typer, value);
        return type_plain(TYPE_BOOL);
    }
    if (kind == ROUTINE_SCORE)
        return typer_expect(typer, value, TYPE_NUMBER) ? value->type : type_plain(TYPE_UNKNOWN);
    if (kind == ROUTINE_TIEBREAK || kind == ROUTINE_MEASURE || kind == ROUTINE_RATING) {
        if (typer_value(typer, value)->kind <= TYPE_NUMBER)
            return value->type;
        typer_mismatch(typer, value, "a number");
        return type_plain(TYPE_UNKNOWN);
    }
    typer_node(typer, value);
    if (kind != ROUTINE_DO && kind != ROUTINE_TEST)
        return value->type;
    check_used(typer, value);
    return type_plain(TYPE_VOID);
}

static void type_return(Typer *typer, Node *node) {
    Scope *scope = typer->scope;
    Routine *routine = scope->routine;
    const Type *type =
        node->left ? type_result(typer, node->left, routine->callee.kind) : type_plain(TYPE_VOID);
    if (type->kind == TYPE_VOID) {
        scope->gives_nothing = true;
    } else if (node->left) {
        /* The result starts afresh in each pass, so its widening calls for no further one. */
        bool widened = typer->widened;
        scope->gives_value = true;
        typer_widen(typer, &routine->result, &scope->typed_at,
                    type_without_literal(typer->arena, type), node->left->span,
                    "what this rule gives");
        typer->widened = widened;
    }
    scope->flow.unreachable = true;
}

void typer_statement(Typer *typer, Node *node) {
    Scope *scope = typer->scope;
    switch (node->kind) {
    case NODE_BLOCK:
        VECTOR_EACH (statement, node->items) {
            typer_node(typer, *statement);
            check_used(typer, *statement);
        }
        break;
    case NODE_ASSIGN:
        type_assignment(typer, node);
        break;
    case NODE_IF:
        type_if(typer, node);
        break;
    case NODE_WHILE:
    case NODE_FOR:
        type_loop(typer, node);
        break;
    case NODE_BREAK:
        *scope->after_loop = either_way(*scope->after_loop, scope->flow);
        scope->flow.unreachable = true;
        break;
    case NODE_CONTINUE:
        scope->flow.unreachable = true;
        break;
    case NODE_RETURN:
        type_return(typer, node);
        break;
    case NODE_ASSERT:
        typer_condition(typer, node->left);
        if (node->right)
            typer_node(typer, node->right = typer_template(typer, node->right));
        break;
    default:
        typer_action(typer, node);
    }
}
