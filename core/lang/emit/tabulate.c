#include "core/lang/emit/tabulate.h"

#include "core/bytecode/arithmetic.h"

/* Past the budget, the rest of a program is compiled without tables. */
enum { MAX_FOLDING_WORK = 1000000, MAX_FOLDED_VARIABLES = 32 };

/* Each function gives false where the value is not known, or working it out would be an error. The
 * card is the only one in sight, so its own value is never looked at. */
typedef struct ConstantFolder {
    Emitter *emitter;
    size_t identity;
    bool has_card, returned;
    Register card;
    const Variable *variables[MAX_FOLDED_VARIABLES];
    int64_t values[MAX_FOLDED_VARIABLES];
    size_t count, calls;
} ConstantFolder;

static bool fold(ConstantFolder *folder, const Node *node, int64_t *value);

static bool fold_present(ConstantFolder *folder, const Node *node, int64_t *value) {
    return fold(folder, node, value) && *value != VALUE_NONE;
}

static bool set_variable(ConstantFolder *folder, const Variable *variable, int64_t value) {
    if (folder->count == MAX_FOLDED_VARIABLES)
        return false;
    folder->variables[folder->count] = variable;
    folder->values[folder->count++] = value;
    return true;
}

static bool fold_variable(ConstantFolder *folder, const Node *node, int64_t *value) {
    for (size_t i = folder->count; i-- > 0;) {
        *value = folder->values[i];
        if (folder->variables[i] == node->variable)
            return true;
    }
    if (folder->calls || node->maybe_unassigned)
        return false;
    Register home = node->variable->home;
    if (node->type->kind != TYPE_CARD)
        return emit_known(folder->emitter, home, value);
    if (node->type->maybe_none || (folder->has_card && folder->card != home))
        return false;
    folder->has_card = true;
    folder->card = home;
    *value = 0;
    return true;
}

static bool fold_relation(ConstantFolder *folder, int64_t a, const Node *left, const Node *right,
                          int64_t *b, bool *holds) {
    Operator relation = right->relation;
    if (relation == OPERATOR_IN || relation == OPERATOR_NOT_IN) {
        bool found = false;
        int64_t item;
        if (right->type->kind == TYPE_SET && fold_present(folder, right, b))
            found =
                *b & set_with(bytecode_list(folder->emitter->out,
                                            emit_domain_list(folder->emitter, right->type->domain)),
                              a);
        else if (right->kind != NODE_LIST || left->type->kind == TYPE_SET)
            return false;
        for (size_t i = 0; right->kind == NODE_LIST && !found && i < right->items.count; i++) {
            if (!fold(folder, right->items.items[i], &item))
                return false;
            found = item == a;
        }
        *holds = found == (relation == OPERATOR_IN);
        return true;
    }
    if (left->type->kind == TYPE_SET || !fold(folder, right, b))
        return false;
    Opcode branch = relation_branch(relation);
    bool ordered = left->type->kind == TYPE_NUMBER && a != VALUE_NONE && *b != VALUE_NONE;
    if (branch == OP_HALT || (operator_orders(relation) && !ordered))
        return false;
    *holds = comparison_holds(branch, a, *b);
    return true;
}

static bool fold_comparison(ConstantFolder *folder, const Node *node, int64_t *value) {
    int64_t operand;
    bool holds = true;
    if (!fold(folder, node->items.items[0], &operand))
        return false;
    for (size_t i = 1; holds && i < node->items.count; i++)
        if ((i > 1 && node->items.items[i - 1]->kind == NODE_LIST) ||
            !fold_relation(folder, operand, node->items.items[i - 1], node->items.items[i],
                           &operand, &holds))
            return false;
    *value = holds;
    return true;
}

static bool fold_statement(ConstantFolder *folder, const Node *node, int64_t *result) {
    int64_t value;
    switch (node->kind) {
    case NODE_BLOCK:
        for (size_t i = 0; i < node->items.count && !folder->returned; i++)
            if (folder->emitter->folding_work++ > MAX_FOLDING_WORK ||
                !fold_statement(folder, node->items.items[i], result))
                return false;
        return true;
    case NODE_IF:
        if (!fold_present(folder, node->left, &value))
            return false;
        return value ? fold_statement(folder, node->right, result)
                     : !node->third || fold_statement(folder, node->third, result);
    case NODE_ASSIGN:
        return node->left->meaning == MEANS_VARIABLE && value_kind(node->left->type) != KIND_LIST &&
               fold(folder, node->operation ? node->third : node->right, &value) &&
               set_variable(folder, node->left->variable, value);
    case NODE_RETURN:
        return folder->returned = node->left && fold(folder, node->left, result);
    default:
        return false;
    }
}

static bool fold_call(ConstantFolder *folder, const Node *call, int64_t *value) {
    if (node_calls(call, BUILTIN_ABS) && fold_present(folder, call->arguments.items[0], value)) {
        *value = *value < 0 ? -*value : *value;
        return true;
    }
    size_t outer = folder->count, count = call->arguments.count;
    int64_t arguments[MAX_FOLDED_VARIABLES];
    if (call->meaning != MEANS_ROUTINE || count > MAX_FOLDED_VARIABLES ||
        call->routine->size > INLINE_SIZE || call->routine->recursion)
        return false;
    for (size_t i = 0; i < count; i++)
        if (!fold(folder, call->arguments.items[i], &arguments[i]))
            return false;
    for (size_t i = 0; i < count; i++)
        if (value_kind(call->routine->variables.items[i]->type) == KIND_LIST ||
            !set_variable(folder, call->routine->variables.items[i], arguments[i]))
            return false;
    *value = VALUE_NONE;
    folder->calls++;
    bool known = fold_statement(folder, call->routine->body, value) && folder->returned;
    folder->calls--;
    folder->returned = false;
    folder->count = outer;
    if (known && call->type->kind == TYPE_BOOL && *value != VALUE_NONE)
        *value = *value != 0;
    return known;
}

static bool fold_name(ConstantFolder *folder, const Node *node, int64_t *value) {
    Emitter *emitter = folder->emitter;
    if (node->meaning == MEANS_VARIABLE)
        return fold_variable(folder, node, value);
    if (node->meaning == MEANS_OPTION) {
        *value = bytecode_encode(emitter->out, emitter->symbols->options.items[node->index].value,
                                 node->type);
        return true;
    }
    if (node->meaning != MEANS_FIELD || !fold_present(folder, node->left, value))
        return false;
    size_t table = (size_t)emit_field_table(emitter, node->index);
    *value = emitter->out->constants.items[table + folder->identity];
    return true;
}

static bool fold(ConstantFolder *folder, const Node *node, int64_t *value) {
    int64_t left, right;
    if (folder->emitter->folding_work++ > MAX_FOLDING_WORK || node->type->kind == TYPE_UNKNOWN ||
        node->type->kind == TYPE_VOID || value_kind(node->type) == KIND_LIST)
        return false;
    switch (node->kind) {
    case NODE_NUMBER:
    case NODE_BOOL:
    case NODE_TEXT:
    case NODE_NONE:
        *value = emit_literal(folder->emitter, node);
        return true;
    case NODE_NAME:
    case NODE_MEMBER:
        return fold_name(folder, node, value);
    case NODE_BINARY:
        return node->type->kind == TYPE_NUMBER && fold_present(folder, node->left, &left) &&
               fold_present(folder, node->right, &right) &&
               calculate(operator_opcode(node->operation), left, right, value);
    case NODE_COMPARE:
        return fold_comparison(folder, node, value);
    case NODE_NOT:
    case NODE_AND:
    case NODE_OR:
        if (!fold_present(folder, node->left, &left))
            return false;
        if (node->kind != NODE_NOT && (left != 0) == (node->kind == NODE_AND) &&
            !fold_present(folder, node->right, &left))
            return false;
        *value = (left != 0) != (node->kind == NODE_NOT);
        return true;
    case NODE_EITHER:
        return fold_present(folder, node->left, &left) &&
               fold(folder, left ? node->right : node->third, value);
    case NODE_CALL:
        return fold_call(folder, node, value);
    default:
        return false;
    }
}

Tabulated tabulate(Emitter *emitter, const Node *node, bool condition) {
    ConstantFolder folder = {.emitter = emitter};
    int64_t values[MAX_GAME_CARDS];
    size_t count = emitter->program->card_count;
    if (!emitter->optimise || emitter->audit || emitter->dead ||
        node->effects != EFFECT_READS_IDENTITY || node->type->kind == TYPE_CARD)
        return (Tabulated){0};
    for (; folder.identity < count; folder.identity++) {
        int64_t *value = &values[folder.identity];
        if (!(condition ? fold_present(&folder, node, value) : fold(&folder, node, value)))
            return (Tabulated){0};
        *value = condition ? *value != 0 : *value;
    }
    return (Tabulated){folder.has_card ? arena_copy(emitter->arena, values, count * sizeof *values)
                                       : NULL,
                       folder.card};
}

int32_t emit_identity_table(Emitter *emitter, const int64_t *values, TypeKind kind) {
    int32_t at = (int32_t)(LIST_HEADER_WORDS - bytecode_add_list(emitter->out, KIND_PLAIN, values,
                                                                 emitter->program->card_count));
    VECTOR_PUSH(emitter->arena, emitter->out->card_tables, (CardTable){at, kind});
    return at;
}

bool emit_tabulated(Emitter *emitter, const Node *node, bool condition, Register *value) {
    if (node_is_literal(node) || node->kind == NODE_NAME || node->kind == NODE_MEMBER)
        return false;
    Tabulated table = tabulate(emitter, node, condition);
    if (table.values)
        *value = EMIT_RESULT(emitter, KIND_PLAIN, FIELD, .b = table.card,
                             .k = emit_identity_table(emitter, table.values,
                                                      condition ? TYPE_BOOL : node->type->kind));
    return table.values != NULL;
}
