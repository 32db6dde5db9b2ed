/* The opcodes, and what opcodes.def says of each. */
#ifndef CORE_BYTECODE_OPCODES_H
#define CORE_BYTECODE_OPCODES_H

#include <stdbool.h>

typedef enum Opcode {
#define OPCODE(name, operands, flow) OP_##name,
#include "core/bytecode/opcodes.def"
} Opcode;

/* Where the machine goes after an instruction. */
typedef enum OpcodeFlow {
    FLOW_NEXT,
    FLOW_BRANCH, /* to the next instruction or to its target */
    FLOW_JUMP,
    FLOW_CALL,
    FLOW_RETURN,
    FLOW_STOP, /* back to the host, or to a place that the host's tables give */
} OpcodeFlow;

const char *opcode_name(Opcode op);
const char *opcode_operands(Opcode op);
OpcodeFlow opcode_flow(Opcode op);
bool opcode_has_target(Opcode op);
/* Whether the instruction after it can be reached from it. */
bool opcode_runs_on(Opcode op);

/* The branch that is taken exactly when this one is not; the opcode itself if there is none. */
Opcode opcode_opposite(Opcode op);
/* For a comparison of two registers: the same test with its operands exchanged. */
Opcode opcode_mirrored(Opcode op);
/* False if no one instruction does the work of both. */
bool opcode_fuse(Opcode maker, Opcode test, Opcode *both);

#endif
