#include "core/bytecode/disassemble.h"

#include "core/bytecode/bytecode.h"

#include <inttypes.h>

static void write_operand(const Instruction *in, char operand, Buffer *out) {
    const Register registers[] = {in->a, in->b, in->c, in->d};
    if (operand == 'k' || operand == 'f')
        buffer_printf(out, " %" PRId32, operand == 'k' ? in->k : in->table);
    else if (operand == 'r' || operand == 'p')
        buffer_printf(out, " r%" PRId32, in->k);
    else if (operand == 't')
        buffer_printf(out, " -> %" PRIu32, in->to);
    else
        buffer_printf(out, " r%d", registers[operand == 'A' || operand == 'W' ? 0 : operand - 'a']);
}

void program_disassemble(const Program *program, size_t at, Buffer *out) {
    const Instruction *instruction = &program->bytecode->code.items[at];
    Span span = program->bytecode->spans.items[at];
    uint32_t line = span.source ? source_position(span.source, span.start).line : 0;
    buffer_printf(out, "%5zu  line %-4" PRIu32 " %s", at, line, opcode_name(instruction->op));
    for (const char *operand = opcode_operands(instruction->op); *operand; operand++)
        write_operand(instruction, *operand, out);
}
