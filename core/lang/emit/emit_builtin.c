/* The built-ins that need a game. */
#include "core/lang/emit/emitter.h"

static Register emit_operand(Emitter *emitter, const Node *call, size_t index) {
    unsigned later = 0;
    for (size_t i = index + 1; i < call->arguments.count; i++)
        later |= call->arguments.items[i] ? call->arguments.items[i]->effects : 0;
    return emit_keep(emitter, emit_present(emitter, call->arguments.items[index]), later);
}

static void emit_move(Emitter *emitter, Node *node) {
    Node *cards = node->arguments.items[0], *at = node->arguments.items[2];
    TypeKind kind = cards->type->kind;
    Register moved = kind == TYPE_ZONE && at ? emit_collect(emitter, cards, type_plain(TYPE_CARD))
                                             : emit_operand(emitter, node, 0);
    if (kind == TYPE_CARD && !at) {
        ZoneRef zone = emit_zone(emitter, node->arguments.items[1]);
        emit_need_in_game(emitter, moved);
        EMIT(emitter, MOVE_CARD, .a = moved, .b = zone.base, .k = zone.offset);
        return;
    }
    Register zone = emit_operand(emitter, node, 1);
    Register index = at ? emit_present(emitter, at) : emit_constant(emitter, VALUE_NONE);
    Opcode op = kind == TYPE_CARD          ? OP_INSERT_CARD
                : kind == TYPE_ZONE && !at ? OP_MOVE_ZONE
                                           : OP_MOVE_CARDS;
    if (kind == TYPE_CARD)
        emit_need_in_game(emitter, moved);
    emit(emitter, (Instruction){.op = (uint8_t)op, .a = moved, .b = zone, .c = index});
}

/* The node itself if it is one of `kind`, or else each of its items. */
static Register open_one_or_many(Emitter *emitter, Loop *loop, Node *node, TypeKind kind) {
    *loop = emit_loop_start(emitter);
    return emit_present(emitter,
                        node->type->kind == kind ? node : emit_loop_open(emitter, loop, node, 0));
}

static void emit_reveal(Emitter *emitter, Node *node) {
    Node *to = node->arguments.items[1];
    if (to && to->effects & EFFECT_CHANGES)
        to = emit_pinned(emitter, to, EFFECT_CHANGES);
    Loop cards, seats = emit_loop_start(emitter);
    Register card = open_one_or_many(emitter, &cards, node->arguments.items[0], TYPE_CARD);
    Register seat =
        to ? open_one_or_many(emitter, &seats, to, TYPE_PLAYER) : emit_constant(emitter, NOBODY);
    EMIT(emitter, REVEAL, .a = card, .b = seat,
         .k = node->index < emitter->symbols->id_field ? (int32_t)node->index : -1);
    emit_loop_close(emitter, &seats);
    emit_loop_close(emitter, &cards);
}

/* `by` is `me` while the choice is made; its own arguments are worked out before that. */
static Register emit_ask(Emitter *emitter, Node *node) {
    Node *by = node->arguments.items[1];
    if (!by || node->third->callee->kind == ROUTINE_TOGETHER)
        return emit_value(emitter, node->third);
    Node call = *node->third;
    call.arguments = (Nodes){0};
    VECTOR_EACH (argument, node->third->arguments)
        VECTOR_PUSH(emitter->arena, call.arguments,
                    emit_pinned(emitter, *argument, EFFECT_CHANGES));
    Register asked = emit_present(emitter, by),
             before = emit_duplicate(emitter, KIND_PLAIN, REGISTER_ME);
    emit_copy(emitter, REGISTER_ME, asked);
    Register action = emit_value(emitter, &call);
    emit_copy(emitter, REGISTER_ME, before);
    return action;
}

static void emit_answer(Emitter *emitter, Node *node) {
    Bytecode *out = emitter->out;
    Nodes members = {0};
    VECTOR_PUSH(emitter->arena, members,
                emit_pin(emitter, emit_constant(emitter, (int64_t)out->answers_given.count),
                         type_plain(TYPE_NUMBER), node->span));
    Answer answer = {node->span, ARENA_ARRAY(emitter->arena, const Type *, node->arguments.count)};
    VECTOR_EACH (argument, node->arguments) {
        answer.types[members.count - 1] = (*argument)->type;
        VECTOR_PUSH(emitter->arena, members, *argument);
    }
    VECTOR_PUSH(emitter->arena, out->answers_given, answer);
    EMIT(emitter, PUSH, .a = out->answers, .b = emit_tuple(emitter, members));
}

/* Leaves the player's score parts in their registers. */
static void emit_parts_for(Emitter *emitter, Register player) {
    Register before = emit_duplicate(emitter, KIND_PLAIN, REGISTER_ME);
    emit_copy(emitter, REGISTER_ME, player);
    EMIT(emitter, CALL, .a = emitter->score_parts.back, .to = emitter->score_parts.entry);
    emit_copy(emitter, REGISTER_ME, before);
}

static void emit_bank(Emitter *emitter) {
    emitter->program->banks = true;
    for (int seat = 0; seat < emitter->program->players; seat++) {
        emit_parts_for(emitter, emit_constant(emitter, seat));
        EMIT(emitter, BANK, .a = emit_constant(emitter, seat));
    }
}

/* Unless its holes do something, a line is worked out only when someone is reading the log. */
static void emit_say(Emitter *emitter, Node *text) {
    Target silent = emit_target(emitter);
    bool needed = text->effects & EFFECT_CHANGES;
    Template line = needed ? emit_template(emitter, text) : (Template){0};
    EMIT(emitter, IF_SILENT, .to = silent);
    emit_write(emitter, needed ? line : emit_template(emitter, text));
    EMIT(emitter, SAY, .a = 0);
    emit_bind(emitter, silent);
}

/* An audit watches whether the id comes from a hidden card. */
static Register emit_create(Emitter *emitter, Node *node) {
    Register outer = emitter->audit ? EMIT_RESULT(emitter, KIND_PLAIN, AUDIT_BEGIN, .b = 0) : 0;
    Register identity = emit_created_identity(emitter, node->arguments.items[0]);
    Register card = EMIT_RESULT(emitter, KIND_CARD, CREATE, .b = identity,
                                .c = emit_present(emitter, node->arguments.items[1]));
    if (emitter->audit)
        EMIT(emitter, AUDIT_KEEP, .a = emit_temporary(emitter, KIND_PLAIN), .b = outer);
    return card;
}

static void emit_destroy(Emitter *emitter, Node *cards) {
    if (cards->type->kind == TYPE_CARD || type_is_blank(cards->type)) {
        EMIT(emitter, DESTROY, .a = emit_present(emitter, cards));
        return;
    }
    const Type *card = type_element(cards->type);
    Node *all = emit_pin(emitter, emit_collect(emitter, cards, card),
                         type_list(emitter->arena, card), cards->span);
    Loop loop;
    EMIT(emitter, DESTROY, .a = emit_present(emitter, emit_loop_open(emitter, &loop, all, 0)));
    emit_loop_close(emitter, &loop);
}

static void emit_zone_operation(Emitter *emitter, Opcode op, const Node *call) {
    Register operands[3] = {call->arguments.items[0] ? 0 : emit_constant(emitter, VALUE_NONE), 0,
                            emit_constant(emitter, 1)};
    for (size_t i = 0; i < call->arguments.count; i++)
        if (call->arguments.items[i])
            operands[i] = emit_operand(emitter, call, i);
    emit(emitter,
         (Instruction){.op = (uint8_t)op, .a = operands[0], .b = operands[1], .c = operands[2]});
}

static Register emit_chance(Emitter *emitter, Node *percent) {
    Register limit = emit_present(emitter, percent);
    Register drawn = EMIT_RESULT(emitter, KIND_PLAIN, DRAW, .b = emit_constant(emitter, 100));
    Register result = emit_duplicate(emitter, KIND_PLAIN, emit_constant(emitter, true));
    Target done = emit_target(emitter);
    emit_compare(emitter, OP_IF_LESS, drawn, limit, done);
    emit_copy(emitter, result, emit_constant(emitter, false));
    emit_bind(emitter, done);
    return result;
}

Register emit_builtin(Emitter *emitter, Node *node) {
    static const Opcode ON_ZONES[] = {[BUILTIN_DEAL] = OP_DEAL,
                                      [BUILTIN_GATHER] = OP_GATHER,
                                      [BUILTIN_SHUFFLE] = OP_SHUFFLE,
                                      [BUILTIN_SWAP] = OP_SWAP};
    Node **arguments = node->arguments.items;
    Register player;
    switch (node->builtin) {
    case BUILTIN_MOVE:
        emit_move(emitter, node);
        break;
    case BUILTIN_CREATE:
        return emit_create(emitter, node);
    case BUILTIN_DESTROY:
        emit_destroy(emitter, arguments[0]);
        break;
    case BUILTIN_LATER:
        emit_later(emitter, node);
        break;
    case BUILTIN_ROLL:
        return EMIT_RESULT(emitter, KIND_PLAIN, ROLL, .b = emit_present(emitter, arguments[0]));
    case BUILTIN_CHANCE:
        return emit_chance(emitter, arguments[0]);
    case BUILTIN_REVEAL:
        emit_reveal(emitter, node);
        break;
    case BUILTIN_ASK:
        return emit_ask(emitter, node);
    case BUILTIN_CHOOSE:
        return emit_choose(emitter, node);
    case BUILTIN_LEGAL:
        return node->third ? emit_value(emitter, node->third) : emit_constant(emitter, false);
    case BUILTIN_ANSWER:
        emit_answer(emitter, node);
        break;
    case BUILTIN_BANK:
        emit_bank(emitter);
        break;
    case BUILTIN_SCORE:
        player = emit_present(emitter, arguments[0]);
        emit_parts_for(emitter, player);
        return EMIT_RESULT(emitter, KIND_PLAIN, SCORE, .b = player);
    case BUILTIN_STOP:
        EMIT(emitter, END, .a = 0);
        break;
    case BUILTIN_SAY:
        emit_say(emitter, arguments[0]);
        break;
    case BUILTIN_CARD_NAMED:
        return emit_card_named(emitter, arguments[0], 0);
    case BUILTIN_CARDS_NAMED:
        return emit_cards_named(emitter, node->arguments);
    case BUILTIN_OTHERS: {
        Register seat = emit_present(emitter, arguments[0]);
        return emit_table(emitter, KIND_LIST, emit_seat_table(emitter, MEANS_PLAYERS), seat);
    }
    default:
        emit_zone_operation(emitter, ON_ZONES[node->builtin], node);
    }
    return emit_constant(emitter, VALUE_NONE);
}
