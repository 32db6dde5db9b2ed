#include "core/bytecode/bytecode.h"

#include "core/lang/compile.h"

#include <inttypes.h>
#include <string.h>

static const struct {
    const char *name, *operands;
} OPCODES[] = {
#define OPCODE(name, operands) {#name, operands},
#include "core/bytecode/opcodes.def"
#undef OPCODE
};

const char *opcode_operands(Opcode op) {
    return OPCODES[op].operands;
}

Bytecode *bytecode_new(Arena *arena, Names *texts) {
    Bytecode *bytecode = ARENA_NEW(arena, Bytecode);
    bytecode->arena = arena;
    bytecode->texts = texts;
    bytecode_add_list(bytecode, KIND_PLAIN, NULL, 0);
    return bytecode;
}

ValueKind value_kind(const Type *type) {
    switch (type->kind) {
    case TYPE_TEXT:
        return KIND_TEXT;
    case TYPE_CARD:
        return KIND_CARD;
    case TYPE_LIST:
    case TYPE_TUPLE:
        return KIND_LIST;
    default:
        return KIND_PLAIN;
    }
}

int64_t bytecode_add_list(Bytecode *bytecode, ValueKind kind, const int64_t *items, size_t count) {
    size_t start = bytecode->constants.count;
    for (size_t i = 0; i < LIST_HEADER_WORDS + count; i++)
        VECTOR_PUSH(bytecode->arena, bytecode->constants,
                    i < LIST_HEADER_WORDS ? 0 : items[i - LIST_HEADER_WORDS]);
    List *list = (List *)(bytecode->constants.items + start);
    list->length = list->capacity = (uint32_t)count;
    list->kinds = kind;
    return -(int64_t)start;
}

int64_t bytecode_encode(Bytecode *bytecode, Datum datum, const Type *type) {
    if (datum.kind == DATUM_NONE)
        return VALUE_NONE;
    if (datum.kind == DATUM_TEXT)
        return (int64_t)names_add(bytecode->texts, datum.text);
    if (datum.kind == DATUM_BOOL || datum.kind == DATUM_NUMBER)
        return datum.number;
    if (type->kind == TYPE_SET) {
        int64_t set = 0;
        for (uint32_t i = 0; i < datum.count; i++) {
            size_t member = data_find(&type->domain->values, datum.items[i]);
            set |= member < MAX_SET_MEMBERS ? INT64_C(1) << member : 0;
        }
        return set;
    }
    const Type *element = type_element(type);
    int64_t *items = ARENA_ARRAY(bytecode->arena, int64_t, datum.count);
    for (uint32_t i = 0; i < datum.count; i++)
        items[i] = bytecode_encode(bytecode, datum.items[i], element);
    return bytecode_add_list(bytecode, value_kind(element), items, datum.count);
}

static void write_operand(const Instruction *in, char operand, Buffer *out) {
    const Register registers[] = {in->a, in->b, in->c, in->d};
    if (operand == 'k' || operand == 'f')
        buffer_printf(out, " %" PRId32, operand == 'k' ? in->k : in->table);
    else if (operand == 't')
        buffer_printf(out, " -> %" PRIu32, in->to);
    else
        buffer_printf(out, " r%d", registers[operand == 'A' ? 0 : operand - 'a']);
}

void program_disassemble(const Program *program, size_t at, Buffer *out) {
    const Instruction *instruction = &program->bytecode->code.items[at];
    Span span = program->bytecode->spans.items[at];
    uint32_t line = span.source ? source_position(span.source, span.start).line : 0;
    buffer_printf(out, "%5zu  line %-4" PRIu32 " %s", at, line, OPCODES[instruction->op].name);
    for (const char *operand = OPCODES[instruction->op].operands; *operand; operand++)
        write_operand(instruction, *operand, out);
}
