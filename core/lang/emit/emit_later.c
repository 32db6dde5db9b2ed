/* `later`. One subroutine takes the calls from the queue, and calls the routine of each. */
#include "core/lang/emit/emitter.h"

void emit_deferring_begin(Emitter *emitter, Recursion *recursion) {
    if (!emitter->symbols->defers)
        return;
    emitter->out->queue = emit_permanent(emitter, KIND_LIST, 1, EMPTY_LIST);
    emitter->out->recent = emit_permanent(emitter, KIND_PLAIN, 1 + RECENT_CALLS, 0);
    emitter->run_deferred = emit_new_subroutine(emitter, KIND_PLAIN);
    emit_make_reentrant(emitter, &emitter->run_deferred, recursion, NULL);
}

/* A `later` that is emitted several times has one number. */
static size_t deferral_of(Emitter *emitter, Routine *routine) {
    for (size_t i = 0; routine->subroutine && i < emitter->deferred.count; i++)
        if (emitter->deferred.items[i] == routine)
            return i;
    const Node *call = routine->body->items.items[0];
    emit_subroutine_of(emitter, routine);
    VECTOR_PUSH(emitter->arena, emitter->deferred, routine);
    VECTOR_PUSH(emitter->arena, emitter->out->deferrals,
                (Deferral){call->name, call->meaning == MEANS_CARD_EFFECT});
    return emitter->deferred.count - 1;
}

void emit_later(Emitter *emitter, Node *node) {
    Routine *routine = node->routine;
    bool on_card = routine->body->items.items[0]->meaning == MEANS_CARD_EFFECT;
    Nodes members = {0};
    VECTOR_PUSH(emitter->arena, members,
                emit_pin(emitter, emit_constant(emitter, (int64_t)deferral_of(emitter, routine)),
                         type_plain(TYPE_NUMBER), node->span));
    VECTOR_PUSH(emitter->arena, members,
                emit_pin(emitter, emit_keep(emitter, REGISTER_ME, node->effects),
                         type_plain(TYPE_PLAYER), node->span));
    for (size_t i = 0; i < node->arguments.count; i++) {
        Node *operand = node->arguments.items[i];
        const Type *type = routine->variables.items[i]->type;
        Register value = on_card && i == 0 ? emit_present(emitter, operand)
                                           : emit_value_as(emitter, operand, type);
        VECTOR_PUSH(
            emitter->arena, members,
            emit_pin(emitter, emit_keep(emitter, value, node->effects), type, operand->span));
    }
    EMIT(emitter, DEFER, .a = emit_tuple(emitter, members));
}

static void emit_run_queue(Emitter *emitter) {
    size_t mark = emitter->held.count;
    emit_invoke(emitter, &emitter->run_deferred, NULL, NULL);
    emit_release(emitter, mark);
}

void emit_do(Emitter *emitter, const Node *action) {
    if (!action->right)
        return;
    bool defers = action->right->effects & EFFECT_DEFERS;
    if (defers)
        EMIT(emitter, OPEN_QUEUE, .a = 0);
    emit_statement(emitter, action->right);
    if (defers)
        emit_run_queue(emitter);
}

void emit_calls_due(Emitter *emitter) {
    if (!emitter->symbols->defers_outside)
        return;
    Target none = emit_target(emitter);
    EMIT(emitter, IF_NONE_DUE, .to = none);
    emit_run_queue(emitter);
    emit_bind(emitter, none);
}

static Register emit_member_of(Emitter *emitter, Register call, ValueKind kind, size_t index) {
    return EMIT_RESULT(emitter, kind, ITEM, .b = call, .c = emit_constant(emitter, (int64_t)index));
}

static void emit_deferred_call(Emitter *emitter, const Routine *routine, Register call) {
    size_t mark = emitter->held.count, count = routine->callee.parameters.count;
    Register *values = ARENA_ARRAY(emitter->arena, Register, count);
    emitter->span = routine->called_at;
    for (size_t i = 0; i < count; i++)
        values[i] = emit_member_of(emitter, call, value_kind(routine->variables.items[i]->type),
                                   DEFERRED_OPERANDS + i);
    emit_invoke(emitter, routine->subroutine, routine, values);
    emit_release(emitter, mark);
}

void emit_deferring_end(Emitter *emitter) {
    if (!emitter->symbols->defers)
        return;
    emit_begin_subroutine(emitter, &emitter->run_deferred);
    Register before = emit_duplicate(emitter, KIND_PLAIN, REGISTER_ME),
             call = emit_temporary(emitter, KIND_LIST);
    Target next = emit_target(emitter), taken = emit_target(emitter);
    emitter->targets.items[taken].used = !emitter->dead;
    emit_jump(emitter, next);
    emit_bind(emitter, taken);
    Register number = emit_member_of(emitter, call, KIND_PLAIN, DEFERRED_NUMBER);
    for (size_t i = 0; i < emitter->deferred.count; i++) {
        Target other = emit_target(emitter);
        emit_compare(emitter, OP_IF_UNEQUAL, number, emit_constant(emitter, (int64_t)i), other);
        emit_deferred_call(emitter, emitter->deferred.items[i], call);
        emit_jump(emitter, next);
        emit_bind(emitter, other);
    }
    emit_bind(emitter, next);
    EMIT(emitter, NEXT_DEFERRED, .a = call, .to = taken);
    emit_copy(emitter, REGISTER_ME, before);
    EMIT(emitter, RETURN, .a = emitter->run_deferred.back);
}
