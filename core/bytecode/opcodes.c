#include "core/bytecode/opcodes.h"

#include <string.h>

static const struct {
    const char *name, *operands;
    OpcodeFlow flow;
} OPCODES[] = {
#define OPCODE(name, operands, flow) {#name, operands, FLOW_##flow},
#include "core/bytecode/opcodes.def"
};

const char *opcode_name(Opcode op) {
    return OPCODES[op].name;
}

const char *opcode_operands(Opcode op) {
    return OPCODES[op].operands;
}

OpcodeFlow opcode_flow(Opcode op) {
    return OPCODES[op].flow;
}

bool opcode_has_target(Opcode op) {
    return strchr(OPCODES[op].operands, 't') != NULL;
}

bool opcode_runs_on(Opcode op) {
    OpcodeFlow flow = OPCODES[op].flow;
    return flow == FLOW_NEXT || flow == FLOW_BRANCH || flow == FLOW_CALL;
}

#define EACH_TO_THE_OTHER(one, other)                                                              \
    case OP_##one:                                                                                 \
        return OP_##other;                                                                         \
    case OP_##other:                                                                               \
        return OP_##one;

Opcode opcode_opposite(Opcode op) {
    switch (op) {
#define OPPOSITES EACH_TO_THE_OTHER
#include "core/bytecode/opcodes.def"
    default:
        return op;
    }
}

Opcode opcode_mirrored(Opcode op) {
    switch (op) {
#define MIRRORS EACH_TO_THE_OTHER
#include "core/bytecode/opcodes.def"
    default:
        return op;
    }
}

bool opcode_fuse(Opcode maker, Opcode test, Opcode *both) {
    static const Opcode rows[][3] = {
#define FUSED(first, second, fused) {OP_##first, OP_##second, OP_##fused},
#include "core/bytecode/opcodes.def"
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (rows[i][0] == maker && rows[i][1] == test) {
            *both = rows[i][2];
            return true;
        }
    }
    return false;
}
