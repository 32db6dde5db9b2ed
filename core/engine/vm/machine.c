/* The interpreter. Each instruction ends in its own jump to the next, which processors predict far
 * better than one shared switch. */
#include "core/engine/vm/execution.h"

#define RUN(next)                                                                                  \
    do {                                                                                           \
        in = (next);                                                                               \
        goto *routines[in->op];                                                                    \
    } while (0)

#define HERE (in - code)
#define A registers[in->a]
#define B registers[in->b]
#define C registers[in->c]
#define D registers[in->d]
#define K in->k
#define F in->table
#define COST in->cost
#define JUMP() RUN(code + in->to)
#define RESUME_AT(place) RUN(code + (place))
#define STOP_AT(label) goto label
#undef THIS_INSTRUCTION
#define THIS_INSTRUCTION in

bool machine_interpret(Machine *machine, uint32_t at) {
    static const void *const ROUTINES[] = {
#define OPCODE(name, operands, flow) &&do_##name,
#include "core/bytecode/opcodes.def"

    };
    static const void *const TRACING[] = {[0 ... COUNT_OF(ROUTINES) - 1] = &&trace};
    EXECUTION_BEGIN;
    const void *const *const routines = runner->hooks.trace ? TRACING : ROUTINES;
    const Instruction *const code = machine->bytecode->code.items, *in;
    const int64_t *const constants = machine->bytecode->constants.items;
    const Zones zones = zones_of(game);
    RUN(code + at);

#define INSTRUCTION(name, ...) do_##name : {__VA_ARGS__} RUN(in + 1);
#include "core/engine/vm/instructions.def"

trace:
    runner->hooks.trace(runner->hooks.context, game, (size_t)HERE);
    goto *ROUTINES[in->op];
    EXECUTION_END(HERE);
}
