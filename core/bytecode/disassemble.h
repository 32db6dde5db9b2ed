/* Instructions as text, for whoever works on the engine. */
#ifndef CORE_BYTECODE_DISASSEMBLE_H
#define CORE_BYTECODE_DISASSEMBLE_H

#include "core/bytecode/program.h"

void program_disassemble(const Program *program, size_t at, Buffer *out);

#endif
