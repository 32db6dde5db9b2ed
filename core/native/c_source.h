/* A program as C: the body of each instruction, with its operands as constants. All that is written
 * is the engine's own text and numbers, so no word of a designer's file can reach a compiler. */
#ifndef CORE_NATIVE_C_SOURCE_H
#define CORE_NATIVE_C_SOURCE_H

#include "core/bytecode/program.h"

/* The source defines a function of this name that does what `machine_interpret` does. */
#define NATIVE_ENTRY "native_run"
/* It calls each function of imports.def through a pointer, whose name starts with this. */
#define NATIVE_IMPORT_PREFIX "import_"

const char *native_c_source(Arena *arena, const Program *program);

/* core/engine/vm/execution.h with all that it includes, as one text, which the build makes. */
extern const char native_prelude[];

#endif
