#include "core/bytecode/arithmetic.h"
#include "core/lang/emit/tabulate.h"

Opcode relation_branch(Operator relation) {
    switch (relation) {
    case OPERATOR_EQUAL:
        return OP_IF_EQUAL;
    case OPERATOR_UNEQUAL:
        return OP_IF_UNEQUAL;
    case OPERATOR_LESS:
        return OP_IF_LESS;
    case OPERATOR_AT_MOST:
        return OP_IF_AT_MOST;
    case OPERATOR_GREATER:
        return OP_IF_GREATER;
    case OPERATOR_AT_LEAST:
        return OP_IF_AT_LEAST;
    default:
        return OP_HALT;
    }
}

void emit_compare(Emitter *emitter, Opcode op, Register left, Register right, Target target) {
    int64_t a, b;
    if (!emit_known(emitter, left, &a) || !emit_known(emitter, right, &b))
        emit(emitter, (Instruction){.op = (uint8_t)op, .a = left, .b = right, .to = target});
    else if (comparison_holds(op, a, b))
        emit_jump(emitter, target);
}

/* Makes one instruction of the test and the length or field just read for it. */
static bool fuse(Emitter *emitter, Opcode op, Register made, Register other, Target target,
                 size_t mark) {
    const Instruction *maker = made == other ? NULL : emit_maker_of(emitter, made, mark);
    Opcode both;
    if (!maker || !opcode_fuse(maker->op, op, &both))
        return false;
    Instruction fused = {
        .op = (uint8_t)both, .a = maker->b, .b = other, .k = maker->k, .to = target};
    emit_retract(emitter);
    emit(emitter, fused);
    return true;
}

static void emit_fusing(Emitter *emitter, Opcode op, Register left, Register right, Target target,
                        size_t mark) {
    if (!fuse(emitter, op, left, right, target, mark) &&
        !fuse(emitter, opcode_mirrored(op), right, left, target, mark))
        emit_compare(emitter, op, left, right, target);
}

static void emit_equality(Emitter *emitter, Node *left, Node *right, bool any_order, bool sense,
                          Target target) {
    size_t mark = emitter->held.count;
    const Type *both = type_join(emitter->arena, left->type, right->type);
    Register a = emit_keep(emitter, emit_value_as(emitter, left, both), right->effects);
    Register b = emit_value_as(emitter, right, both);
    if (value_kind(both) != KIND_LIST) {
        emit_fusing(emitter, sense ? OP_IF_EQUAL : OP_IF_UNEQUAL, a, b, target, mark);
        return;
    }
    any_order = both->kind == TYPE_LIST &&
                (any_order || left->type->kind == TYPE_SET || right->type->kind == TYPE_SET);
    Register same = EMIT_RESULT(emitter, KIND_PLAIN, SAME, .b = a, .c = b, .k = any_order);
    emit_compare(emitter, sense ? OP_IF_UNEQUAL : OP_IF_EQUAL, same, emit_constant(emitter, 0),
                 target);
}

static void emit_order(Emitter *emitter, Node *left, Opcode op, Node *right, Target target) {
    size_t mark = emitter->held.count;
    Register a = emit_keep(emitter, emit_present(emitter, left), right->effects),
             b = emit_present(emitter, right);
    ValueKind kind = value_kind(left->type);
    if (kind == KIND_PLAIN) {
        emit_fusing(emitter, op, a, b, target, mark);
        return;
    }
    Register zero = emit_constant(emitter, 0);
    emit_compare(emitter, op,
                 EMIT_RESULT(emitter, KIND_PLAIN, ORDER, .b = a, .c = b, .k = (int32_t)kind), zero,
                 target);
}

/* Jumps to `found` if the list has the item, and otherwise runs on or jumps to `absent`. */
static void emit_search(Emitter *emitter, Node *item, Node *list, Target found, Target absent) {
    item = emit_pinned(emitter, item, list->effects);
    Register wanted = item->variable->home;
    if (list->type->kind == TYPE_SET) {
        Register set = emit_present(emitter, list);
        EMIT(emitter, IF_OVERLAP, .a = set, .b = emit_set_of(emitter, wanted, list->type),
             .to = found);
    } else if (list->type->kind == TYPE_TEXT) {
        Register has =
            EMIT_RESULT(emitter, KIND_PLAIN, CONTAINS, .b = emit_value(emitter, list), .c = wanted);
        emit_compare(emitter, OP_IF_UNEQUAL, has, emit_constant(emitter, 0), found);
    } else if (list->type->kind == TYPE_ZONE) {
        Register zone = emit_present(emitter, list);
        if (item->type->maybe_none || type_is_blank(item->type))
            emit_compare(emitter, OP_IF_EQUAL, wanted, emit_constant(emitter, VALUE_NONE), absent);
        emit_compare(emitter, OP_IF_EQUAL, EMIT_RESULT(emitter, KIND_PLAIN, PLACE, .b = wanted),
                     zone, found);
    } else if (list->kind == NODE_LIST && !(list->effects & EFFECT_CHANGES) && list->items.count) {
        VECTOR_EACH (candidate, list->items)
            emit_equality(emitter, item, *candidate, false, true, found);
    } else if (node_calls(list, BUILTIN_RANGE) && !list->arguments.items[2]) {
        Sequence range = emit_sequence(emitter, list, 0);
        emit_compare(emitter, OP_IF_LESS, wanted, range.value, absent);
        emit_compare(emitter, OP_IF_LESS, wanted, range.end, found);
    } else {
        Loop loop;
        emit_equality(emitter, item, emit_loop_open(emitter, &loop, list, 0), false, true, found);
        emit_loop_close(emitter, &loop);
    }
}

void emit_relation(Emitter *emitter, Node *left, Operator relation, Node *right, bool sense,
                   Target target) {

    if (emitter->dead)
        return;
    if (operator_orders(relation)) {
        Opcode op = relation_branch(relation);
        emit_order(emitter, left, sense ? op : opcode_opposite(op), right, target);
    } else if (relation == OPERATOR_IN || relation == OPERATOR_NOT_IN) {
        Target past = emit_target(emitter);
        bool jump_if_found = sense == (relation == OPERATOR_IN);
        emit_search(emitter, left, right, jump_if_found ? target : past,
                    jump_if_found ? past : target);
        if (!jump_if_found)
            emit_jump(emitter, target);
        emit_bind(emitter, past);
    } else {
        emit_equality(emitter, left, right, relation == OPERATOR_MATCHES,
                      sense == (relation != OPERATOR_UNEQUAL), target);
    }
}

/* In `a < b < c`, `b` is worked out once. */
static void emit_chain(Emitter *emitter, Node *node, bool sense, Target target) {
    Target past = emit_target(emitter);
    size_t last = node->items.count - 1;
    Node *left =
        last > 1 ? emit_pinned(emitter, node->items.items[0], node->effects) : node->items.items[0];
    for (size_t i = 1; i < last; i++) {
        Node *right = emit_pinned(emitter, node->items.items[i], node->effects);
        emit_relation(emitter, left, node->items.items[i]->relation, right, false,
                      sense ? past : target);
        left = right;
    }
    emit_relation(emitter, left, node->items.items[last]->relation, node->items.items[last], sense,
                  target);
    emit_bind(emitter, past);
}

/* `any` is decided by the first true item, `all` by the first false one. */
static void emit_quantifier(Emitter *emitter, Node *list, bool decisive, bool sense,
                            Target target) {
    Target past = emit_target(emitter);
    Loop loop = emit_loop_start(emitter);
    Target decided = sense == decisive ? target : past;
    bool simple = list->kind == NODE_GENERATOR && list->items.count == 1 &&
                  !list->items.items[0]->items.count;
    if (simple &&
        emit_scan(emitter, &loop, list->items.items[0], list->left, decisive, list->effects))
        emit_jump(emitter, decided);
    else
        emit_jump_if(emitter, emit_loop_open(emitter, &loop, list, 0), decisive, decided);
    emit_loop_close(emitter, &loop);
    if (sense != decisive)
        emit_jump(emitter, target);
    emit_bind(emitter, past);
}

static void emit_by_kind(Emitter *emitter, Node *node, bool sense, Target target) {
    Target past = emit_target(emitter);
    if (node->kind == NODE_NOT) {
        emit_jump_if(emitter, node->left, !sense, target);
    } else if (node->kind == NODE_AND || node->kind == NODE_OR) {
        bool decisive = node->kind == NODE_OR;
        emit_jump_if(emitter, node->left, decisive, sense == decisive ? target : past);
        emit_jump_if(emitter, node->right, sense, target);
    } else if (node->kind == NODE_COMPARE) {
        emit_chain(emitter, node, sense, target);
    } else if (node->kind == NODE_EITHER) {
        Target otherwise = emit_target(emitter);
        emit_jump_if(emitter, node->left, false, otherwise);
        emit_jump_if(emitter, node->right, sense, target);
        emit_jump(emitter, past);
        emit_bind(emitter, otherwise);
        emit_jump_if(emitter, node->third, sense, target);
    } else if (node_calls(node, BUILTIN_ANY) || node_calls(node, BUILTIN_ALL)) {
        emit_quantifier(emitter, node->arguments.items[0], node->builtin == BUILTIN_ANY, sense,
                        target);
    } else if (node->meaning == MEANS_ROUTINE && !node->type->maybe_none &&
               !type_is_blank(node->type)) {
        emit_call_jump(emitter, node, sense, target);
    } else {
        size_t mark = emitter->held.count;
        Register value = emit_present(emitter, node);
        Instruction *maker = emit_maker_of(emitter, value, mark);
        if (maker && maker->op == OP_BOTH) {
            *maker = (Instruction){.op = sense ? OP_IF_OVERLAP : OP_IF_APART,
                                   .a = maker->b,
                                   .b = maker->c,
                                   .to = target};
            emitter->targets.items[target].used = true;
        } else {
            emit_fusing(emitter, sense ? OP_IF_UNEQUAL : OP_IF_EQUAL, value,
                        emit_constant(emitter, 0), target, mark);
        }
    }
    emit_bind(emitter, past);
}

void emit_jump_if(Emitter *emitter, Node *node, bool sense, Target target) {
    if (emitter->dead)
        return;
    size_t mark = emitter->held.count;
    Span outer = emitter->span;
    emitter->span = node->span;
    Register truth;
    if (emit_tabulated(emitter, node, true, &truth))
        emit_fusing(emitter, sense ? OP_IF_UNEQUAL : OP_IF_EQUAL, truth, emit_constant(emitter, 0),
                    target, mark);
    else
        emit_by_kind(emitter, node, sense, target);
    emitter->span = outer;
    emit_release(emitter, mark);
}

Register emit_truth(Emitter *emitter, Node *node) {
    Target untrue = emit_target(emitter), done = emit_target(emitter);
    emit_jump_if(emitter, node, false, untrue);
    if (emitter->dead || !emitter->targets.items[untrue].used) {
        bool truth = !emitter->dead;
        emit_bind(emitter, untrue);
        return emit_constant(emitter, truth);
    }
    Register result = emit_temporary(emitter, KIND_PLAIN);
    EMIT(emitter, START, .a = result, .b = emit_constant(emitter, 1), .to = done);
    emit_bind(emitter, untrue);
    emit_copy(emitter, result, emit_constant(emitter, 0));
    emit_bind(emitter, done);
    return result;
}
