#include "core/lang/emit/emitter.h"

/* In an audit, notes beside a variable whether its new value came from a hidden card. What a player
 * answers is public, and a card is a slot, which gives nothing away until it is shuffled. */
static Register emit_audited(Emitter *emitter, Node *value, const Type *type, Register shadow) {
    bool cards =
        type->kind == TYPE_CARD || (type->kind == TYPE_LIST && type->element->kind == TYPE_CARD);
    bool watched = shadow && !cards && !(value->effects & EFFECT_QUESTION);
    Register outer = watched ? EMIT_RESULT(emitter, KIND_PLAIN, AUDIT_BEGIN, .b = 0) : 0;
    Register result = emit_value_as(emitter, value, type);
    if (watched)
        EMIT(emitter, AUDIT_KEEP, .a = shadow, .b = outer);
    else if (shadow && type->kind == TYPE_CARD)
        EMIT(emitter, AUDIT_HOLD, .a = shadow, .b = result);
    else if (shadow)
        emit_copy(emitter, shadow, emit_constant(emitter, 0));
    return result;
}

/* Notes the cards that a list in `state` now holds, so that a shuffle of them will show. */
static void emit_hold_list(Emitter *emitter, const State *state) {
    if (state->shadow && state->spec->scope == STATE_GAME && state->type->kind == TYPE_LIST &&
        state->type->element->kind == TYPE_CARD)
        EMIT(emitter, AUDIT_HOLD, .a = state->shadow, .b = state->first, .k = 1);
}

static void emit_unpack(Emitter *emitter, Node *pattern, Node *value, unsigned effects) {
    Nodes parts = {0};
    if (value->kind == NODE_TUPLE) {
        VECTOR_EACH (member, value->items)
            VECTOR_PUSH(emitter->arena, parts,
                        emit_pinned(emitter, *member, EFFECT_CHANGES | EFFECT_ASSIGNS));
    } else {
        Sequence sequence = emit_sequence(emitter, value, 0);
        Register length = emit_length(emitter, &sequence);
        Target fits = emit_target(emitter);
        Template message = {0};
        emit_add_piece(emitter, &message, "a list of ", length, type_plain(TYPE_NUMBER));
        emit_add_piece(
            emitter, &message,
            arena_printf(emitter->arena, " cannot be split into %zu names", pattern->items.count),
            0, NULL);
        emit_compare(emitter, OP_IF_EQUAL, length,
                     emit_constant(emitter, (int64_t)pattern->items.count), fits);
        EMIT(emitter, FAIL,
             .k =
                 emit_failure(emitter, &code_out_of_range, message, "give one name for each item"));
        emit_bind(emitter, fits);
        for (size_t i = 0; i < pattern->items.count; i++) {
            if (value->type->kind == TYPE_TUPLE)
                sequence.element = value->type->members[i];
            Register item = emit_item(emitter, &sequence, emit_constant(emitter, (int64_t)i));
            VECTOR_PUSH(emitter->arena, parts,
                        emit_pin(emitter, item, sequence.element, value->span));
        }
    }
    for (size_t i = 0; i < parts.count; i++)
        emit_assign(emitter, pattern->items.items[i], parts.items[i], effects);
}

static void emit_assign_state(Emitter *emitter, Node *target, Node *value, size_t mark) {
    const State *state = &emitter->symbols->state.items[target->index];
    Register result = emit_audited(emitter, value, state->type, state->shadow);
    if (!target->left) {
        emit_store(emitter, state->first, result, mark);
        emit_hold_list(emitter, state);
        return;
    }
    result = emit_keep(emitter, result, target->left->effects);
    EMIT(emitter, STORE, .a = result, .b = emit_present(emitter, target->left), .k = state->first);
}

static void emit_assign_item(Emitter *emitter, Node *target, Node *value) {
    Node *list = target->left;
    const Type *type = list->variable ? list->variable->type : list->type;
    if (type->kind != TYPE_LIST) {
        emit_present(emitter, list);
        return;
    }
    const State *state = list->variable ? NULL : &emitter->symbols->state.items[list->index];
    Register shadow = state && type->element->kind != TYPE_CARD ? state->shadow : 0;
    Register item =
        emit_keep(emitter, emit_audited(emitter, value, type->element, shadow), target->effects);
    Sequence copy = {.kind = SEQUENCE_LIST, .value = emit_collect(emitter, list, type->element)};
    EMIT(emitter, PUT, .a = copy.value, .b = emit_position(emitter, target->right, &copy),
         .c = item);
    if (state && list->left)
        EMIT(emitter, STORE, .a = copy.value, .b = emit_present(emitter, list->left),
             .k = state->first);
    else
        emit_copy(emitter, state ? state->first : list->variable->home, copy.value);
    if (state)
        emit_hold_list(emitter, state);
}

void emit_assign(Emitter *emitter, Node *target, Node *value, unsigned later_effects) {
    size_t mark = emitter->held.count;
    Variable *variable = target->variable;
    if (target->kind == NODE_TUPLE)
        emit_unpack(emitter, target, value, later_effects);
    else if (target->kind == NODE_INDEX &&
             (target->left->variable || target->left->meaning == MEANS_STATE))
        emit_assign_item(emitter, target, value);
    else if (target->meaning == MEANS_VARIABLE && variable->index == NOT_FOUND)
        variable->home =
            emit_keep(emitter, emit_value(emitter, value), later_effects & EFFECT_CHANGES);
    else if (target->meaning == MEANS_VARIABLE)
        emit_store(emitter, variable->home,
                   emit_audited(emitter, value, variable->type, variable->shadow), mark);
    else if (target->meaning == MEANS_ME)
        emit_store(emitter, REGISTER_ME, emit_present(emitter, value), mark);
    else if (target->meaning == MEANS_STATE)
        emit_assign_state(emitter, target, value, mark);
    else
        emit_present(emitter, target->left);
}

static void emit_if(Emitter *emitter, Node *node) {
    Target otherwise = emit_target(emitter), done = emit_target(emitter);
    emit_jump_if(emitter, node->left, false, otherwise);
    emit_statement(emitter, node->right);
    if (node->third)
        emit_jump(emitter, done);
    emit_bind(emitter, otherwise);
    if (node->third)
        emit_statement(emitter, node->third);
    emit_bind(emitter, done);
}

static void emit_loop_body(Emitter *emitter, Node *body, Target next, Target done) {
    Target outer_break = emitter->on_break, outer_continue = emitter->on_continue;
    emitter->on_break = done;
    emitter->on_continue = next;
    emit_statement(emitter, body);
    emitter->on_break = outer_break;
    emitter->on_continue = outer_continue;
}

static void emit_while(Emitter *emitter, Node *node) {
    Target test = emit_landing(emitter, false), next = emit_target(emitter),
           done = emit_target(emitter);
    emit_jump_if(emitter, node->left, false, done);
    emit_loop_body(emitter, node->right, next, done);
    emit_bind(emitter, next);
    EMIT(emitter, REPEAT, .to = test);
    emit_bind(emitter, done);
}

static void emit_for(Emitter *emitter, Node *node) {
    Loop loop;
    emit_assign(emitter, node->left, emit_loop_open(emitter, &loop, node->right, node->effects),
                node->effects);
    emit_loop_body(emitter, node->third, emit_loop_next(&loop), loop.done);
    emit_loop_close(emitter, &loop);
}

/* For `assert a == b`, works out both sides first so that the message can show them. */
static Node *show_sides(Emitter *emitter, Node *test, Template *message) {
    if (test->kind != NODE_COMPARE || test->items.count != 2 ||
        test->items.items[1]->relation >= OPERATOR_IN)
        return test;
    Node *shown = arena_copy(emitter->arena, test, sizeof *test);
    shown->items = (Nodes){0};
    VECTOR_EACH (side, test->items) {
        Node *pinned = emit_pinned(emitter, *side, test->effects);
        pinned->relation = (*side)->relation;
        VECTOR_PUSH(emitter->arena, shown->items, pinned);
        const char *spelling = node_spelling(
            emitter->arena, *side, side == test->items.items ? "the left side" : "the right side");
        if (!node_is_literal(*side))
            emit_add_piece(emitter, message,
                           arena_printf(emitter->arena, "%s `%s` is ",
                                        message->count ? " and" : ":", spelling),
                           pinned->variable->home, pinned->type);
    }
    return shown;
}

static void emit_assert(Emitter *emitter, Node *node) {
    Template sides = {0}, message = {0};
    Target holds = emit_target(emitter);
    emit_jump_if(emitter, node->right ? node->left : show_sides(emitter, node->left, &sides), true,
                 holds);
    emit_add_piece(emitter, &message, node->right ? "this is false: " : "this is false", 0, NULL);
    Template detail = node->right ? emit_template(emitter, node->right) : sides;
    VECTOR_EACH (piece, detail)
        VECTOR_PUSH(emitter->arena, message, *piece);
    emitter->span = node->left->span;
    EMIT(emitter, FAIL,
         .k = emit_failure(emitter, &code_assertion_failed, message,
                           "mend the rules, or else the assertion"));
    emit_bind(emitter, holds);
}

/* A call's result that nothing wants need not be copied. */
static void emit_discarded(Emitter *emitter, Node *node) {
    size_t mark = emitter->held.count;
    const Instruction *maker = emit_maker_of(emitter, emit_value(emitter, node), mark);
    if (maker && maker->op == OP_COPY)
        emit_retract(emitter);
}

static void emit_by_kind(Emitter *emitter, Node *node) {
    switch (node->kind) {
    case NODE_BLOCK:
        VECTOR_EACH (statement, node->items)
            emit_statement(emitter, *statement);
        break;
    case NODE_ASSIGN:
        emit_assign(emitter, node->left, node->operation ? node->third : node->right, 0);
        break;
    case NODE_IF:
        emit_if(emitter, node);
        break;
    case NODE_WHILE:
        emitter->span = node->left->span;
        emit_while(emitter, node);
        break;
    case NODE_FOR:
        emitter->span = node->right->span;
        emit_for(emitter, node);
        break;
    case NODE_BREAK:
    case NODE_CONTINUE:
        emit_jump(emitter, node->kind == NODE_BREAK ? emitter->on_break : emitter->on_continue);
        break;
    case NODE_RETURN:
        emit_return(emitter, node->left);
        break;
    case NODE_ASSERT:
        emit_assert(emitter, node);
        break;
    default:
        emit_discarded(emitter, node);
    }
}

void emit_statement(Emitter *emitter, Node *node) {
    if (emitter->dead)
        return;
    size_t mark = emitter->held.count;
    Span outer = emitter->span;
    emitter->span = node->span;
    emit_by_kind(emitter, node);
    emitter->span = outer;
    emit_release(emitter, mark);
}
