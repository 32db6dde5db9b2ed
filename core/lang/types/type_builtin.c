#include "core/lang/types/typer.h"

#include <string.h>

static void expect_if_given(Typer *typer, Node *node, TypeKind kind) {
    if (node)
        typer_expect(typer, node, kind);
}

/* One `kind`, or any list of them. */
static void expect_one_or_many(Typer *typer, Node *node, TypeKind kind, const char *wanted) {
    const Type *type = typer_value(typer, node), *element = type_element(type);
    if (type->kind != kind && !(element && (element->kind == kind || type_is_blank(element))))
        typer_mismatch(typer, node, wanted);
}

static void expect_id(Typer *typer, Node *node) {
    if (typer_expect(typer, node, TYPE_TEXT))
        typer_check_literal(typer, typer->symbols->fields[typer->symbols->id_field].type,
                            node->type, node->span);
}

static void note_creatable(Typer *typer, size_t card) {
    Symbols *symbols = typer->symbols;
    symbols->creatable_count += !symbols->creatable[card];
    symbols->playable[card] = true;
    typer_learn(typer, &symbols->creatable[card]);
}

static void note_id_creatable(Typer *typer, Datum id) {
    const Deck *deck = typer->symbols->deck;
    typer->work += deck->cards.count / 16;
    for (size_t i = 0; id.kind == DATUM_TEXT && i < deck->cards.count; i++)
        if (deck->cards.items[i].id && strcmp(deck->cards.items[i].id, id.text) == 0)
            note_creatable(typer, i);
}

/* A game has identities only for the cards that an id may name. */
static void note_created(Typer *typer, const Node *id) {
    Symbols *symbols = typer->symbols;
    const Node *literal = id->type->literal;
    const Domain *domain = id->type->domain;
    if (type_is_blank(id->type))
        return;
    if (id->kind == NODE_EITHER) {
        note_created(typer, id->right);
        note_created(typer, id->third);
    } else if (literal && literal->kind == NODE_TEXT) {
        note_id_creatable(typer, datum_text(literal->name));
    } else if (literal && literal->kind == NODE_LIST && literal != id) {
        VECTOR_EACH (item, literal->items)
            note_created(typer, *item);
    } else if (domain && domain->checked && domain != &symbols->fields[symbols->id_field].domain) {
        VECTOR_EACH (value, domain->values)
            note_id_creatable(typer, *value);
    } else if (!symbols->creates_any) {
        symbols->creates_any = true;
        for (size_t i = 0; i < symbols->deck->cards.count; i++)
            note_creatable(typer, i);
    }
}

static const Type *type_create(Typer *typer, Node **arguments) {
    expect_id(typer, arguments[0]);
    typer_expect(typer, arguments[1], TYPE_ZONE);
    typer_learn(typer, &typer->symbols->loses_cards);
    if (arguments[0]->type->kind == TYPE_TEXT)
        note_created(typer, arguments[0]);
    return type_plain(TYPE_CARD);
}

/* `key=points` is short for `key=lambda x: points(x)`. */
static Node *lambda_calling(Typer *typer, const Node *name) {
    Node *lambda = node_new(typer->arena, NODE_LAMBDA, name->span);
    lambda->left = node_named(typer->arena, NODE_NAME, name->span, "the item");
    lambda->right = node_named(typer->arena, NODE_CALL, name->span, name->name);
    VECTOR_PUSH(typer->arena, lambda->right->items,
                node_named(typer->arena, NODE_NAME, name->span, "the item"));
    return lambda;
}

/* For `min`, `max` and `sorted`: gives the items' type. */
static const Type *type_ordering(Typer *typer, Node **arguments) {
    const Type *element = typer_items(typer, arguments[0]), *compared = element;
    if (arguments[1] && arguments[1]->kind == NODE_NAME)
        arguments[1] = lambda_calling(typer, arguments[1]);
    Node *key = arguments[1];
    if (key && key->kind != NODE_LAMBDA) {
        diag_help(typer_fail(typer, &code_type_mismatch, key->span,
                             "`key=` takes a `lambda` or the name of a rule"),
                  "write it as in `key=lambda c: c.rank`");
        return element;
    }
    if (key) {
        size_t outer = typer->scope->inner.count;
        typer_bind(typer, key->left, element);
        compared = typer_value(typer, key->right);
        typer->scope->inner.count = outer;
    }
    if (!type_is_ordered(compared))
        diag_help(typer_fail(typer, &code_type_mismatch, (key ? key->right : arguments[0])->span,
                             "%s has no order", type_describe(typer->arena, compared)),
                  "say what to compare, as in `key=lambda c: c.rank`");
    return element;
}

static const Type *or_default(Typer *typer, const Type *element, Node *otherwise) {
    const Type *joined = type_join(typer->arena, element, typer_value(typer, otherwise));
    if (!joined)
        typer_mismatch(typer, otherwise, type_describe(typer->arena, element));
    return joined ? joined : element;
}

static void expect_items(Typer *typer, Node *list, TypeKind one, TypeKind other,
                         const char *wanted) {
    const Type *element = typer_items(typer, list);
    if (element->kind == one || element->kind == other || type_is_blank(element))
        return;
    if (list->kind == NODE_GENERATOR)
        typer_mismatch(typer, list->left, wanted);
    else
        diag_help(
            typer_mismatch(typer, list, arena_printf(typer->arena, "a list, each item %s", wanted)),
            "say what to take from each, as in `c.rank for c in %s`",
            node_spelling(typer->arena, list, "…"));
}

static const Type *type_count(Typer *typer, Node *node) {
    Node *list = node->arguments.items[0];
    const Type *element =
        node->builtin == BUILTIN_LEN ? typer_items_or_text(typer, list) : typer_items(typer, list);
    if (element->kind == TYPE_BOOL && list->kind == NODE_GENERATOR && list->left->kind != NODE_BOOL)
        diag_help(typer_fail(typer, &code_counts_everything, list->left->span,
                             "`%s` counts every item, whether this is true or false", node->name),
                  "to count where it is true, use `sum`, or move it behind an `if`");
    return type_plain(TYPE_NUMBER);
}

static const Type *type_values(Typer *typer, Node *node) {
    node->index = typer_field(typer, node->arguments.items[0]);
    if (node->index == NOT_FOUND)
        return type_plain(TYPE_UNKNOWN);
    const Type *type = typer->symbols->fields[node->index].type;
    return type_list(typer->arena,
                     type->element ? type->element : type_without_none(typer->arena, type));
}

static const Type *type_enumerate(Typer *typer, Node **arguments) {
    const Type *members[] = {type_plain(TYPE_NUMBER), typer_items(typer, arguments[0])};
    expect_if_given(typer, arguments[1], TYPE_NUMBER);
    return type_list(typer->arena, type_tuple(typer->arena, members, 2));
}

/* The built-ins that need no game. */
static const Type *type_function(Typer *typer, Node *node, Node **arguments) {
    Arena *arena = typer->arena;
    const Type *element;
    switch (node->builtin) {
    case BUILTIN_VALUES:
        return type_values(typer, node);
    case BUILTIN_LEN:
    case BUILTIN_COUNT:
        return type_count(typer, node);
    case BUILTIN_SUM:
        expect_items(typer, arguments[0], TYPE_NUMBER, TYPE_BOOL, "a number");
        expect_if_given(typer, arguments[1], TYPE_NUMBER);
        return type_plain(TYPE_NUMBER);
    case BUILTIN_MIN:
    case BUILTIN_MAX:
        element = type_without_literal(arena, type_ordering(typer, arguments));
        element = arguments[1] ? element : type_without_none(arena, element);
        return arguments[2] ? or_default(typer, element, arguments[2]) : element;
    case BUILTIN_ANY:
    case BUILTIN_ALL:
        expect_items(typer, arguments[0], TYPE_BOOL, TYPE_SET, "a condition");
        return type_plain(TYPE_BOOL);
    case BUILTIN_ABS:
    case BUILTIN_RANGE:
        VECTOR_EACH (argument, node->arguments)
            expect_if_given(typer, *argument, TYPE_NUMBER);
        return node->builtin == BUILTIN_ABS ? type_plain(TYPE_NUMBER)
                                            : type_list(arena, type_plain(TYPE_NUMBER));
    case BUILTIN_FIRST:
        element = typer_items(typer, arguments[0]);
        return arguments[1] ? or_default(typer, element, arguments[1])
                            : type_or_none(arena, element);
    case BUILTIN_SORTED:
        expect_if_given(typer, arguments[2], TYPE_BOOL);
        return type_list(arena, type_ordering(typer, arguments));
    case BUILTIN_ENUMERATE:
        return type_enumerate(typer, arguments);
    case BUILTIN_SUBSETS:
        expect_if_given(typer, arguments[1], TYPE_NUMBER);
        expect_if_given(typer, arguments[2], TYPE_NUMBER);
        return type_list(arena, type_list(arena, typer_items(typer, arguments[0])));
    default:
        return type_list(arena, typer_items(typer, arguments[0]));
    }
}

static void type_score_parts(Typer *typer, const Node *node) {
    VECTOR_EACH (part, typer->roots->score) {
        Span defined = (*part)->span;
        (*part)->span = node->span; /* where a circle through `score` is reported */
        typer_node(typer, *part);
        (*part)->span = defined;
    }
}

static void type_reveal(Typer *typer, Node *node, Node **arguments) {
    expect_one_or_many(typer, arguments[0], TYPE_CARD, "a card or cards");
    if (arguments[1])
        expect_one_or_many(typer, arguments[1], TYPE_PLAYER, "a player");
    node->index = arguments[2] ? typer_field(typer, arguments[2]) : NOT_FOUND;
}

const Type *typer_builtin(Typer *typer, Node *node) {
    Node **arguments = node->arguments.items;
    switch (node->builtin) {
    case BUILTIN_MOVE:
        expect_one_or_many(typer, arguments[0], TYPE_CARD, "a card or cards");
        typer_expect(typer, arguments[1], TYPE_ZONE);
        expect_if_given(typer, arguments[2], TYPE_NUMBER);
        break;
    case BUILTIN_DEAL:
    case BUILTIN_SWAP:
    case BUILTIN_GATHER:
    case BUILTIN_SHUFFLE:
        for (size_t i = 0; i < node->arguments.count; i++)
            expect_if_given(typer, arguments[i], i < 2 ? TYPE_ZONE : TYPE_NUMBER);
        break;
    case BUILTIN_CREATE:
        return type_create(typer, arguments);
    case BUILTIN_DESTROY:
        expect_one_or_many(typer, arguments[0], TYPE_CARD, "a card or cards");
        typer_learn(typer, &typer->symbols->loses_cards);
        break;
    case BUILTIN_LATER:
        typer_later(typer, node);
        break;
    case BUILTIN_ROLL:
        typer_expect(typer, arguments[0], TYPE_NUMBER);
        return type_plain(TYPE_NUMBER);
    case BUILTIN_CHANCE:
        typer_expect(typer, arguments[0], TYPE_NUMBER);
        return type_plain(TYPE_BOOL);
    case BUILTIN_REVEAL:
        type_reveal(typer, node, arguments);
        break;
    case BUILTIN_BANK:
        type_score_parts(typer, node);
        break;
    case BUILTIN_SCORE:
        typer_expect(typer, arguments[0], TYPE_PLAYER);
        type_score_parts(typer, node);
        return type_plain(TYPE_NUMBER);
    case BUILTIN_STOP:
        break;
    case BUILTIN_SAY:
        typer_node(typer, arguments[0] = typer_template(typer, arguments[0]));
        break;
    case BUILTIN_CARD_NAMED:
    case BUILTIN_CARDS_NAMED:
        VECTOR_EACH (argument, node->arguments)
            expect_id(typer, *argument);
        return node->builtin == BUILTIN_CARD_NAMED ? type_plain(TYPE_CARD)
                                                   : type_list(typer->arena, type_plain(TYPE_CARD));
    case BUILTIN_OTHERS:
        typer_expect(typer, arguments[0], TYPE_PLAYER);
        return type_list(typer->arena, type_plain(TYPE_PLAYER));
    default:
        return node_makes_text(node) ? typer_text_function(typer, node)
                                     : type_function(typer, node, arguments);
    }
    return type_plain(TYPE_VOID);
}
