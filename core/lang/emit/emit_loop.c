/* Walking anything that serves as a list. Generators are fused into the loop that consumes them,
 * and zones, sets and ranges are walked where they lie. */
#include "core/bytecode/arithmetic.h"
#include "core/lang/emit/emitter.h"

bool emit_is_lazy(const Node *node) {
    return node->kind == NODE_GENERATOR || node_calls(node, BUILTIN_SUBSETS) ||
           node_calls(node, BUILTIN_ENUMERATE);
}

static Sequence range_of(Register start, Register end, const Type *element) {
    return (Sequence){.kind = SEQUENCE_RANGE, .value = start, .end = end, .element = element};
}

static Sequence emit_range(Emitter *emitter, Node *node, unsigned effects) {
    Register bounds[3] = {0};
    size_t count = 0;
    VECTOR_EACH (argument, node->arguments)
        if (*argument)
            bounds[count++] =
                emit_keep(emitter, emit_present(emitter, *argument), effects | node->effects);
    bool from_zero = !node->arguments.items[1];
    Sequence range = range_of(from_zero ? emit_constant(emitter, 0) : bounds[0], bounds[!from_zero],
                              type_plain(TYPE_NUMBER));
    if (node->arguments.items[2]) {
        range.kind = SEQUENCE_STEPPED;
        range.step = bounds[count - 1];
    }
    return range;
}

Sequence emit_sequence(Emitter *emitter, Node *node, unsigned effects) {
    const Type *type = node->type;
    Sequence sequence = {.kind = SEQUENCE_LIST, .element = type_element(type)};
    if (node->meaning == MEANS_PLAYERS) {
        Register players = emit_constant(emitter, emitter->program->players);
        return range_of(emit_constant(emitter, 0), players, sequence.element);
    }
    if (node_calls(node, BUILTIN_RANGE))
        return emit_range(emitter, node, effects);
    if (type->kind == TYPE_ZONE && effects & EFFECT_MOVES_CARDS) {
        sequence.value = emit_collect(emitter, node, sequence.element);
    } else if (type->kind == TYPE_ZONE) {
        ZoneRef zone = emit_zone(emitter, node);
        sequence.kind = SEQUENCE_ZONE;
        sequence.value = emit_keep(emitter, zone.base, effects);
        sequence.offset = zone.offset;
    } else {
        sequence.value = emit_keep(emitter, emit_present(emitter, node), effects);
    }
    if (type->kind == TYPE_ROW)
        return range_of(sequence.value,
                        emit_arithmetic(emitter, OP_ADD, sequence.value,
                                        emit_constant(emitter, (int64_t)type->row->copies)),
                        sequence.element);
    if (type->kind == TYPE_SET) {
        sequence.kind = SEQUENCE_SET;
        sequence.offset = (int32_t)emit_domain_list(emitter, type->domain);
    }
    return sequence;
}

Register emit_length(Emitter *emitter, const Sequence *sequence) {
    int64_t value, end, length;
    bool known = !emitter->dead && emit_known(emitter, sequence->value, &value);
    switch (sequence->kind) {
    case SEQUENCE_ZONE:
        return EMIT_RESULT(emitter, KIND_PLAIN, LENGTH, .b = sequence->value,
                           .k = sequence->offset);
    case SEQUENCE_SET:
        return EMIT_RESULT(emitter, KIND_PLAIN, SET_SIZE, .b = sequence->value);
    case SEQUENCE_LIST:
        return known ? emit_constant(emitter, bytecode_list(emitter->out, value)->length)
                     : EMIT_RESULT(emitter, KIND_PLAIN, LIST_LENGTH, .b = sequence->value);
    default:
        if (sequence->kind == SEQUENCE_RANGE && known && emit_known(emitter, sequence->end, &end) &&
            range_length(value, end, 1, &length))
            return emit_constant(emitter, length);
        return EMIT_RESULT(
            emitter, KIND_PLAIN, RANGE_LENGTH, .b = sequence->value, .c = sequence->end,
            .k = sequence->kind == SEQUENCE_RANGE ? emit_constant(emitter, 1) : sequence->step);
    }
}

static Register emit_range_item(Emitter *emitter, const Sequence *range, Register index) {
    if (range->kind == SEQUENCE_STEPPED)
        index = emit_arithmetic(emitter, OP_MULTIPLY, index, range->step);
    return emit_arithmetic(emitter, OP_ADD, range->value, index);
}

Register emit_item(Emitter *emitter, const Sequence *sequence, Register index) {
    ValueKind kind = value_kind(sequence->element);
    if (sequence->kind == SEQUENCE_ZONE)
        return EMIT_RESULT(emitter, kind, CARD_AT, .b = sequence->value, .c = index,
                           .k = sequence->offset);
    if (sequence->kind == SEQUENCE_SET)
        return EMIT_RESULT(emitter, kind, SET_ITEM, .b = sequence->value, .c = index,
                           .k = sequence->offset);
    if (sequence->kind == SEQUENCE_LIST)
        return EMIT_RESULT(emitter, kind, ITEM, .b = sequence->value, .c = index);
    Register length = emit_length(emitter, sequence);
    int64_t at, count;
    if (!emit_known(emitter, index, &at) || !emit_known(emitter, length, &count) || at < 0 ||
        at >= count)
        EMIT(emitter, CHECK_INDEX, .a = index, .b = length);
    return emit_range_item(emitter, sequence, index);
}

Loop emit_loop_start(Emitter *emitter) {
    return (Loop){.done = emit_target(emitter)};
}

/* The step stands after the body, so that each round takes one jump. */
Register emit_loop_level(Emitter *emitter, Loop *loop, Instruction step, ValueKind item,
                         ValueKind counter, Register start) {
    bool dead = emitter->dead;
    LoopLevel level = {.next = emit_target(emitter), .span = emitter->span};
    step.a = emit_temporary(emitter, item);
    step.b = emit_temporary(emitter, counter);
    EMIT(emitter, START, .a = step.b, .b = start, .to = level.next);
    emitter->dead = dead || emitter->too_large;
    step.to = emit_landing(emitter, false);
    level.step = step;
    VECTOR_PUSH(emitter->arena, loop->levels, level);
    return step.a;
}

static Register open_sequence(Emitter *emitter, Loop *loop, const Sequence *sequence) {
    ValueKind kind = value_kind(sequence->element);
    Register zero = emit_constant(emitter, 0);
    switch (sequence->kind) {
    case SEQUENCE_RANGE:
        return emit_loop_level(emitter, loop,
                               (Instruction){.op = OP_NEXT_NUMBER, .c = sequence->end}, kind,
                               KIND_PLAIN, sequence->value);
    case SEQUENCE_STEPPED:
        return emit_range_item(emitter, sequence,
                               emit_loop_level(emitter, loop,
                                               (Instruction){.op = OP_NEXT_NUMBER,
                                                             .c = emit_length(emitter, sequence)},
                                               kind, KIND_PLAIN, zero));
    case SEQUENCE_ZONE:
        return emit_loop_level(
            emitter, loop,
            (Instruction){.op = OP_NEXT_CARD, .c = sequence->value, .k = sequence->offset}, kind,
            KIND_PLAIN, zero);
    case SEQUENCE_SET:
        return emit_loop_level(emitter, loop,
                               (Instruction){.op = OP_NEXT_MEMBER, .k = sequence->offset}, kind,
                               KIND_PLAIN, sequence->value);
    default:
        return emit_loop_level(emitter, loop,
                               (Instruction){.op = OP_NEXT_ITEM, .c = sequence->value}, kind,
                               KIND_PLAIN, zero);
    }
}

static Node *open_any(Emitter *emitter, Loop *loop, Node *list, unsigned effects);

static Register open_subsets(Emitter *emitter, Loop *loop, Node *node) {
    Node **arguments = node->arguments.items;
    Register items = emit_collect(emitter, arguments[0], node->type->element->element);
    Register sizes = emit_private(emitter, KIND_PLAIN, 2);
    emit_copy(emitter, sizes,
              arguments[1] ? emit_present(emitter, arguments[1]) : emit_constant(emitter, 0));
    emit_copy(emitter, (Register)(sizes + 1),
              arguments[2] ? emit_present(emitter, arguments[2])
                           : emit_constant(emitter, INT32_MAX));
    return emit_loop_level(emitter, loop,
                           (Instruction){.op = OP_NEXT_SUBSET, .c = items, .k = sizes}, KIND_LIST,
                           KIND_LIST, emit_constant(emitter, VALUE_NONE));
}

static Node *open_enumerate(Emitter *emitter, Loop *loop, Node *node, unsigned effects) {
    Node *start = node->arguments.items[1];
    Register counter = emit_duplicate(
        emitter, KIND_PLAIN, start ? emit_present(emitter, start) : emit_constant(emitter, 0));
    Node *item = open_any(emitter, loop, node->arguments.items[0], effects);
    Node *pair = node_new(emitter->arena, NODE_TUPLE, node->span);
    pair->type = node->type->element;
    VECTOR_PUSH(emitter->arena, pair->items,
                emit_pin(emitter, emit_duplicate(emitter, KIND_PLAIN, counter),
                         type_plain(TYPE_NUMBER), node->span));
    VECTOR_PUSH(emitter->arena, pair->items, item);
    EMIT(emitter, ADD, .a = counter, .b = counter, .c = emit_constant(emitter, 1));
    return pair;
}

void emit_clauses(Emitter *emitter, Loop *loop, Nodes clauses, unsigned effects) {
    VECTOR_EACH (clause, clauses) {
        Nodes filters = (*clause)->items;
        bool scanned =
            filters.count && emit_scan(emitter, loop, *clause, filters.items[0], true, effects);
        if (!scanned)
            emit_assign(emitter, (*clause)->left,
                        open_any(emitter, loop, (*clause)->right, effects), effects);
        for (size_t i = scanned; i < filters.count; i++)
            emit_jump_if(emitter, filters.items[i], false, emit_loop_next(loop));
    }
}

static bool reads_assigned_local(const Node *node, void *context) {
    (void)context;
    return node->meaning == MEANS_VARIABLE && node->variable->assigned;
}

/* What may change while no card moves. */
static bool reads_variables(const Node *node, void *context) {
    (void)context;
    return node->meaning == MEANS_STATE || node->meaning == MEANS_ME ||
           node->meaning == MEANS_ROUTINE || node->meaning == MEANS_CARD_EFFECT ||
           node_calls(node, BUILTIN_SCORE) || node_calls(node, BUILTIN_LEGAL);
}

/* Whether making its items one by one, between runs of code with these effects, gives the list as
 * it was at the start. */
static bool streams(const Node *generator, unsigned effects) {
    if (generator->effects & EFFECT_CHANGES && (generator->eager || effects & EFFECT_CHANGES))
        return false;
    if (effects & (EFFECT_MOVES_CARDS | EFFECT_QUESTION) ||
        (effects & EFFECT_CHANGES && node_any(generator, reads_variables, NULL)))
        return false;
    return !(effects & EFFECT_ASSIGNS) || !node_any(generator, reads_assigned_local, NULL);
}

static Node *open_any(Emitter *emitter, Loop *loop, Node *list, unsigned effects) {
    if (list->kind == NODE_GENERATOR && streams(list, effects)) {
        emit_clauses(emitter, loop, list->items, list->effects);
        return list->left;
    }
    if (node_calls(list, BUILTIN_ENUMERATE))
        return open_enumerate(emitter, loop, list, effects);
    if (node_calls(list, BUILTIN_SUBSETS))
        return emit_pin(emitter, open_subsets(emitter, loop, list), list->type->element,
                        list->span);
    Sequence sequence = emit_sequence(emitter, list, effects);
    return emit_pin(emitter, open_sequence(emitter, loop, &sequence), sequence.element, list->span);
}

Node *emit_loop_open(Emitter *emitter, Loop *loop, Node *list, unsigned effects) {
    *loop = emit_loop_start(emitter);
    return open_any(emitter, loop, list, effects);
}

Target emit_loop_next(const Loop *loop) {
    return loop->levels.count ? loop->levels.items[loop->levels.count - 1].next : loop->done;
}

void emit_loop_close(Emitter *emitter, Loop *loop) {
    Span outer = emitter->span;
    while (loop->levels.count) {
        const LoopLevel *level = &loop->levels.items[--loop->levels.count];
        emitter->span = level->span;
        emit_bind(emitter, level->next);
        emit(emitter, level->step);
    }
    emitter->span = outer;
    emit_bind(emitter, loop->done);
}
