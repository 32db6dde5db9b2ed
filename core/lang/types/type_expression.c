#include "core/lang/syntax/parse.h"
#include "core/lang/types/typer.h"

#include <string.h>

static const Type *type_literal(Typer *typer, Node *node, TypeKind kind) {
    return node->type ? node->type
                      : arena_copy(typer->arena,
                                   &(Type){.kind = kind, .literal = node, .literal_at = node->span},
                                   sizeof(Type));
}

static const Type *join_or_report(Typer *typer, const Type *so_far, const Node *node,
                                  const char *what) {
    const Type *joined = type_join(typer->arena, so_far, node->type);
    if (!joined)
        diag_help(typer_fail(typer, &code_type_mismatch, node->span, "%s is %s, but this is %s",
                             what, type_describe(typer->arena, so_far),
                             type_describe(typer->arena, node->type)),
                  "keep to one type; `none` may stand for no value");
    return joined ? joined : so_far;
}

static const Type *type_either(Typer *typer, Node *node) {
    typer_condition(typer, node->left);
    const Type *first = typer_node(typer, node->right);
    if ((typer_node(typer, node->third)->kind == TYPE_VOID) | (first->kind == TYPE_VOID))
        return type_plain(TYPE_VOID);
    return join_or_report(typer, first, node->third, "the other value");
}

static const Type *type_list_of(Typer *typer, Node *node) {
    const Type *element = type_plain(TYPE_UNKNOWN);
    VECTOR_EACH (item, node->items) {
        typer_value(typer, *item);
        element = join_or_report(typer, element, *item, "the list's first item");
    }
    if (element->kind != TYPE_NUMBER && element->kind != TYPE_TEXT)
        return type_list(typer->arena, element);
    Type *written = arena_copy(typer->arena, element, sizeof(Type));
    written->literal = node;
    written->literal_at = node->span;
    return type_list(typer->arena, written);
}

static const Type *type_tuple_of(Typer *typer, Node *node) {
    const Type *members[MAX_TUPLE_SIZE];
    if (node->items.count > MAX_TUPLE_SIZE) {
        typer_too_large(typer, node->span, "values in a tuple", MAX_TUPLE_SIZE);
        return type_plain(TYPE_UNKNOWN);
    }
    for (size_t i = 0; i < node->items.count; i++)
        members[i] = type_without_literal(typer->arena, typer_value(typer, node->items.items[i]));
    return type_tuple(typer->arena, members, node->items.count);
}

const Type *typer_unpack(Typer *typer, const Node *pattern, const Type *type, size_t index) {
    if (type->kind == TYPE_TUPLE && type->member_count == pattern->items.count)
        return type->members[index];
    if (type_element(type))
        return type_element(type);
    diag_help(typer_fail(typer, &code_type_mismatch, pattern->span,
                         "%s cannot be split into %zu names", type_describe(typer->arena, type),
                         pattern->items.count),
              "give one name for each value; `enumerate(xs)` gives an index and an item");
    return type_plain(TYPE_UNKNOWN);
}

void typer_bind(Typer *typer, Node *pattern, const Type *type) {
    pattern->type = type;
    if (pattern->kind == NODE_TUPLE) {
        for (size_t i = 0; i < pattern->items.count; i++)
            typer_bind(typer, pattern->items.items[i], typer_unpack(typer, pattern, type, i));
        return;
    }
    if (strcmp(pattern->name, "me") == 0 && typer->symbols->variant)
        diag_help(typer_fail(typer, &code_read_only, pattern->span,
                             "`me` is the player to act, and cannot be used as a name here"),
                  "use another name, such as `p`");
    if (!pattern->variable)
        pattern->variable = typer_new_variable(typer, pattern);
    pattern->meaning = MEANS_VARIABLE;
    pattern->variable->type = type;
    VECTOR_PUSH(typer->arena, typer->scope->inner, pattern->variable);
}

void typer_clause(Typer *typer, Node *clause) {
    typer_bind(typer, clause->left, typer_items(typer, clause->right));
    VECTOR_EACH (filter, clause->items)
        typer_condition(typer, *filter);
    if (typer->scope->inner.count > MAX_RULE_NESTING)
        typer_too_large(typer, clause->span, "loops or picks within one another", MAX_RULE_NESTING);
}

static const Type *type_generator(Typer *typer, Node *node) {
    size_t outer = typer->scope->inner.count;
    VECTOR_EACH (clause, node->items)
        typer_clause(typer, *clause);
    const Type *element = typer_value(typer, node->left);
    typer->scope->inner.count = outer;
    return type_list(typer->arena, element);
}

static const Type *type_slice(Typer *typer, Node *node) {
    const Type *element = typer_items(typer, node->left);
    if (node->right)
        typer_expect(typer, node->right, TYPE_NUMBER);
    if (node->third)
        typer_expect(typer, node->third, TYPE_NUMBER);
    VECTOR_EACH (step, node->items)
        typer_expect(typer, *step, TYPE_NUMBER);
    return type_list(typer->arena, element);
}

/* Braces that name nothing are meant as they stand, as in "{T}: add {2}". */
static void warn_of_holes(Typer *typer, const Node *text) {
    const Symbols *symbols = typer->symbols;
    for (const char *at = text->name; (at = strchr(at, '{'));) {
        size_t length = strcspn(++at, "{}.([ ");
        if (!length || !strchr(at, '}'))
            continue;
        const char *name = arena_strndup(typer->arena, at, length);
        bool given = symbols->variant ? strcmp(name, "me") == 0
                                      : names_find(&symbols->field_names, name) != NOT_FOUND;
        if (given || typer_find_variable(typer, name)) {
            diag_help(typer_fail(typer, &code_braces_kept, text->span,
                                 "this text keeps its braces: `%s` is not filled in", name),
                      "give each value a hole of its own, in the text that is shown");
            return;
        }
    }
}

static const Type *type_by_kind(Typer *typer, Node *node) {
    switch (node->kind) {
    case NODE_NUMBER:
        return type_literal(typer, node, TYPE_NUMBER);
    case NODE_TEXT:
        warn_of_holes(typer, node);
        return type_literal(typer, node, TYPE_TEXT);
    case NODE_BOOL:
        return type_plain(TYPE_BOOL);
    case NODE_NONE:
        return type_plain(TYPE_NONE);
    case NODE_NAME:
        return typer_name(typer, node);
    case NODE_MEMBER:
        return typer_member(typer, node);
    case NODE_INDEX:
        return typer_index(typer, node);
    case NODE_SLICE:
        return type_slice(typer, node);
    case NODE_CALL:
        return typer_call(typer, node);
    case NODE_BINARY:
        return typer_binary(typer, node);
    case NODE_COMPARE:
        return typer_compare(typer, node);
    case NODE_AND:
    case NODE_OR:
    case NODE_NOT:
        typer_condition(typer, node->left);
        if (node->right)
            typer_condition(typer, node->right);
        return type_plain(TYPE_BOOL);
    case NODE_EITHER:
        return type_either(typer, node);
    case NODE_LIST:
        return type_list_of(typer, node);
    case NODE_TUPLE:
        return type_tuple_of(typer, node);
    case NODE_GENERATOR:
        return type_generator(typer, node);
    case NODE_TEMPLATE:
        for (size_t i = 1; i < node->items.count; i += 2)
            typer_value(typer, node->items.items[i]);
        return type_plain(TYPE_TEXT);
    case NODE_LAMBDA:
        diag_help(typer_fail(typer, &code_type_mismatch, node->span,
                             "`lambda` can only be the `key=` of `min`, `max` or `sorted`"),
                  "write `key=` before it, or make it a rule");
        return type_plain(TYPE_UNKNOWN);
    default:
        typer_statement(typer, node);
        return type_plain(TYPE_VOID);
    }
}

const Type *typer_node(Typer *typer, Node *node) {
    Scope *scope = typer->scope;
    if (++typer->work > MAX_TYPING_WORK)
        typer_too_large(typer, node->span, "steps to work out their types", MAX_TYPING_WORK);
    if (typer->depth > MAX_TYPING_DEPTH)
        typer_too_large(typer, node->span, "levels of formulas and calls", MAX_TYPING_DEPTH);
    if (typer->too_large)
        return node->type = type_plain(TYPE_UNKNOWN);
    unsigned earlier = scope->effects;
    scope->effects = 0;
    scope->routine->size++;
    typer->depth++;
    const Type *type = type_by_kind(typer, node);
    typer->depth--;
    node->effects = scope->effects;
    scope->effects |= earlier;
    if (type->depth > MAX_LIST_NESTING)
        typer_too_large(typer, node->span, "lists within lists", MAX_LIST_NESTING);
    return node->type = type;
}

const Type *typer_value(Typer *typer, Node *node) {
    if (typer_node(typer, node)->kind != TYPE_VOID)
        return node->type;
    Diagnostic *fault = typer_fail(typer, &code_type_mismatch, node->span,
                                   "a value is needed here, but `%s` gives none",
                                   node->kind == NODE_CALL ? node->name : "this");
    diag_help(fault, node->meaning == MEANS_ROUTINE ? "end that rule with `return` and a value"
                                                    : "put it on a line of its own");
    return node->type = type_plain(TYPE_UNKNOWN);
}

bool typer_expect(Typer *typer, Node *node, TypeKind kind) {
    const Type *type = typer_value(typer, node);
    if (type->kind == kind || type_is_blank(type))
        return true;
    typer_mismatch(typer, node, type_describe(typer->arena, type_plain(kind)));
    return false;
}

void typer_condition(Typer *typer, Node *node) {
    const Type *type = typer_value(typer, node);
    if (type->kind == TYPE_BOOL || type->kind == TYPE_SET || type_is_blank(type) ||
        !typer->diagnostics)
        return;
    const char *it = node_spelling(typer->arena, node, "…");
    Diagnostic *fault = typer_mismatch(typer, node, "a condition");
    if (type_element(type))
        diag_help(fault, "say what to test, such as `len(%s) > 0`", it);
    else if (type->maybe_none)
        diag_help(fault, "say what to test, such as `%s != none`", it);
    else
        diag_help(fault, "say what to test, such as `%s %s`", it,
                  type->kind == TYPE_NUMBER ? "> 0" : "== …");
}

static const Type *type_items(Typer *typer, Node *node, bool or_text) {
    if (node->kind == NODE_TUPLE) /* as in `suit in ("clubs", "spades")` */
        node->kind = NODE_LIST;
    const Type *type = typer_value(typer, node), *element = type_element(type);
    if (or_text && type->kind == TYPE_TEXT)
        return type_plain(TYPE_TEXT);
    if (!element)
        typer_mismatch(typer, node, "a list");
    return element ? element : type_plain(TYPE_UNKNOWN);
}

const Type *typer_items(Typer *typer, Node *node) {
    return type_items(typer, node, false);
}

const Type *typer_items_or_text(Typer *typer, Node *node) {
    return type_items(typer, node, true);
}

Node *typer_template(Typer *typer, Node *node) {
    if (node->kind == NODE_TEMPLATE)
        return node;
    const Variant *variant = typer->symbols->variant;
    const Snippet *translated = variant && node->kind == NODE_TEXT
                                    ? phrasebook_find(variant->phrasebook, node->name)
                                    : NULL;
    SnippetSlice words = translated ? slice_whole(translated) : node->inside;
    Node *template = node->kind == NODE_TEXT ? parse_template(typer->arena, words, !translated,
                                                              typer->symbols->diagnostics)
                                             : NULL;
    if (template) {
        template->span = node->span;
        template->name = node->name;
        return template;
    }
    template = node_new(typer->arena, NODE_TEMPLATE, node->span);
    Node *nothing = node_named(typer->arena, NODE_TEXT, node->span, "");
    VECTOR_PUSH(typer->arena, template->items, nothing);
    VECTOR_PUSH(typer->arena, template->items, node);
    VECTOR_PUSH(typer->arena, template->items, nothing);
    return template;
}
