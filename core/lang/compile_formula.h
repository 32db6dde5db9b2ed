/* Compiles a formula over one card, for core/engine/formula.h. */
#ifndef CORE_LANG_COMPILE_FORMULA_H
#define CORE_LANG_COMPILE_FORMULA_H

#include "core/lang/types/routine.h"

/* The program reads its parameters and inputs from their variables' registers. It leaves its value
 * in the result register or, for a template, its holes where the first template says. The caller
 * owns the bytecode, and may add constants to it. A `plain` template is not read by people, and so
 * has no use for labels. NULL after reporting errors. */
const Program *formula_compile(Symbols *symbols, const Routine *routine, bool plain,
                               Bytecode **bytecode);

#endif
