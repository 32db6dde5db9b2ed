/* The functions of text in a game, whose texts are all known when it starts. Calls within one
 * another begin with one value, their source: they are worked out for all that it can be. */
#include "core/bytecode/limits.h"
#include "core/bytecode/text_functions.h"
#include "core/lang/emit/emitter.h"

static Node *source_of(Node *node) {
    return node_makes_text(node) ? source_of(node->arguments.items[0]) : node;
}

/* False if it is neither written out nor an option. */
static bool constant_of(const Emitter *emitter, const Node *node, Datum *value) {
    if (node->kind == NODE_NAME && node->meaning == MEANS_OPTION)
        *value = emitter->symbols->options.items[node->index].value;
    else if (node->kind == NODE_TEXT)
        *value = datum_text(node->name);
    else if (node->kind == NODE_NUMBER)
        *value = datum_number(node->number);
    else
        return node->kind == NODE_NONE;
    return true;
}

static const char *argument_text(const Emitter *emitter, const Node *call, size_t place,
                                 const char *otherwise) {
    Datum value = {.kind = DATUM_NONE};
    if (call->arguments.items[place])
        constant_of(emitter, call->arguments.items[place], &value);
    return value.kind == DATUM_NONE ? otherwise : datum_show(emitter->arena, value);
}

static Datum made_text(Emitter *emitter, const Buffer *text) {
    enum { BYTES_TO_KEEP_A_TEXT = 64 };
    emitter->made_text_bytes += text->length + BYTES_TO_KEEP_A_TEXT;
    if (text->length > MAX_MADE_TEXT)
        emit_give_up(emitter, "bytes in a text that a function makes", MAX_MADE_TEXT);
    if (emitter->made_text_bytes > MAX_MADE_TEXTS)
        emit_give_up(emitter, "bytes in all texts that functions make", MAX_MADE_TEXTS);
    return datum_text(emitter->too_large ? "" : arena_strdup(emitter->arena, buffer_text(text)));
}

static Datum split(Emitter *emitter, TextSplitter parts, Buffer *part) {
    Data items = {0};
    while (!emitter->too_large && text_next_part(&parts, part))
        VECTOR_PUSH(emitter->arena, items, made_text(emitter, part));
    if (items.count > MIN_LIST_CAPACITY)
        emit_give_up(emitter, "parts that `split` gives", MIN_LIST_CAPACITY);
    return (Datum){.kind = DATUM_LIST, .count = (uint32_t)items.count, .items = items.items};
}

static Datum work_out(Emitter *emitter, const Node *node, Datum source, Buffer *out) {
    if (!node_makes_text(node)) {
        const Domain *domain = node->shown ? node->type->domain : NULL;
        buffer_clear(out);
        datum_format(
            out, source,
            &(DatumStyle){.labels = domain ? field_labels(domain->field) : NULL, .none = ""});
        return made_text(emitter, out);
    }
    Datum operand = work_out(emitter, node->arguments.items[0], source, out);
    buffer_clear(out);
    if (node->builtin == BUILTIN_SPLIT)
        return split(emitter,
                     (TextSplitter){operand.text, argument_text(emitter, node, 1, NULL), false},
                     out);
    if (node->builtin == BUILTIN_JOIN)
        datum_format(out, operand, &(DatumStyle){.joint = argument_text(emitter, node, 1, "")});
    else if (node->builtin == BUILTIN_REPLACE)
        text_replace(out, operand.text, argument_text(emitter, node, 1, ""),
                     argument_text(emitter, node, 2, ""));
    else
        (node->builtin == BUILTIN_UPPER ? unicode_upper : unicode_lower)(out, operand.text);
    return made_text(emitter, out);
}

static Register emit_list_of(Emitter *emitter, Data items, const Type *element) {
    Datum list = {.kind = DATUM_LIST, .count = (uint32_t)items.count, .items = items.items};
    return emit_constant(emitter,
                         bytecode_encode(emitter->out, list, type_list(emitter->arena, element)));
}

Register emit_text_table(Emitter *emitter, Node *call) {
    Node *source = source_of(call);
    Buffer scratch = {.arena = emitter->arena};
    Datum none = {.kind = DATUM_NONE}, constant = none;
    if (constant_of(emitter, source, &constant))
        return emit_constant(
            emitter,
            bytecode_encode(emitter->out, work_out(emitter, call, constant, &scratch), call->type));
    Data sources = {0}, results = {0};
    if (source->type->domain)
        VECTOR_EACH (value, source->type->domain->values)
            VECTOR_PUSH(emitter->arena, sources, *value);
    VECTOR_PUSH(emitter->arena, sources, none);
    for (size_t i = 0; i < sources.count && !emitter->too_large; i++)
        VECTOR_PUSH(emitter->arena, results, work_out(emitter, call, sources.items[i], &scratch));
    Register found =
        emit_find(emitter, emit_list_of(emitter, sources, source->type), source, "",
                  arena_printf(emitter->arena, " was not foreseen by `%s`", call->name),
                  "give it only values that the cards have");
    return EMIT_RESULT(emitter, value_kind(call->type), ITEM,
                       .b = emit_list_of(emitter, results, call->type), .c = found);
}
