#include "core/bytecode/arithmetic.h"
#include "core/lang/emit/tabulate.h"

Node *emit_pin(Emitter *emitter, Register value, const Type *type, Span span) {
    Node *node = node_new(emitter->arena, NODE_MEMBER, span);
    node->meaning = MEANS_VARIABLE;
    node->type = type;
    node->variable = ARENA_NEW(emitter->arena, Variable);
    *node->variable = (Variable){.type = type, .index = NOT_FOUND, .home = value};
    return node;
}

Node *emit_pinned(Emitter *emitter, Node *node, unsigned later_effects) {
    return emit_pin(emitter, emit_keep(emitter, emit_value(emitter, node), later_effects),
                    node->type, node->span);
}

Register emit_present(Emitter *emitter, Node *node) {
    Register value = emit_value(emitter, node);
    int64_t known;
    bool blank = type_is_blank(node->type), constant = emit_known(emitter, value, &known);
    if (emitter->dead || !(blank || node->type->maybe_none) ||
        (constant && known != VALUE_NONE && !blank))
        return value;
    Template message = {0};
    const char *spelling = node_spelling(emitter->arena, node, NULL);
    emit_add_piece(emitter, &message,
                   spelling ? arena_printf(emitter->arena, "`%s` is none here", spelling)
                            : "this is none here",
                   0, NULL);
    int32_t failure =
        emit_failure(emitter, &code_none_used, message, "test it with `!= none` before using it");
    Span outer = emitter->span;
    emitter->span = node->span;
    emit(emitter,
         (Instruction){.op = blank || constant ? OP_FAIL : OP_NEED, .a = value, .k = failure});
    emitter->span = outer;
    return value;
}

Register emit_value_as(Emitter *emitter, Node *node, const Type *type) {
    TypeKind from = node->type->kind;
    if (type->kind == TYPE_BOOL && from == TYPE_SET)
        return emit_truth(emitter, node);
    if (type->kind != TYPE_LIST || from == TYPE_LIST || type_is_blank(node->type))
        return emit_value(emitter, node);
    if (!node->type->maybe_none)
        return emit_collect(emitter, node, type->element);
    Register value = emit_value(emitter, node), none = emit_constant(emitter, VALUE_NONE);
    Register list = emit_duplicate(emitter, KIND_LIST, none);
    Target done = emit_target(emitter);
    emit_compare(emitter, OP_IF_EQUAL, value, none, done);
    emit_copy(
        emitter, list,
        emit_collect(emitter, emit_pin(emitter, value, node->type, node->span), type->element));
    emit_bind(emitter, done);
    return list;
}

Register emit_arithmetic(Emitter *emitter, Opcode op, Register left, Register right) {
    int64_t a, b, result;
    if (emitter->dead)
        return left;
    bool left_known = emit_known(emitter, left, &a), right_known = emit_known(emitter, right, &b);
    if (left_known && right_known && calculate(op, a, b, &result))
        return emit_constant(emitter, result);
    if (right_known && (b == 0 ? op == OP_ADD || op == OP_SUBTRACT : b == 1 && op == OP_MULTIPLY))
        return left;
    if (left_known && (a == 0 ? op == OP_ADD : a == 1 && op == OP_MULTIPLY))
        return right;
    return emit_result(emitter, KIND_PLAIN,
                       (Instruction){.op = (uint8_t)op, .b = left, .c = right});
}

Register emit_set_of(Emitter *emitter, Register member, const Type *set) {
    int64_t members = emit_domain_list(emitter, set->domain), known;
    if (!emit_known(emitter, member, &known))
        return EMIT_RESULT(emitter, KIND_PLAIN, SET_OF, .b = member, .k = (int32_t)members);
    return emit_constant(emitter, set_with(bytecode_list(emitter->out, members), known));
}

static Register emit_as_set(Emitter *emitter, Node *node, const Type *set) {
    if (node->type->kind == TYPE_SET && type_same_members(node->type, set))
        return emit_present(emitter, node);
    Register result = emit_duplicate(emitter, KIND_PLAIN, emit_constant(emitter, 0));
    Loop loop;
    Register member = emit_value(emitter, emit_loop_open(emitter, &loop, node, 0));
    EMIT(emitter, UNION, .a = result, .b = result, .c = emit_set_of(emitter, member, set));
    emit_loop_close(emitter, &loop);
    return result;
}

Opcode operator_opcode(Operator operation) {
    static const Opcode OPCODES[] = {
        [OPERATOR_ADD] = OP_ADD,           [OPERATOR_SUBTRACT] = OP_SUBTRACT,
        [OPERATOR_MULTIPLY] = OP_MULTIPLY, [OPERATOR_DIVIDE] = OP_DIVIDE,
        [OPERATOR_MODULO] = OP_MODULO,     [OPERATOR_BOTH] = OP_BOTH,
        [OPERATOR_UNION] = OP_UNION};
    return OPCODES[operation];
}

static Register emit_binary(Emitter *emitter, Node *node) {
    if (node->type->kind == TYPE_LIST)
        return emit_list(emitter, node);
    bool sets = node->type->kind == TYPE_SET;
    Register left =
        sets ? emit_as_set(emitter, node->left, node->type) : emit_present(emitter, node->left);
    left = emit_keep(emitter, left, node->right->effects);
    Register right =
        sets ? emit_as_set(emitter, node->right, node->type) : emit_present(emitter, node->right);
    return emit_arithmetic(emitter,
                           sets && node->operation == OPERATOR_SUBTRACT
                               ? OP_WITHOUT
                               : operator_opcode(node->operation),
                           left, right);
}

static Register emit_either(Emitter *emitter, Node *node) {
    Target otherwise = emit_target(emitter), done = emit_target(emitter);
    emit_jump_if(emitter, node->left, false, otherwise);
    if (!emitter->targets.items[otherwise].used)
        return emit_value_as(emitter, node->right, node->type);
    if (emitter->dead) {
        emit_bind(emitter, otherwise);
        return emit_value_as(emitter, node->third, node->type);
    }
    Register result = emit_temporary(emitter, value_kind(node->type));
    Node *const sides[] = {node->right, node->third};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        size_t mark = emitter->held.count;
        Register value = emit_value_as(emitter, sides[i], node->type);
        if (node->type->kind != TYPE_VOID)
            emit_store(emitter, result, value, mark);
        emit_jump(emitter, done);
        emit_bind(emitter, i ? done : otherwise);
    }
    return result;
}

static Register emit_any_call(Emitter *emitter, Node *node) {
    switch (node->meaning) {
    case MEANS_ROUTINE:
        return emit_call(emitter, node);
    case MEANS_BUILTIN:
        if (node_makes_text(node))
            return emit_text_function(emitter, node);
        return node->builtin < BUILTIN_VALUES ? emit_builtin(emitter, node)
                                              : emit_function(emitter, node);
    case MEANS_CARD_EFFECT:
        return emit_card_effect(emitter, node);
    case MEANS_INDEX_OF: {
        const Type *element = type_element(node->left->type);
        Node *list = emit_pin(
            emitter, emit_value_as(emitter, node->left, type_list(emitter->arena, element)),
            node->left->type, node->left->span);
        return emit_find(emitter, emit_present(emitter, list), node->arguments.items[0], "",
                         " is not in the list", "test with `in` first");
    }
    default:
        return emit_present(emitter, node->left);
    }
}

int64_t emit_literal(Emitter *emitter, const Node *node) {
    if (node->kind == NODE_TEXT)
        return (int64_t)names_add(emitter->out->texts, node->name);
    return node->kind == NODE_NONE ? VALUE_NONE : node->number;
}

static Register emit_by_kind(Emitter *emitter, Node *node) {
    switch (node->kind) {
    case NODE_NUMBER:
    case NODE_BOOL:
    case NODE_TEXT:
    case NODE_NONE:
        return emit_constant(emitter, emit_literal(emitter, node));
    case NODE_NAME:
        return emit_name(emitter, node);
    case NODE_MEMBER:
        return emit_member(emitter, node);
    case NODE_INDEX:
        return emit_index(emitter, node);
    case NODE_CALL:
        return emit_any_call(emitter, node);
    case NODE_BINARY:
        return emit_binary(emitter, node);
    case NODE_COMPARE:
    case NODE_AND:
    case NODE_OR:
    case NODE_NOT:
        return emit_truth(emitter, node);
    case NODE_EITHER:
        return emit_either(emitter, node);
    case NODE_SLICE:
    case NODE_LIST:
    case NODE_GENERATOR:
        return emit_list(emitter, node);
    case NODE_TUPLE:
        return emit_tuple(emitter, node->items);
    default:
        emit_statement(emitter, node);
        return emit_constant(emitter, VALUE_NONE);
    }
}

Register emit_value(Emitter *emitter, Node *node) {
    if (emitter->dead)
        return emit_constant(emitter, 0);
    Span outer = emitter->span;
    emitter->span = node->span;
    Register value;
    if (!emit_tabulated(emitter, node, false, &value))
        value = emit_by_kind(emitter, node);
    emitter->span = outer;
    return value;
}

Template emit_template(Emitter *emitter, Node *node) {
    Template template = {0};
    for (size_t i = 0; i < node->items.count; i += 2) {
        Node *hole = i + 1 < node->items.count ? node->items.items[i + 1] : NULL;
        const Type *type = hole ? hole->type : NULL;
        if (hole && !emitter->hides_labels)
            emit_mark_shown(hole);
        /* A zone that is named outright stands for its cards; one that was picked, for itself. */
        if (hole && hole->meaning == MEANS_ZONE && type->kind == TYPE_ZONE)
            type = type_list(emitter->arena, type_plain(TYPE_CARD));
        Register value =
            hole ? emit_keep(emitter, emit_value_as(emitter, hole, type), node->effects) : 0;
        emit_add_piece(emitter, &template, node->items.items[i]->name, value, type);
    }
    return template;
}

void emit_write(Emitter *emitter, Template template) {
    EMIT(emitter, WRITE, .k = (int32_t)emitter->out->templates.count);
    VECTOR_PUSH(emitter->arena, emitter->out->templates, template);
}
