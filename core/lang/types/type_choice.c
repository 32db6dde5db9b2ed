/* Choices are typed as routines whose bodies are put together here from the keys of their actions,
 * so that `when`, `do` and `legal` are ordinary calls. */
#include "core/lang/syntax/parse.h"
#include "core/lang/types/typer.h"

#include <string.h>

static void add_names(Typer *typer, Node *pattern, Nodes *names) {
    VECTOR_EACH (part, pattern->items)
        add_names(typer, *part, names);
    if (pattern->kind != NODE_NAME)
        return;
    VECTOR_EACH (earlier, *names)
        if (strcmp((*earlier)->name, pattern->name) == 0 && *pattern->name != '_')
            diag_help(diag_report(typer->symbols->diagnostics, &code_name_clash, pattern->span,
                                  "this action already has a `%s`", pattern->name),
                      "give each pick a name of its own");
    if (names->count < MAX_LOCALS)
        VECTOR_PUSH(typer->arena, *names, pattern);
}

/* The action with its picks. `names` gets the choice's parameters and then the picks. */
static Node *parse_action(Typer *typer, const ChoiceSpec *choice, const ActionSpec *spec,
                          Nodes *names) {
    Node *action = spec->pick.text
                       ? parse_picks(typer->arena, &spec->pick, typer->symbols->diagnostics)
                       : node_new(typer->arena, NODE_ACTION, spec->span);
    if (!action)
        return NULL;
    action->span = spec->span;
    action->name = spec->name;
    typer_parameters(typer, &choice->head, NULL, names);
    VECTOR_EACH (clause, action->items)
        add_names(typer, (*clause)->left, names);
    return action;
}

static Node *call_part(Typer *typer, RoutineKind kind, const char *name,
                       const Definition *definition, Nodes names) {
    if (!definition)
        return NULL;
    return typer_call_to(
        typer, definition->code.span,
        (Callee){.kind = kind, .name = name, .definition = definition, .parameters = names}, names);
}

static Node *make_action(Typer *typer, const ChoiceSpec *choice, const ActionSpec *spec) {
    Nodes names;
    Node *action = parse_action(typer, choice, spec, &names);
    if (!action)
        return NULL;
    action->left = call_part(typer, ROUTINE_WHEN, spec->name, spec->when, names);
    action->right = call_part(typer, ROUTINE_DO, spec->name, spec->effect, names);
    if (spec->text.text)
        action->third = parse_template(typer->arena, slice_whole(&spec->text), false,
                                       typer->symbols->diagnostics);
    action->arguments =
        typer_ratings(typer, arena_printf(typer->arena, "%s.%s", choice->name, spec->name), names);
    return action;
}

/* Keeps to the moves whose picks in `pattern` match the next of the `given` parameters. */
static void match_given(Typer *typer, Node *clause, const Node *pattern, const Callee *callee,
                        size_t *given) {
    VECTOR_EACH (part, pattern->items)
        match_given(typer, clause, *part, callee, given);
    if (pattern->kind != NODE_NAME || *given == callee->parameters.count)
        return;
    Node *match = node_new(typer->arena, NODE_COMPARE, pattern->span);
    VECTOR_PUSH(typer->arena, match->items,
                node_named(typer->arena, NODE_NAME, pattern->span, pattern->name));
    VECTOR_PUSH(typer->arena, match->items,
                node_named(typer->arena, NODE_NAME, pattern->span,
                           callee->parameters.items[(*given)++]->name));
    match->items.items[1]->relation = OPERATOR_MATCHES;
    VECTOR_PUSH(typer->arena, clause->items, match);
}

/* `return any(when() for picks if they match)` */
static Node *make_offer(Typer *typer, const Callee *callee) {
    Nodes names, choice_parameters;
    Node *moves = parse_action(typer, callee->choice, callee->action, &names);
    if (!moves)
        return NULL;
    typer_parameters(typer, &callee->choice->head, NULL, &choice_parameters);
    size_t given = choice_parameters.count;
    VECTOR_EACH (clause, moves->items)
        match_given(typer, *clause, (*clause)->left, callee, &given);
    moves->kind = NODE_GENERATOR;
    moves->left = call_part(typer, ROUTINE_WHEN, callee->action->name, callee->action->when, names);
    if (!moves->left) {
        moves->left = node_new(typer->arena, NODE_BOOL, moves->span);
        moves->left->number = 1;
    }
    Node *give = node_new(typer->arena, NODE_RETURN, moves->span);
    give->left = node_named(typer->arena, NODE_CALL, moves->span, "any");
    give->left->meaning = MEANS_BUILTIN;
    give->left->builtin = BUILTIN_ANY;
    VECTOR_PUSH(typer->arena, give->left->arguments, moves);
    give->left->items = give->left->arguments;
    return give;
}

Node *typer_choice_body(Typer *typer, const Callee *callee) {
    if (callee->kind == ROUTINE_OFFER)
        return make_offer(typer, callee);
    Node *body = node_new(typer->arena, NODE_BLOCK, callee->choice->head.span);
    VECTOR_EACH (spec, callee->choice->actions) {
        Node *action = make_action(typer, callee->choice, spec);
        if (action)
            VECTOR_PUSH(typer->arena, body->items, action);
    }
    return body;
}

static void type_looking(Typer *typer, Node *node, const char *what) {
    const char *outer = typer->scope->only_looks;
    typer->scope->only_looks = what;
    if (node->kind == NODE_CLAUSE)
        typer_clause(typer, node);
    else
        typer_node(typer, node);
    typer->scope->only_looks = outer;
}

void typer_action(Typer *typer, Node *action) {
    size_t outer = typer->scope->inner.count;
    typer_effect(typer, action, EFFECT_ASKS, NULL);
    VECTOR_EACH (clause, action->items)
        type_looking(typer, *clause, "`pick`");
    if (action->left)
        typer_node(typer, action->left);
    if (action->third)
        type_looking(typer, action->third, "`text`");
    if (action->right)
        typer_node(typer, action->right);
    if (typer->symbols->defers_outside || (action->right && action->right->effects & EFFECT_DEFERS))
        typer_run_deferred(typer, action);
    VECTOR_EACH (rating, action->arguments)
        if (*rating)
            typer_node(typer, *rating);
    typer->scope->inner.count = outer;
}

/* The choice that `node` names, as `turn` or `bid(3)`, with its arguments arranged. */
static Declared *find_choice(Typer *typer, Node *node) {
    bool named = node->kind == NODE_NAME || node->kind == NODE_TEXT ||
                 (node->kind == NODE_CALL && !node->left);
    size_t index = named ? names_find(&typer->choice_names, node->name) : NOT_FOUND;
    if (index == NOT_FOUND) {
        Suggestion nearest = {.typed = named ? node->name : ""};
        if (typer->diagnostics)
            typer_offer_names(&nearest, &typer->choice_names);
        Diagnostic *fault = typer_fail(
            typer, &code_unknown_name, named ? node->name_span : node->span, "`%s` is not a choice",
            named ? node->name : node_spelling(typer->arena, node, "this"));
        diag_suggest(
            diag_help(
                fault,
                "name an entry of `choices`; to have a player pick from a list, use `choose`"),
            node->name_span, &nearest);
        return NULL;
    }
    Declared *choice = &typer->choices.items[index];
    choice->called = true;
    return !choice->broken && typer_arrange(typer, node, &choice->callee) ? choice : NULL;
}

static Nodes with(Typer *typer, Nodes nodes, Node *last) {
    nodes.capacity = nodes.count; /* forces a copy, which leaves the original as it is */
    VECTOR_PUSH(typer->arena, nodes, last);
    return nodes;
}

/* Leaves the call of the choice in `third`. */
static const Type *type_ask(Typer *typer, Node *node) {
    Node *name = node->arguments.items[0], *by = node->arguments.items[1];
    const Declared *choice = find_choice(typer, name);
    const Type *asked = by ? typer_value(typer, by) : type_plain(TYPE_PLAYER);
    bool together = !type_is_blank(asked) && asked->kind != TYPE_PLAYER;
    if (together && (asked->kind != TYPE_LIST ||
                     (asked->element->kind != TYPE_PLAYER && !type_is_blank(asked->element))))
        typer_mismatch(typer, by, "a player");
    if (!choice)
        return type_plain(TYPE_UNKNOWN);
    if (!node->third || together != (node->third->callee->kind == ROUTINE_TOGETHER)) {
        Callee callee = choice->callee;
        if (together) {
            callee.kind = ROUTINE_TOGETHER;
            callee.parameters =
                with(typer, callee.parameters,
                     node_named(typer->arena, NODE_NAME, node->span, "those asked"));
        }
        node->third = typer_call_to(typer, node->span, callee,
                                    together ? with(typer, name->arguments, by) : name->arguments);
    }
    return typer_node(typer, node->third);
}

static const Type *type_choose(Typer *typer, Node *node) {
    Node **arguments = node->arguments.items;
    const Type *element = typer_items(typer, arguments[0]);
    if (arguments[1])
        type_looking(typer, arguments[1] = typer_template(typer, arguments[1]), "a prompt");
    if (arguments[2])
        typer_expect(typer, arguments[2], TYPE_PLAYER);
    typer_rate_choose(typer, node, element);
    if (typer->symbols->defers_outside)
        typer_run_deferred(typer, node);
    if (!arguments[3])
        return element;
    typer_expect(typer, arguments[3], TYPE_BOOL);
    return type_or_none(typer->arena, element);
}

static Node *call_offer(Typer *typer, const Node *node, const Declared *choice,
                        const ActionSpec *action) {
    Callee callee = choice->callee;
    callee.kind = ROUTINE_OFFER;
    callee.action = action;
    Nodes arguments = node->arguments.items[0]->arguments, names;
    for (size_t i = 2; i < node->arguments.count; i++) {
        callee.parameters = with(typer, callee.parameters,
                                 node_named(typer->arena, NODE_NAME, node->span,
                                            arena_printf(typer->arena, "pick %zu", i - 1)));
        arguments = with(typer, arguments, node->arguments.items[i]);
    }
    if (parse_action(typer, callee.choice, action, &names) && arguments.count > names.count) {
        diag_help(typer_fail(typer, &code_wrong_arguments, node->span,
                             "`%s` has %zu picks, but %zu are given", action->name,
                             names.count - choice->callee.parameters.count,
                             node->arguments.count - 2),
                  "give the picks in the order of the action's `pick`");
        return NULL;
    }
    return typer_call_to(typer, node->span, callee, arguments);
}

/* Leaves in `third` a condition that tries each action in question. */
static const Type *type_legal(Typer *typer, Node *node) {
    const Declared *choice = find_choice(typer, node->arguments.items[0]);
    Node *name = node->arguments.items[1];
    const Node *wanted = name && typer_expect(typer, name, TYPE_TEXT) ? name->type->literal : NULL;
    if (name && name->type->kind == TYPE_TEXT && (!wanted || wanted->kind != NODE_TEXT))
        diag_help(typer_fail(typer, &code_wrong_arguments, name->span,
                             "`legal` needs the action's name written out"),
                  "put the name in quotes, as in `legal(turn, \"pass\")`");
    if (!choice || (name && (!wanted || wanted->kind != NODE_TEXT)))
        return type_plain(TYPE_BOOL);
    if (name)
        typer_check_literal(typer, &(Type){.domain = &choice->actions}, name->type, node->span);
    bool made = node->third != NULL;
    VECTOR_EACH (action, choice->callee.choice->actions) {
        Node *offer = made || (wanted && strcmp(wanted->name, action->name) != 0)
                          ? NULL
                          : call_offer(typer, node, choice, action);
        if (offer && node->third) {
            Node *either = node_new(typer->arena, NODE_OR, node->span);
            either->left = node->third;
            either->right = offer;
            offer = either;
        }
        node->third = offer ? offer : node->third;
    }
    if (node->third)
        typer_node(typer, node->third);
    return type_plain(TYPE_BOOL);
}

static const Type *type_answer(Typer *typer, Node *node) {
    if (!typer->in_test)
        diag_help(
            typer_fail(typer, &code_unknown_name, node->name_span, "`answer` is only for tests"),
            "in a game, players answer `ask` and `choose` themselves");
    if (node->arguments.count >= MAX_TUPLE_SIZE)
        typer_too_large(typer, node->span, "values in an answer", MAX_TUPLE_SIZE - 1);
    VECTOR_EACH (argument, node->arguments)
        typer_value(typer, *argument);
    /* A lone text may be an element for `choose`, so only an answer with picks must be an action.
     */
    if (node->arguments.count > 1 && typer_expect(typer, node->arguments.items[0], TYPE_TEXT) &&
        typer->diagnostics) {
        Domain actions = {.name = "an action's name", .checked = true};
        VECTOR_EACH (choice, typer->choices)
            VECTOR_EACH (name, choice->actions.values)
                VECTOR_PUSH(typer->arena, actions.values, *name);
        typer->work += actions.values.count;
        typer_check_literal(typer, &(Type){.domain = &actions}, node->arguments.items[0]->type,
                            node->span);
    }
    return type_plain(TYPE_VOID);
}

const Type *typer_question(Typer *typer, Node *node) {
    switch (node->builtin) {
    case BUILTIN_ASK:
        return type_ask(typer, node);
    case BUILTIN_CHOOSE:
        return type_choose(typer, node);
    case BUILTIN_LEGAL:
        return type_legal(typer, node);
    default:
        return type_answer(typer, node);
    }
}
