#include "core/lang/syntax/parse.h"
#include "core/lang/types/typer.h"

#include <string.h>

/* For the kinds of routine that may change nothing: what the designer calls them. */
static const char *const ONLY_LOOKS[ROUTINE_FORMULA + 1] = {
    [ROUTINE_WHEN] = "`when`",       [ROUTINE_SCORE] = "`score`",
    [ROUTINE_WINS] = "`wins`",       [ROUTINE_TIEBREAK] = "`tiebreak`",
    [ROUTINE_MEASURE] = "a measure", [ROUTINE_RATING] = "a strategy",
    [ROUTINE_OFFER] = "`pick`",      [ROUTINE_FACTION_RULE] = "a faction rule"};

Variable *typer_new_variable(Typer *typer, const Node *name) {
    Variable *variable = ARENA_NEW(typer->arena, Variable);
    *variable = (Variable){.name = name->name,
                           .span = name->span,
                           .typed_at = name->span,
                           .type = type_plain(TYPE_UNKNOWN),
                           .index = NOT_FOUND};
    return variable;
}

bool typer_parameters(Typer *typer, const Snippet *head, Diagnostics *diagnostics,
                      Nodes *parameters) {
    const Node *call = head->text ? parse_head(typer->arena, head, diagnostics) : NULL;
    *parameters = call ? call->items : (Nodes){0};
    Names seen = {.arena = typer->arena};
    for (size_t i = 0; i < parameters->count; i++) {
        const Node *name = parameters->items[i];
        if (names_add(&seen, name->name) == i)
            continue;
        diag_help(diag_report(diagnostics, &code_name_clash, name->span,
                              "two parameters are called `%s`", name->name),
                  "rename one of them");
        return false;
    }
    return call || !head->text;
}

Node *typer_call_to(Typer *typer, Span span, Callee callee, Nodes arguments) {
    Node *call = node_named(typer->arena, NODE_CALL, span, callee.name);
    call->callee = arena_copy(typer->arena, &callee, sizeof callee);
    VECTOR_EACH (argument, arguments)
        VECTOR_PUSH(typer->arena, call->arguments,
                    (*argument)->kind == NODE_NAME
                        ? node_named(typer->arena, NODE_NAME, (*argument)->span, (*argument)->name)
                        : *argument);
    call->items = call->arguments;
    return call;
}

typedef struct VariableScan {
    Typer *typer;
    Routine *routine;
} VariableScan;

static Variable *add_local(VariableScan *scan, const Node *name) {
    Variables *variables = &scan->routine->variables;
    if (variables->count == MAX_LOCALS) {
        typer_too_large(scan->typer, name->span, "variables in one rule", MAX_LOCALS);
        return variables->items[0];
    }
    Variable *variable = typer_new_variable(scan->typer, name);
    variable->index = variables->count;
    VECTOR_PUSH(scan->typer->arena, *variables, variable);
    return variable;
}

/* Whether the name is used outside every loop, generator and lambda that binds it. */
static bool used_outside(Typer *typer, const Node *node, const char *name) {
    if (!node || ++typer->work > MAX_TYPING_WORK)
        return false;
    if (node->kind == NODE_NAME)
        return strcmp(node->name, name) == 0;
    if (node->kind == NODE_FOR && pattern_binds(node->left, name))
        return used_outside(typer, node->right, name);
    if (node->kind == NODE_LAMBDA && pattern_binds(node->left, name))
        return false;
    VECTOR_EACH (item, node->items) {
        if (node->kind == NODE_GENERATOR && pattern_binds((*item)->left, name))
            return used_outside(typer, (*item)->right, name);
        if (used_outside(typer, *item, name))
            return true;
    }
    return used_outside(typer, node->left, name) || used_outside(typer, node->right, name) ||
           used_outside(typer, node->third, name);
}

static void declare_target(VariableScan *scan, const Node *target, bool in_loop, bool bound) {
    if (target->kind == NODE_TUPLE) {
        VECTOR_EACH (part, target->items)
            declare_target(scan, *part, in_loop, true);
        return;
    }
    const Node *name = target->kind == NODE_INDEX ? target->left : target;
    if (name->kind != NODE_NAME)
        return;
    VECTOR_EACH (variable, scan->routine->variables) {
        if (strcmp((*variable)->name, name->name) == 0) {
            (*variable)->assigned = true;
            return;
        }
    }
    if (name != target || strcmp(name->name, "me") == 0 || strcmp(name->name, "players") == 0 ||
        typer_assigned_state(scan->typer, scan->routine, name->name) != NOT_FOUND)
        return;
    /* A name that lives only inside its loops may have another type in each. */
    if (in_loop && !used_outside(scan->typer, scan->routine->body, name->name))
        return;
    Variable *variable = add_local(scan, name);
    variable->assigned = true;
    variable->bound = bound;
}

/* As in Python, a name that is assigned anywhere in a rule is a local throughout it. */
static bool scan_node(const Node *node, void *context) {
    VariableScan *scan = context;
    if (++scan->typer->nodes > MAX_RULE_NODES)
        typer_too_large(scan->typer, node->span,
                        "words and signs, counting a rule once for each way it is called",
                        MAX_RULE_NODES);
    if (node->kind == NODE_ASSIGN || node->kind == NODE_FOR)
        declare_target(scan, node->left, node->kind == NODE_FOR, node->kind == NODE_FOR);
    return scan->typer->too_large;
}

Routine *typer_new_routine(Typer *typer, const Callee *callee, const Type **arguments, Node *body) {
    Routine *routine = ARENA_NEW(typer->arena, Routine);
    *routine = (Routine){.callee = *callee,
                         .arguments = arguments,
                         .body = body,
                         .result = type_plain(TYPE_UNKNOWN),
                         .assumed = type_plain(TYPE_UNKNOWN)};
    VariableScan scan = {typer, routine};
    for (size_t i = 0; i < callee->parameters.count; i++) {
        Variable *parameter = add_local(&scan, callee->parameters.items[i]);
        parameter->type = arguments[i];
        parameter->bound = true;
    }
    node_any(body, scan_node, &scan);
    VECTOR_PUSH(typer->arena, typer->routines, routine);
    return routine;
}

/* `also_when` is `inherited() and …`; `before` and `after` are two calls in a row. */
static Node *joined_body(Typer *typer, const Callee *callee) {
    const Definition *definition = callee->definition;
    Span span = definition->code.span;
    Callee own = *callee, earlier = *callee;
    own.alone = true;
    earlier.definition = definition->previous;
    Node *first = typer_call_to(typer, span, definition->join == JOIN_BEFORE ? own : earlier,
                                callee->parameters);
    Node *second = typer_call_to(typer, span, definition->join == JOIN_BEFORE ? earlier : own,
                                 callee->parameters);
    Node *block = node_new(typer->arena, NODE_BLOCK, span);
    if (definition->join == JOIN_AND) {
        Node *both = node_new(typer->arena, NODE_AND, span);
        both->left = first;
        both->right = second;
        second = node_new(typer->arena, NODE_RETURN, span);
        second->left = both;
    } else {
        VECTOR_PUSH(typer->arena, block->items, first);
    }
    VECTOR_PUSH(typer->arena, block->items, second);
    return block;
}

static Node *make_body(Typer *typer, const Callee *callee) {
    const Definition *definition = callee->definition;
    if (!definition)
        return typer_choice_body(typer, callee);
    if (definition->join != JOIN_REPLACE && definition->previous && !callee->alone)
        return joined_body(typer, callee);
    /* Long text with few nodes, such as comments, is still work to read again. */
    typer->work += strlen(definition->code.text) / 16;
    return parse_code(typer->arena, &definition->code, typer->symbols->diagnostics);
}

static bool serves(const Routine *routine, const Callee *callee, const Node *call) {
    const Callee *own = &routine->callee;
    if (!callee_same_code(own, callee) || own->kind != callee->kind ||
        own->parameters.count != callee->parameters.count)
        return false;
    for (size_t i = 0; i < own->parameters.count; i++)
        if (strcmp(own->parameters.items[i]->name, callee->parameters.items[i]->name) != 0 ||
            !type_same(routine->arguments[i], call->arguments.items[i]->type))
            return false;
    return true;
}

static Routine *routine_for(Typer *typer, const Node *call) {
    if (call->routine && serves(call->routine, call->callee, call))
        return call->routine;
    typer->work += typer->routines.count / 32;
    VECTOR_EACH (routine, typer->routines)
        if (serves(*routine, call->callee, call))
            return *routine;
    const Type **arguments = ARENA_ARRAY(typer->arena, const Type *, call->arguments.count);
    for (size_t i = 0; i < call->arguments.count; i++)
        arguments[i] = call->arguments.items[i]->type;
    return typer_new_routine(typer, call->callee, arguments, make_body(typer, call->callee));
}

static void settle_result(Typer *typer, const Scope *scope) {
    Routine *routine = scope->routine;
    RoutineKind kind = routine->callee.kind;
    routine->reaches_end = !scope->flow.unreachable;
    if (kind == ROUTINE_CHOICE) {
        const Declared *choice =
            &typer->choices.items[names_find(&typer->choice_names, routine->callee.name)];
        routine->result = type_in_domain(typer->arena, TYPE_TEXT, &choice->actions);
    } else if (!scope->gives_value && ONLY_LOOKS[kind]) {
        diag_help(typer_fail(typer, &code_type_mismatch, routine->body->span,
                             "%s must give a value, but this gives none", ONLY_LOOKS[kind]),
                  "write one formula, or end the block with `return` and a value");
    } else if (!scope->gives_value) {
        routine->result = type_plain(TYPE_VOID);
    } else if (scope->gives_nothing || routine->reaches_end) {
        routine->result = type_or_none(typer->arena, routine->result);
    }
}

void typer_routine(Typer *typer, Routine *routine) {
    Scope scope = {
        .routine = routine, .caller = typer->scope, .only_looks = ONLY_LOOKS[routine->callee.kind]};
    scope.call_depth = typer->scope->call_depth + (routine->callee.kind == ROUTINE_RULE);
    scope.lacks_arguments = routine->callee.uncalled || typer->scope->lacks_arguments;
    routine->pass = typer->pass;
    if (!routine->body)
        return;
    if (scope.call_depth > MAX_CALL_DEPTH)
        typer_too_large(typer, routine->called_at, "rules calling one another in a chain",
                        MAX_CALL_DEPTH);
    routine->result = type_plain(TYPE_UNKNOWN);
    routine->size = routine->calls.count = 0;
    routine->runs_deferred = false;
    unsigned earlier_effects = routine->effects;
    for (size_t i = 0; i < routine->callee.parameters.count && i < MAX_LOCALS; i++)
        scope.flow.assigned[i / 64] |= UINT64_C(1) << i % 64;
    typer->scope = &scope;
    typer_node(typer, routine->body);
    if (routine->callee.kind == ROUTINE_CHOICE && !routine->body->items.count)
        typer_effect(typer, routine->body, EFFECT_ASKS, NULL); /* its actions are all broken */
    routine->effects = scope.effects & ~(unsigned)EFFECT_ASSIGNS;
    if (routine->callee.kind == ROUTINE_RATING)
        routine->effects &= ~(unsigned)EFFECT_MIXES;
    if (routine->callee.kind == ROUTINE_CHOICE || routine->callee.kind == ROUTINE_TOGETHER)
        routine->effects &= ~(unsigned)EFFECT_DEFERS;
    settle_result(typer, &scope);
    typer->widened |= routine->is_assumed && (routine->effects != earlier_effects ||
                                              !type_same(routine->assumed, routine->result));
    routine->assumed = routine->result;
    typer->scope = scope.caller;
}

void typer_postponed(Typer *typer) {
    while (typer->postponed.count) {
        Postponed next = typer->postponed.items[--typer->postponed.count];
        next.routine->is_postponed = false;
        typer->scope->lacks_arguments = next.lacks_arguments;
        if (next.routine->pass != typer->pass && !typer->too_large)
            typer_routine(typer, next.routine);
    }
    typer->scope->lacks_arguments = false;
}

/* All the effects in one field count as one here, or else each card would deepen the typing. */
static bool closes_circle(const Typer *typer, const Callee *callee) {
    for (const Scope *scope = typer->scope; scope; scope = scope->caller) {
        const Callee *open = &scope->routine->callee;
        if (callee_same_code(open, callee) ||
            (open->kind == ROUTINE_CARD_EFFECT && callee->kind == ROUTINE_CARD_EFFECT &&
             strcmp(open->name, callee->name) == 0))
            return true;
    }
    return false;
}

static void assume(Typer *typer, Routine *routine) {
    typer->has_circles = routine->is_assumed = true;
    if (routine->pass == typer->pass || routine->is_postponed)
        return;
    routine->is_postponed = true;
    VECTOR_PUSH(typer->arena, typer->postponed,
                (Postponed){routine, typer->scope->lacks_arguments});
}

const Type *typer_invoke(Typer *typer, Node *call) {
    call->meaning = MEANS_ROUTINE;
    VECTOR_EACH (argument, call->arguments)
        typer_value(typer, *argument);
    if (typer->too_large)
        return type_plain(TYPE_UNKNOWN);
    Routine *routine = call->routine = routine_for(typer, call), *caller = typer->scope->routine;
    VECTOR_PUSH(typer->arena, caller->calls, (CallEdge){routine, call->span});
    if (routine->pass != typer->pass)
        routine->called_at = call->span;
    if (closes_circle(typer, call->callee))
        assume(typer, routine);
    else if (routine->pass != typer->pass)
        typer_routine(typer, routine);
    if (routine->size <= INLINE_SIZE && !routine->is_assumed)
        caller->size += routine->size;
    typer_effect(typer, call, routine->effects, routine);
    return routine->assumed;
}
