#include "core/lang/types/typer.h"

#include <string.h>

enum { MAX_BUILTIN_PARAMETERS = 4 };

static const struct Signature {
    const char *name;
    size_t required;
    unsigned effects;
    const char *parameters[MAX_BUILTIN_PARAMETERS + 1];
} BUILTINS[] = {
#define BUILTIN(symbol, name, required, effects, ...) {name, required, effects, {__VA_ARGS__}},
#include "core/lang/syntax/builtins.def"
#undef BUILTIN
};

/* A callee's parameters, for matching arguments to them. */
typedef struct ParameterNames {
    const char *const *names;
    size_t count, required;
    Span stated; /* of a rule's head */
} ParameterNames;

static size_t name_length(const char *parameter) {
    return strcspn(parameter, "=.");
}

static bool refuse_arguments(Typer *typer, const Node *call, const ParameterNames *parameters,
                             Span span, const char *problem) {
    Buffer usage = {.arena = typer->arena};
    for (size_t i = 0; typer->diagnostics && i < parameters->count; i++) {
        const char *name = parameters->names[i];
        bool optional = i >= parameters->required && !name[name_length(name)];
        buffer_printf(&usage, "%s%s%s", i ? ", " : "", name, optional ? "=" : "");
    }
    Diagnostic *fault =
        typer_fail(typer, &code_wrong_arguments, span, "`%s` %s", call->name, problem);
    if (parameters->stated.source)
        diag_note(fault, parameters->stated, "its parameters are stated here");
    diag_help(fault, "call it as `%s(%s)`", call->name, buffer_text(&usage));
    return false;
}

static size_t find_parameter(const ParameterNames *parameters, const char *keyword) {
    for (size_t i = 0; i < parameters->count; i++)
        if (name_length(parameters->names[i]) == strlen(keyword) &&
            strncmp(parameters->names[i], keyword, strlen(keyword)) == 0)
            return i;
    return NOT_FOUND;
}

static bool arrange(Typer *typer, Node *call, const ParameterNames *parameters) {
    Arena *arena = typer->arena;
    bool open_ended = parameters->count && strchr(parameters->names[parameters->count - 1], '.');
    size_t fixed = open_ended ? parameters->count - 1 : parameters->count, position = 0;
    Nodes arguments = {0};
    while (arguments.count < fixed)
        VECTOR_PUSH(arena, arguments, NULL);
    VECTOR_EACH (item, call->items) {
        const char *keyword = (*item)->keyword;
        size_t at = keyword ? find_parameter(parameters, keyword) : position++;
        if (!keyword && at >= fixed && open_ended)
            VECTOR_PUSH(arena, arguments, *item);
        else if (keyword && at >= fixed)
            return refuse_arguments(typer, call, parameters, (*item)->span,
                                    arena_printf(arena, "has no argument called `%s`", keyword));
        else if (at >= fixed || (!keyword && strchr(parameters->names[at], '=')))
            return refuse_arguments(typer, call, parameters, (*item)->span,
                                    "is given too many arguments");
        else if (arguments.items[at])
            return refuse_arguments(
                typer, call, parameters, (*item)->span,
                arena_printf(arena, "is given `%s` twice", parameters->names[at]));
        else
            arguments.items[at] = *item;
    }
    for (size_t i = 0; i < parameters->required; i++)
        if (i >= arguments.count || !arguments.items[i])
            return refuse_arguments(typer, call, parameters, call->span,
                                    arena_printf(arena, "is not given `%s`", parameters->names[i]));
    call->arguments = arguments;
    return true;
}

bool typer_arrange_for(Typer *typer, Node *call, Nodes parameters, Span stated) {
    const char **names = ARENA_ARRAY(typer->arena, const char *, parameters.count);
    for (size_t i = 0; i < parameters.count; i++)
        names[i] = parameters.items[i]->name;
    return arrange(typer, call,
                   &(ParameterNames){names, parameters.count, parameters.count, stated});
}

bool typer_arrange(Typer *typer, Node *call, const Callee *callee) {
    return typer_arrange_for(typer, call, callee->parameters,
                             callee->definition ? callee->definition->head.span : (Span){0});
}

static const Type *call_routine(Typer *typer, Node *node, const Callee *callee) {
    if (!typer_arrange(typer, node, callee))
        return type_plain(TYPE_UNKNOWN);
    node->callee = arena_copy(typer->arena, callee, sizeof *callee);
    return typer_invoke(typer, node);
}

/* `max(a, b)` is `max([a, b])`. */
static void gather_operands(Typer *typer, Node *call) {
    Node *list = node_new(typer->arena, NODE_LIST, call->span);
    Nodes items = {0};
    VECTOR_PUSH(typer->arena, items, list);
    VECTOR_EACH (item, call->items) {
        Nodes *to = (*item)->keyword ? &items : &list->items;
        VECTOR_PUSH(typer->arena, *to, *item);
    }
    if (list->items.count > 1)
        call->items = items;
}

static const Type *call_builtin(Typer *typer, Node *node, Builtin builtin) {
    const struct Signature *signature = &BUILTINS[builtin];
    if (builtin < BUILTIN_VALUES && !typer->symbols->variant) {
        diag_help(typer_fail(typer, &code_unknown_name, node->name_span,
                             "`%s` needs a game, and this formula has only a card", node->name),
                  "use the card's fields and the deck's tables");
        return type_plain(TYPE_UNKNOWN);
    }
    if (node->meaning != MEANS_BUILTIN) {
        ParameterNames parameters = {signature->parameters, 0, signature->required, {0}};
        while (signature->parameters[parameters.count])
            parameters.count++;
        if (builtin == BUILTIN_MIN || builtin == BUILTIN_MAX)
            gather_operands(typer, node);
        if (!arrange(typer, node, &parameters))
            return type_plain(TYPE_UNKNOWN);
    }
    node->meaning = MEANS_BUILTIN;
    node->builtin = builtin;
    /* `ask` has the effects of the choice that it calls. */
    if (builtin != BUILTIN_ASK)
        typer_effect(typer, node, signature->effects, NULL);
    return builtin >= BUILTIN_ASK && builtin <= BUILTIN_ANSWER ? typer_question(typer, node)
                                                               : typer_builtin(typer, node);
}

/* With no arguments it passes on the routine's own. */
static const Type *call_inherited(Typer *typer, Node *node) {
    const Callee *own = &typer->scope->routine->callee;
    Callee earlier = *own;
    earlier.alone = false;
    earlier.definition = own->definition ? own->definition->previous : NULL;
    if (!earlier.definition && (own->kind == ROUTINE_WHEN || own->kind == ROUTINE_DO)) {
        *node = (Node){.kind = own->kind == ROUTINE_WHEN ? NODE_BOOL : NODE_BLOCK,
                       .span = node->span,
                       .number = 1};
        return typer_node(typer, node);
    }
    if (!earlier.definition) {
        diag_help(typer_fail(typer, &code_unknown_name, node->name_span,
                             "there is no earlier `%s` to inherit from", own->name),
                  "`inherited()` calls what a file in `extends` defines under the same name: check "
                  "the spelling");
        return type_plain(TYPE_UNKNOWN);
    }
    if (own->kind == ROUTINE_RULE && !typer_parameters(typer, &earlier.definition->head,
                                                       typer->diagnostics, &earlier.parameters))
        return type_plain(TYPE_UNKNOWN);
    if (!node->items.count && earlier.parameters.count == own->parameters.count)
        node->items = typer_call_to(typer, node->span, earlier, own->parameters)->items;
    return call_routine(typer, node, &earlier);
}

/* How to say what a function or method of Python does, or NULL. */
static const char *in_place_of(const char *name) {
    static const char *const HABITS[][2] = {
        {"print", "say(\"text with {holes}\")"},
        {"int", "1 if condition else 0"},
        {"set", "distinct(xs)"},
        {"zip", "(x, ys[i]) for i, x in enumerate(xs)"},
        {"randint", "roll(n)"},
        {"append", "xs += [item]` for a list, or `move(card, zone)"},
        {"extend", "xs += more` for a list, or `move(cards, zone)"},
        {"count", "count(x for x in xs if x == item)"},
        {"remove", "[x for x in xs if x != item]` for a list, or `move(card, zone)"},
        {"pop", "xs[:-1]` for a list, or `deal(from, to, 1)"},
        {"sort", "sorted(xs)"},
        {"upper", "upper(text)"},
        {"lower", "lower(text)"},
        {"title", "upper(text)` or `lower(text)"},
        {"replace", "replace(text, old, new)"},
        {"split", "split(text, separator)"},
        {"join", "join(xs, separator)"},
    };
    for (size_t i = 0; i < COUNT_OF(HABITS); i++)
        if (strcmp(HABITS[i][0], name) == 0)
            return HABITS[i][1];
    return NULL;
}

static const Type *call_method(Typer *typer, Node *node) {
    const Symbols *symbols = typer->symbols;
    const Type *object = typer_value(typer, node->left);
    size_t field = names_find(&symbols->field_names, node->name);
    if (type_is_blank(object))
        return type_plain(TYPE_UNKNOWN);
    if (object->kind == TYPE_CARD && field < symbols->id_field &&
        symbols->deck->fields.items[field].is_rule)
        return typer_card_effect(typer, node, field);
    if (type_element(object) && strcmp(node->name, "index") == 0) {
        if (!arrange(typer, node, &(ParameterNames){(const char *const[]){"item"}, 1, 1, {0}}))
            return type_plain(TYPE_UNKNOWN);
        node->meaning = MEANS_INDEX_OF;
        typer_equatable(typer, type_element(object), typer_value(typer, node->arguments.items[0]),
                        node->span);
        return type_plain(TYPE_NUMBER);
    }
    Diagnostic *fault =
        typer_fail(typer, &code_unknown_name, node->name_span, "%s has no `%s` to call",
                   type_describe(typer->arena, object), node->name);
    if (object->kind == TYPE_CARD)
        diag_help(fault, "only a field of type `rule` is called; read any other without brackets");
    else if (in_place_of(node->name))
        diag_help(fault, "write `%s`", in_place_of(node->name));
    else
        diag_help(fault, "built-ins and rules stand in front, as in `shuffle(pile)`");
    return type_plain(TYPE_UNKNOWN);
}

static void report_unknown_call(Typer *typer, Node *node) {
    Diagnostic *fault = typer_fail(typer, &code_unknown_name, node->name_span,
                                   "there is no rule or built-in called `%s`", node->name);
    if (!fault)
        return;
    Suggestion nearest = {.typed = node->name};
    typer_offer_names(&nearest, &typer->rule_names);
    suggestion_offer(&nearest, "inherited");
    for (size_t i = 0; i < COUNT_OF(BUILTINS); i++)
        suggestion_offer(&nearest, BUILTINS[i].name);
    const char *instead = in_place_of(node->name);
    if (instead)
        diag_help(fault, "write `%s`", instead);
    else
        diag_suggest(diag_help(fault, "define it under `rules`"), node->name_span, &nearest);
    if (names_find(&typer->choice_names, node->name) != NOT_FOUND)
        diag_help(fault, "it is a choice: write `ask(%s)`", node->name);
}

const Type *typer_call(Typer *typer, Node *node) {
    if (node->callee)
        return typer_invoke(typer, node);
    if (node->meaning == MEANS_BUILTIN)
        return call_builtin(typer, node, node->builtin);
    if (node->left)
        return call_method(typer, node);
    if (strcmp(node->name, "inherited") == 0)
        return call_inherited(typer, node);
    size_t builtin = 0, rule = names_find(&typer->rule_names, node->name);
    while (builtin < COUNT_OF(BUILTINS) && strcmp(BUILTINS[builtin].name, node->name) != 0)
        builtin++;
    /* A rule hides the built-in of its name, so that new built-ins never break a variant. A rule
     * `deal` can still call `deal(pile, hand, 5)`, which does not fit it; but a rule `split` or
     * `join` has nothing to do with text. */
    Declared *declared = rule == NOT_FOUND ? NULL : &typer->rules.items[rule];
    if (declared &&
        (builtin >= BUILTIN_UPPER || declared->callee.parameters.count == node->items.count)) {
        declared->called = true;
        return declared->broken ? type_plain(TYPE_UNKNOWN)
                                : call_routine(typer, node, &declared->callee);
    }
    if (builtin < COUNT_OF(BUILTINS))
        return call_builtin(typer, node, (Builtin)builtin);
    report_unknown_call(typer, node);
    return type_plain(TYPE_UNKNOWN);
}
