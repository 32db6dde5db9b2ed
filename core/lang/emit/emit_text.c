/* `upper`, `lower`, `replace`, `split` and `join`, in a formula over one card. */
#include "core/lang/emit/emitter.h"

void emit_mark_shown(Node *node) {
    node->shown = true;
    if (node->kind == NODE_EITHER) {
        emit_mark_shown(node->right);
        emit_mark_shown(node->third);
    } else if (node->kind == NODE_GENERATOR || node->kind == NODE_INDEX ||
               node->kind == NODE_SLICE) {
        emit_mark_shown(node->left);
    } else if (node->kind == NODE_LIST) {
        VECTOR_EACH (item, node->items)
            emit_mark_shown(*item);
    } else if (node_makes_text(node)) {
        emit_mark_shown(node->arguments.items[0]);
        if (node->builtin == BUILTIN_REPLACE)
            emit_mark_shown(node->arguments.items[2]);
    }
}

/* Puts the value's label in `text`, if it has one. */
static void emit_label(Emitter *emitter, Register text, Register value, const Type *type) {
    Target done = emit_target(emitter);
    VECTOR_EACH (label, type->domain->field->labels) {
        Target next = emit_target(emitter);
        emit_compare(emitter, OP_IF_UNEQUAL, value,
                     emit_constant(emitter, bytecode_encode(emitter->out, label->value, type)),
                     next);
        emit_copy(emitter, text,
                  emit_constant(emitter, (int64_t)names_add(emitter->out->texts, label->text)));
        emit_jump(emitter, done);
        emit_bind(emitter, next);
    }
    emit_bind(emitter, done);
}

/* A text, a number or none, as a text or none. */
static Register emit_as_text(Emitter *emitter, Node *node, bool shown) {
    const Type *type = node->type;
    Register value = emit_value(emitter, node);
    Register text = type->kind == TYPE_NUMBER ? EMIT_RESULT(emitter, KIND_TEXT, NUMERAL, .b = value)
                                              : emit_duplicate(emitter, KIND_TEXT, value);
    if (shown && type->domain && type->domain->field)
        emit_label(emitter, text, value, type);
    return text;
}

/* The items of a written list may be of different fields, each with its own labels. */
static Register emit_as_texts(Emitter *emitter, Node *list) {
    Register texts = emit_new_list(emitter, type_plain(TYPE_TEXT));
    if (list->kind == NODE_LIST) {
        VECTOR_EACH (item, list->items)
            EMIT(emitter, PUSH, .a = texts, .b = emit_as_text(emitter, *item, list->shown));
        return texts;
    }
    Loop loop;
    Node *item = emit_loop_open(emitter, &loop, list, 0);
    EMIT(emitter, PUSH, .a = texts, .b = emit_as_text(emitter, item, list->shown));
    emit_loop_close(emitter, &loop);
    return texts;
}

Register emit_text_function(Emitter *emitter, Node *call) {
    static const Opcode OPCODES[] = {[BUILTIN_UPPER] = OP_UPPER,
                                     [BUILTIN_LOWER] = OP_LOWER,
                                     [BUILTIN_REPLACE] = OP_REPLACE,
                                     [BUILTIN_SPLIT] = OP_SPLIT,
                                     [BUILTIN_JOIN] = OP_JOIN};
    if (emitter->symbols->variant)
        return emit_text_table(emitter, call);
    Register operands[3] = {0};
    for (size_t i = 0; i < call->arguments.count; i++) {
        Node *argument = call->arguments.items[i];
        operands[i] = !argument ? emit_constant(emitter, VALUE_NONE)
                      : i == 0 && call->builtin == BUILTIN_JOIN
                          ? emit_as_texts(emitter, argument)
                          : emit_as_text(emitter, argument, argument->shown);
    }
    return emit_result(emitter, value_kind(call->type),
                       (Instruction){.op = (uint8_t)OPCODES[call->builtin],
                                     .b = operands[0],
                                     .c = operands[1],
                                     .d = operands[2]});
}
