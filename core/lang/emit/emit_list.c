/* Building lists, and the built-ins that work on them. */
#include "core/lang/emit/emitter.h"

Register emit_new_list(Emitter *emitter, const Type *element) {
    emitter->nests_lists |= value_kind(element) == KIND_LIST;
    return EMIT_RESULT(emitter, KIND_LIST, NEW_LIST, .k = (int32_t)value_kind(element));
}

static void emit_extend(Emitter *emitter, Register list, Node *source, const Type *element) {
    size_t mark = emitter->held.count;
    if (source->kind == NODE_LIST) {
        VECTOR_EACH (item, source->items) {
            EMIT(emitter, PUSH, .a = list, .b = emit_value_as(emitter, *item, element));
            emit_release(emitter, mark);
        }
        return;
    }
    Loop loop = emit_loop_start(emitter);
    Node *item = source->left;
    if (source->kind == NODE_GENERATOR)
        emit_clauses(emitter, &loop, source->items, source->effects);
    else
        item = emit_loop_open(emitter, &loop, source, 0);
    EMIT(emitter, PUSH, .a = list, .b = emit_value(emitter, item));
    emit_loop_close(emitter, &loop);
    emit_release(emitter, mark);
}

Register emit_collect(Emitter *emitter, Node *node, const Type *element) {
    Register list = emit_new_list(emitter, element);
    emit_extend(emitter, list, node, element);
    return list;
}

static Register emit_written_list(Emitter *emitter, Node *node) {
    int64_t *items = ARENA_ARRAY(emitter->arena, int64_t, node->items.count);
    for (size_t i = 0; i < node->items.count; i++) {
        const Node *item = node->items.items[i];
        if (!node_is_literal(item))
            return emit_collect(emitter, node, node->type->element);
        items[i] = emit_literal(emitter, item);
    }
    return emit_constant(emitter, bytecode_add_list(emitter->out, value_kind(node->type->element),
                                                    items, node->items.count));
}

static Register emit_bound(Emitter *emitter, Node *bound, unsigned effects) {
    return bound ? emit_keep(emitter, emit_present(emitter, bound), effects)
                 : emit_constant(emitter, VALUE_NONE);
}

static Register emit_slice(Emitter *emitter, Node *node) {
    Register whole = node->left->type->kind == TYPE_LIST
                         ? emit_keep(emitter, emit_present(emitter, node->left), node->effects)
                         : emit_collect(emitter, node->left, node->type->element);
    Register from = emit_bound(emitter, node->right, node->effects),
             to = emit_bound(emitter, node->third, node->effects);
    Register step =
        node->items.count ? emit_present(emitter, node->items.items[0]) : emit_constant(emitter, 1);
    return EMIT_RESULT(emitter, KIND_LIST, SLICE, .b = whole, .c = from, .d = step, .k = to);
}

static Register emit_repeated(Emitter *emitter, Node *node) {
    Register list = emit_new_list(emitter, node->type->element);
    size_t mark = emitter->held.count;
    Node *items = emit_pinned(emitter, node->left, node->right->effects);
    Instruction step = {.op = OP_NEXT_NUMBER, .c = emit_present(emitter, node->right)};
    Loop loop = emit_loop_start(emitter);
    emit_loop_level(emitter, &loop, step, KIND_PLAIN, KIND_PLAIN, emit_constant(emitter, 0));
    emit_extend(emitter, list, items, node->type->element);
    emit_loop_close(emitter, &loop);
    emit_release(emitter, mark);
    return list;
}

Register emit_list(Emitter *emitter, Node *node) {
    const Type *element = node->type->element;
    if (node->kind == NODE_LIST)
        return emit_written_list(emitter, node);
    if (node->kind == NODE_GENERATOR)
        return emit_collect(emitter, node, element);
    if (node->kind == NODE_SLICE)
        return emit_slice(emitter, node);
    if (node->operation == OPERATOR_MULTIPLY)
        return emit_repeated(emitter, node);
    Register list = emit_collect(emitter, node->left, element);
    emit_extend(emitter, list, node->right, element);
    return list;
}

Register emit_tuple(Emitter *emitter, Nodes members) {
    uint32_t kinds = 0;
    for (size_t i = 0; i < members.count; i++)
        kinds |= (uint32_t)value_kind(members.items[i]->type) << 2 * i;
    emitter->nests_lists = true;
    Register tuple = EMIT_RESULT(emitter, KIND_LIST, NEW_TUPLE, .k = (int32_t)kinds);
    VECTOR_EACH (member, members)
        EMIT(emitter, PUSH, .a = tuple, .b = emit_value(emitter, *member));
    return tuple;
}

static Register emit_count(Emitter *emitter, Node *list) {
    if (list->type->kind == TYPE_TEXT)
        return EMIT_RESULT(emitter, KIND_PLAIN, LETTERS, .b = emit_value(emitter, list));
    if (!emit_is_lazy(list)) {
        Sequence sequence = emit_sequence(emitter, list, 0);
        return emit_length(emitter, &sequence);
    }
    Register count;
    if (emit_scan_sum(emitter, list, true, &count))
        return count;
    count = emit_duplicate(emitter, KIND_PLAIN, emit_constant(emitter, 0));
    size_t mark = emitter->held.count;
    Loop loop;
    emit_value(emitter, emit_loop_open(emitter, &loop, list, 0));
    EMIT(emitter, ADD, .a = count, .b = count, .c = emit_constant(emitter, 1));
    emit_loop_close(emitter, &loop);
    emit_release(emitter, mark);
    return count;
}

static Register emit_sum(Emitter *emitter, Node *list, Node *start) {
    Register total;
    if (!start && emit_scan_sum(emitter, list, false, &total))
        return total;
    total = emit_duplicate(emitter, KIND_PLAIN,
                           start ? emit_present(emitter, start) : emit_constant(emitter, 0));
    size_t mark = emitter->held.count;
    Loop loop;
    Node *item = emit_loop_open(emitter, &loop, list, 0);
    size_t item_mark = emitter->held.count;
    Register term = emit_present(emitter, item);
    Instruction *maker = emit_maker_of(emitter, term, item_mark);
    if (maker && maker->op == OP_FIELD)
        *maker = (Instruction){.op = OP_ADD_FIELD, .a = total, .b = maker->b, .k = maker->k};
    else
        EMIT(emitter, ADD, .a = total, .b = total, .c = term);
    emit_loop_close(emitter, &loop);
    emit_release(emitter, mark);
    return total;
}

/* What an item is compared by. */
static Node *emit_key(Emitter *emitter, Node *key, Node *item) {
    if (key)
        emit_assign(emitter, key->left, item, 0);
    Node *compared = key ? key->right : item;
    return emit_pin(emitter, emit_present(emitter, compared),
                    type_without_none(emitter->arena, compared->type), compared->span);
}

static void emit_empty_extreme(Emitter *emitter, Node *node, Register best) {
    Node *otherwise = node->arguments.items[2];
    if (otherwise) {
        emit_copy(emitter, best, emit_value_as(emitter, otherwise, node->type));
        return;
    }
    Template message = {0};
    emit_add_piece(emitter, &message,
                   arena_printf(emitter->arena, "`%s` is given nothing to choose from", node->name),
                   0, NULL);
    EMIT(emitter, FAIL,
         .k = emit_failure(emitter, &code_out_of_range, message,
                           "say what it gives then, as in `default=0`"));
}

static Register emit_extreme(Emitter *emitter, Node *node) {
    Node *list = node->arguments.items[0], *key = node->arguments.items[1];
    bool least = node->builtin == BUILTIN_MIN;
    if (list->kind == NODE_LIST && !key && list->type->element->kind == TYPE_NUMBER) {
        Register best = emit_present(emitter, list->items.items[0]);
        for (size_t i = 1; i < list->items.count; i++) {
            best = emit_keep(emitter, best, list->effects);
            best = emit_arithmetic(emitter, least ? OP_MIN : OP_MAX, best,
                                   emit_present(emitter, list->items.items[i]));
        }
        return best;
    }
    Register unassigned = emit_constant(emitter, VALUE_UNASSIGNED);
    Register best = emit_duplicate(emitter, value_kind(node->type), unassigned);
    size_t mark = emitter->held.count;
    Register best_key = key ? emit_temporary(emitter, value_kind(key->right->type)) : best;
    Target better = emit_target(emitter), done = emit_target(emitter);
    unsigned effects = key ? key->right->effects : 0;
    Loop loop;
    Node *item = emit_pinned(emitter, emit_loop_open(emitter, &loop, list, effects), effects);
    Node *compared = emit_key(emitter, key, item);
    emit_compare(emitter, OP_IF_EQUAL, best, unassigned, better);
    emit_relation(emitter, compared, least ? OPERATOR_LESS : OPERATOR_GREATER,
                  emit_pin(emitter, best_key, compared->type, compared->span), false,
                  emit_loop_next(&loop));
    emit_bind(emitter, better);
    emit_copy(emitter, best, emit_value_as(emitter, item, node->type));
    if (key)
        emit_copy(emitter, best_key, compared->variable->home);
    emit_loop_close(emitter, &loop);
    emit_compare(emitter, OP_IF_UNEQUAL, best, unassigned, done);
    emit_empty_extreme(emitter, node, best);
    emit_bind(emitter, done);
    emit_release(emitter, mark);
    return best;
}

static Register emit_first(Emitter *emitter, Node *node) {
    Node *otherwise = node->arguments.items[1];
    Register first = emit_temporary(emitter, value_kind(node->type));
    size_t mark = emitter->held.count;
    Target done = emit_target(emitter);
    Loop loop;
    emit_copy(emitter, first,
              emit_value_as(emitter, emit_loop_open(emitter, &loop, node->arguments.items[0], 0),
                            node->type));
    emit_jump(emitter, done);
    emit_loop_close(emitter, &loop);
    emit_copy(emitter, first,
              otherwise ? emit_value_as(emitter, otherwise, node->type)
                        : emit_constant(emitter, VALUE_NONE));
    emit_bind(emitter, done);
    emit_release(emitter, mark);
    return first;
}

static Register emit_sorted(Emitter *emitter, Node *node) {
    Node *key = node->arguments.items[1], *reverse = node->arguments.items[2];
    Register items = emit_new_list(emitter, node->type->element);
    size_t mark = emitter->held.count;
    Register keys = emit_new_list(emitter, key ? key->right->type : node->type->element);
    unsigned effects = key ? key->right->effects : 0;
    Loop loop;
    Node *item = emit_pinned(
        emitter, emit_loop_open(emitter, &loop, node->arguments.items[0], effects), effects);
    EMIT(emitter, PUSH, .a = items, .b = item->variable->home);
    EMIT(emitter, PUSH, .a = keys, .b = emit_key(emitter, key, item)->variable->home);
    emit_loop_close(emitter, &loop);
    EMIT(emitter, SORT, .a = items, .b = keys,
         .c = reverse ? emit_present(emitter, reverse) : emit_constant(emitter, 0));
    emit_release(emitter, mark);
    return items;
}

static Register emit_distinct(Emitter *emitter, Node *node) {
    Register items = emit_new_list(emitter, node->type->element);
    size_t mark = emitter->held.count;
    Loop loop;
    Register item =
        emit_value(emitter, emit_loop_open(emitter, &loop, node->arguments.items[0], 0));
    Register found = EMIT_RESULT(emitter, KIND_PLAIN, FIND, .b = items, .c = item);
    emit_compare(emitter, OP_IF_UNEQUAL, found, emit_constant(emitter, VALUE_NONE),
                 emit_loop_next(&loop));
    EMIT(emitter, PUSH, .a = items, .b = item);
    emit_loop_close(emitter, &loop);
    emit_release(emitter, mark);
    return items;
}

Register emit_function(Emitter *emitter, Node *node) {
    Node **arguments = node->arguments.items;
    Register result;
    switch (node->builtin) {
    case BUILTIN_VALUES:
        return emit_constant(
            emitter, emit_domain_list(emitter, &emitter->symbols->fields[node->index].domain));
    case BUILTIN_LEN:
    case BUILTIN_COUNT:
        return emit_count(emitter, arguments[0]);
    case BUILTIN_SUM:
        return emit_sum(emitter, arguments[0], arguments[1]);
    case BUILTIN_MIN:
    case BUILTIN_MAX:
        return emit_extreme(emitter, node);
    case BUILTIN_ANY:
    case BUILTIN_ALL:
        return emit_truth(emitter, node);
    case BUILTIN_ABS:
        return EMIT_RESULT(emitter, KIND_PLAIN, ABS, .b = emit_present(emitter, arguments[0]));
    case BUILTIN_FIRST:
        return emit_first(emitter, node);
    case BUILTIN_SORTED:
        return emit_sorted(emitter, node);
    case BUILTIN_DISTINCT:
        return emit_distinct(emitter, node);
    case BUILTIN_LIST:
    case BUILTIN_REVERSED:
        result = emit_collect(emitter, arguments[0], node->type->element);
        if (node->builtin == BUILTIN_REVERSED)
            EMIT(emitter, REVERSE, .a = result);
        return result;
    default:
        return emit_collect(emitter, node, node->type->element);
    }
}
