/* Calls. A small routine is copied into its caller, with its parameters standing for the caller's
 * registers; a larger or a recursive one is emitted once, with registers of its own. */
#include "core/lang/emit/emitter.h"

static bool is_choice(const Routine *routine) {
    return routine->callee.kind == ROUTINE_CHOICE || routine->callee.kind == ROUTINE_TOGETHER;
}

static bool inlines(const Emitter *emitter, const Routine *routine) {
    return routine->callee.kind == ROUTINE_TEST ||
           (emitter->optimise && routine->size <= INLINE_SIZE && !is_choice(routine) &&
            !routine->recursion);
}

static Register *emit_arguments(Emitter *emitter, const Node *call) {
    Register *values = ARENA_ARRAY(emitter->arena, Register, call->arguments.count);
    for (size_t i = 0; i < call->arguments.count; i++)
        values[i] = emit_keep(emitter,
                              emit_value_as(emitter, call->arguments.items[i],
                                            call->routine->variables.items[i]->type),
                              call->effects);
    return values;
}

static void emit_locals(Emitter *emitter, const Routine *routine) {
    for (size_t i = 0; i < routine->variables.count; i++) {
        Variable *variable = routine->variables.items[i];
        if (i >= routine->callee.parameters.count)
            variable->home = emit_temporary(emitter, value_kind(variable->type));
        if (variable->read_early)
            emit_copy(emitter, variable->home, emit_constant(emitter, VALUE_UNASSIGNED));
        if (emitter->audit && variable->assigned)
            variable->shadow = emit_duplicate(emitter, KIND_PLAIN, emit_constant(emitter, 0));
    }
}

/* The routine's only statement, if that is `return` and a value. */
static Node *sole_value(const Routine *routine) {
    const Node *body = routine->body;
    if (body->kind == NODE_BLOCK && body->items.count == 1)
        body = body->items.items[0];
    return body->kind == NODE_RETURN ? body->left : NULL;
}

/* So that a test which `stop()` cuts short can be told from one that ran to its end. */
static void emit_test(Emitter *emitter, const Node *body) {
    for (size_t i = 0; i < body->items.count; i++) {
        if (i + 1 == body->items.count)
            emit_copy(emitter, emitter->out->last_line, emit_constant(emitter, 1));
        emit_statement(emitter, body->items.items[i]);
    }
}

static void emit_body(Emitter *emitter, Frame *frame) {
    const Routine *routine = frame->routine;
    Frame *outer = emitter->frame;
    emitter->frame = frame;
    frame->done = emit_target(emitter);
    emit_locals(emitter, routine);
    if (is_choice(routine))
        emit_choice(emitter, frame);
    else if (routine->callee.kind == ROUTINE_TEST)
        emit_test(emitter, routine->body);
    else
        emit_statement(emitter, routine->body);
    emit_return(emitter, NULL);
    emit_bind(emitter, frame->done);
    emitter->frame = outer;
}

void emit_return(Emitter *emitter, Node *value) {
    const Frame *frame = emitter->frame;
    size_t mark = emitter->held.count;
    if (value && frame->want == WANT_JUMP) {
        emit_jump_if(emitter, value, frame->sense, frame->target);
    } else {
        Register result = value ? emit_value_as(emitter, value, frame->routine->result) : 0;
        if (frame->want == WANT_VALUE)
            emit_store(emitter, frame->result,
                       value && value->type->kind != TYPE_VOID ? result
                                                               : emit_constant(emitter, VALUE_NONE),
                       mark);
    }
    emit_jump(emitter, frame->done);
}

static void bind_parameters(Emitter *emitter, const Node *call) {
    const Register *values = emit_arguments(emitter, call);
    for (size_t i = 0; i < call->arguments.count; i++) {
        Variable *parameter = call->routine->variables.items[i];
        parameter->home = parameter->assigned
                              ? emit_duplicate(emitter, value_kind(parameter->type), values[i])
                              : values[i];
    }
}

Subroutine emit_new_subroutine(Emitter *emitter, ValueKind result) {
    return (Subroutine){.entry = emit_target(emitter),
                        .back = emit_permanent(emitter, KIND_PLAIN, 1, 0),
                        .result = emit_permanent(emitter, result, 1, 0)};
}

void emit_make_reentrant(Emitter *emitter, Subroutine *subroutine, Recursion *recursion,
                         const char *name) {
    if (!recursion)
        return;
    if (!recursion->depth) {
        recursion->depth = emit_permanent(emitter, KIND_PLAIN, 1, 0);
        recursion->frames = emit_permanent(emitter, KIND_LIST, 1, EMPTY_LIST);
    }
    Reentrant reentrant = {.name = name,
                           .depth = recursion->depth,
                           .frames = recursion->frames,
                           .asks = recursion->asks};
    VECTOR_PUSH(emitter->arena, reentrant.saved[KIND_PLAIN], subroutine->back);
    VECTOR_PUSH(emitter->arena, emitter->out->reentrants, reentrant);
    subroutine->reentrant = emitter->out->reentrants.count;
}

const Subroutine *emit_subroutine_of(Emitter *emitter, Routine *routine) {
    if (routine->subroutine)
        return routine->subroutine;
    Subroutine *subroutine = routine->subroutine = ARENA_NEW(emitter->arena, Subroutine);
    *subroutine = emit_new_subroutine(emitter, value_kind(routine->result));
    emit_make_reentrant(emitter, subroutine, routine->recursion,
                        routine->callee.kind == ROUTINE_LATER ? NULL : routine->callee.name);
    size_t caller = emitter->reentrant;
    emitter->reentrant = subroutine->reentrant;
    for (size_t i = 0; i < routine->callee.parameters.count; i++)
        routine->variables.items[i]->home =
            emit_private(emitter, value_kind(routine->variables.items[i]->type), 1);
    emitter->reentrant = caller;
    if (subroutine->reentrant && routine->callee.kind == ROUTINE_CARD_EFFECT)
        emitter->out->reentrants.items[subroutine->reentrant - 1].card =
            routine->variables.items[0]->home;
    VECTOR_PUSH(emitter->arena, emitter->pending, routine);
    return subroutine;
}

Register emit_invoke(Emitter *emitter, const Subroutine *subroutine, const Routine *routine,
                     const Register *values) {
    int32_t reentrant = (int32_t)subroutine->reentrant - 1;
    if (subroutine->reentrant)
        EMIT(emitter, ENTER, .k = reentrant, .table = emitter->back);
    for (size_t i = 0; routine && i < routine->callee.parameters.count; i++)
        emit_copy(emitter, routine->variables.items[i]->home, values[i]);
    EMIT(emitter, CALL, .a = subroutine->back, .k = emitter->back, .to = subroutine->entry);
    if (!subroutine->reentrant)
        return subroutine->result;
    return EMIT_RESULT(emitter, emitter->registers.items[subroutine->result].kind, LEAVE,
                       .b = subroutine->result, .k = reentrant);
}

static Register emit_subroutine_call(Emitter *emitter, Node *call) {
    Register *values = emit_arguments(emitter, call);
    const Subroutine *subroutine = emit_subroutine_of(emitter, call->routine);
    /* The arguments may be the very parameters that they are about to replace. */
    for (size_t i = 1; subroutine->reentrant && subroutine->reentrant == emitter->reentrant &&
                       i < call->arguments.count;
         i++)
        values[i] =
            emit_duplicate(emitter, value_kind(call->routine->variables.items[i]->type), values[i]);
    Register result = emit_invoke(emitter, subroutine, call->routine, values);
    return call->type->kind == TYPE_VOID || subroutine->reentrant
               ? result
               : emit_duplicate(emitter, value_kind(call->type), result);
}

Register emit_call(Emitter *emitter, Node *call) {
    const Routine *routine = call->routine;
    if (!inlines(emitter, routine))
        return emit_subroutine_call(emitter, call);
    Node *value = routine->callee.kind == ROUTINE_TEST ? NULL : sole_value(routine);
    if (value) {
        bind_parameters(emitter, call);
        return emit_value_as(emitter, value, routine->result);
    }
    Frame frame = {.routine = routine,
                   .want = routine->result->kind == TYPE_VOID ? WANT_NOTHING : WANT_VALUE};
    frame.result = frame.want == WANT_VALUE ? emit_temporary(emitter, value_kind(routine->result))
                                            : emit_constant(emitter, VALUE_NONE);
    size_t mark = emitter->held.count;
    bind_parameters(emitter, call);
    emit_body(emitter, &frame);
    emit_release(emitter, mark);
    return frame.result;
}

void emit_call_jump(Emitter *emitter, Node *call, bool sense, Target target) {
    if (!inlines(emitter, call->routine)) {
        Register zero = emit_constant(emitter, 0);
        emit_compare(emitter, sense ? OP_IF_UNEQUAL : OP_IF_EQUAL,
                     emit_subroutine_call(emitter, call), zero, target);
        return;
    }
    bind_parameters(emitter, call);
    emit_body(
        emitter,
        &(Frame){.routine = call->routine, .want = WANT_JUMP, .sense = sense, .target = target});
}

Register emit_card_effect(Emitter *emitter, Node *call) {
    Register result =
        emit_duplicate(emitter, value_kind(call->type), emit_constant(emitter, VALUE_NONE));
    Register card = emit_keep(emitter, emit_present(emitter, call->left), call->effects);
    Node *const *names = call->third->items.items;
    Register *values = ARENA_ARRAY(emitter->arena, Register, call->third->items.count);
    values[0] = card;
    for (size_t i = 1; i < call->third->items.count; i++)
        values[i] = emit_keep(emitter, emit_value(emitter, call->third->arguments.items[i - 1]),
                              call->effects);
    for (size_t i = 0; i < call->third->items.count; i++)
        names[i]->variable->home = values[i];
    Register code = emit_field(emitter, card, call->index);
    Target done = emit_target(emitter);
    VECTOR_EACH (effect, call->arguments) {
        size_t mark = emitter->held.count;
        Target other = emit_target(emitter);
        emit_compare(
            emitter, OP_IF_UNEQUAL, code,
            emit_constant(emitter, (int64_t)names_add(emitter->out->texts, (*effect)->keyword)),
            other);
        Register value = emit_value_as(emitter, *effect, call->type);
        if (call->type->kind != TYPE_VOID && (*effect)->type->kind != TYPE_VOID)
            emit_copy(emitter, result, value);
        emit_jump(emitter, done);
        emit_bind(emitter, other);
        emit_release(emitter, mark);
    }
    emit_bind(emitter, done);
    return result;
}

void emit_begin_subroutine(Emitter *emitter, const Subroutine *subroutine) {
    emitter->back = subroutine->back;
    emitter->reentrant = subroutine->reentrant;
    emitter->held.count = 0;
    for (size_t kind = 0; kind < KIND_COUNT; kind++)
        emitter->spare[kind].count = 0;
    emit_bind(emitter, subroutine->entry);
}

void emit_pending_routines(Emitter *emitter) {
    while (emitter->pending.count) {
        const Routine *routine = emitter->pending.items[--emitter->pending.count];
        Frame frame = {.routine = routine,
                       .want = routine->result->kind == TYPE_VOID ? WANT_NOTHING : WANT_VALUE,
                       .result = routine->subroutine->result};
        emitter->span = routine->body->span;
        /* A call that is reached may yet be emitted after this. */
        emitter->targets.items[routine->subroutine->entry].used = true;
        emit_begin_subroutine(emitter, routine->subroutine);
        emit_body(emitter, &frame);
        EMIT(emitter, RETURN, .a = routine->subroutine->back);
    }
}
