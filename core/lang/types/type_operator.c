#include "core/lang/types/typer.h"

static const Type *refuse_binary(Typer *typer, const Node *node) {
    const Type *left = node->left->type, *right = node->right->type;
    if (node->operation <= OPERATOR_MODULO &&
        (left->kind == TYPE_NUMBER || right->kind == TYPE_NUMBER)) {
        const Node *other = left->kind == TYPE_NUMBER ? node->right : node->left;
        Diagnostic *fault = typer_mismatch(typer, other, "a number");
        if (other->type->kind == TYPE_LIST && node->operation == OPERATOR_ADD)
            diag_help(fault,
                      "to add an item to a list, write `xs + [item]`; for its length, `len(xs)`");
        return type_plain(TYPE_UNKNOWN);
    }
    Diagnostic *fault =
        typer_fail(typer, &code_type_mismatch, node->span, "`%s` cannot be used on %s and %s",
                   operator_sign(node->operation), type_describe(typer->arena, left),
                   type_describe(typer->arena, right));
    if (left->kind == TYPE_TEXT && right->kind == TYPE_TEXT)
        diag_help(fault, "texts are put together with holes, as in \"{a} and {b}\"");
    else if (operator_joins_sets(node->operation) && left->kind == TYPE_BOOL)
        diag_help(fault, "join conditions with `and` or `or`");
    else if (type_element(left) && node->operation == OPERATOR_ADD)
        diag_help(fault, "both sides must be lists of the same thing, as in `xs + [item]`");
    else if (type_element(left))
        diag_help(fault, "filter a list with `[x for x in xs if x not in ys]`");
    else
        diag_help(
            fault,
            "arithmetic needs numbers: read a field, or turn a condition into `1 if … else 0`");
    return type_plain(TYPE_UNKNOWN);
}

/* The other side may be any list of the same things. The result is of the set's field. */
static const Type *type_set_operation(Typer *typer, const Node *node) {
    bool set_first = node->left->type->kind == TYPE_SET;
    const Type *set = (set_first ? node->left : node->right)->type,
               *other = (set_first ? node->right : node->left)->type;
    const Type *element = type_element(other);
    if (!element || !type_join(typer->arena, element, set->element))
        return refuse_binary(typer, node);
    /* Members that the set's field lacks would be lost without a word. */
    if (other->kind == TYPE_SET && node->operation == OPERATOR_UNION &&
        !type_same_members(set, other))
        return refuse_binary(typer, node);
    typer_check_literal(typer, set, element, node->span);
    return type_without_none(typer->arena, set);
}

const Type *typer_binary(Typer *typer, Node *node) {
    const Type *left = typer_value(typer, node->left), *right = typer_value(typer, node->right);
    Operator operation = node->operation;
    if ((left->kind == TYPE_SET || right->kind == TYPE_SET) &&
        (operation == OPERATOR_SUBTRACT || operator_joins_sets(operation)))
        return type_set_operation(typer, node);
    if (operation == OPERATOR_ADD && type_element(left) && type_element(right) &&
        !(type_is_blank(left) && type_is_blank(right))) {
        const Type *joined = type_join(typer->arena, type_list(typer->arena, type_element(left)),
                                       type_list(typer->arena, type_element(right)));
        return joined ? joined : refuse_binary(typer, node);
    }
    if (operation == OPERATOR_MULTIPLY && left->kind == TYPE_LIST &&
        (right->kind == TYPE_NUMBER || type_is_blank(right)))
        return type_list(typer->arena, left->element);
    /* An argument that nothing gives might have been a list. */
    if (operation == OPERATOR_MULTIPLY && type_is_blank(left) && typer->scope->lacks_arguments)
        return type_plain(TYPE_UNKNOWN);
    if (type_is_blank(left) || type_is_blank(right))
        return type_plain(left->kind == TYPE_NUMBER || right->kind == TYPE_NUMBER ? TYPE_NUMBER
                                                                                  : TYPE_UNKNOWN);
    if (left->kind != TYPE_NUMBER || right->kind != TYPE_NUMBER)
        return refuse_binary(typer, node);
    if (operator_joins_sets(operation))
        diag_help(typer_fail(typer, &code_type_mismatch, node->span,
                             "`%s` is for sets, not numbers", operator_sign(operation)),
                  "join conditions with `and` or `or`");
    return type_plain(TYPE_NUMBER);
}

void typer_equatable(Typer *typer, const Type *left, const Type *right, Span span) {
    if (!typer->diagnostics)
        return;
    if (!type_join(typer->arena, left, right)) {
        Diagnostic *fault =
            typer_fail(typer, &code_type_mismatch, span, "%s is never equal to %s",
                       type_describe(typer->arena, left), type_describe(typer->arena, right));
        if (!type_element(left) != !type_element(right))
            diag_help(fault, "to ask whether one holds the other, use `in`");
        else if (left->kind == TYPE_CARD || right->kind == TYPE_CARD)
            diag_help(fault, "compare one of the card's fields, or its `.id`");
        else
            diag_help(fault, "compare values of one type: numbers take no quotes, and a player's "
                             "number is `.seat`");
        return;
    }
    if (left->element && right->element) {
        left = left->element;
        right = right->element;
    }
    typer_check_literal(typer, left, right, span);
    typer_check_literal(typer, right, left, span);
}

static void check_order(Typer *typer, const Node *left, const Node *right, Span span) {
    const Node *unordered = !type_is_ordered(left->type)    ? left
                            : !type_is_ordered(right->type) ? right
                                                            : NULL;
    if (unordered)
        typer_mismatch(typer, unordered, "a number");
    else if (!type_join(typer->arena, left->type, right->type))
        typer_mismatch(typer, right, type_describe(typer->arena, left->type));
    else if (left->type->kind == TYPE_TEXT && left->type->domain && left->type->domain->field &&
             left->type->domain->field->closed)
        diag_help(typer_fail(typer, &code_alphabetical_order, span,
                             "this compares %s in alphabetical order", left->type->domain->name),
                  "for the deck's order, compare `values(%s).index(…)`",
                  left->type->domain->field->name);
}

const Type *typer_compare(Typer *typer, Node *node) {
    typer_value(typer, node->items.items[0]);
    for (size_t i = 1; i < node->items.count; i++) {
        Node *left = node->items.items[i - 1], *right = node->items.items[i];
        Span span = span_join(left->span, right->span);
        if (right->relation == OPERATOR_IN || right->relation == OPERATOR_NOT_IN) {
            typer_equatable(typer, left->type, typer_items_or_text(typer, right), span);
            continue;
        }
        typer_value(typer, right);
        if (operator_orders(right->relation))
            check_order(typer, left, right, span);
        else
            typer_equatable(typer, left->type, right->type,
                            right->relation == OPERATOR_MATCHES ? typer->scope->routine->called_at
                                                                : span);
    }
    return type_plain(TYPE_BOOL);
}
