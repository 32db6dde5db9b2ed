/* From a variant's text to a program for the engine: parse, infer types, emit instructions. The
 * player count and the options are folded in, so each combination is compiled on its own. */
#ifndef CORE_LANG_COMPILE_H
#define CORE_LANG_COMPILE_H

#include "core/base/diagnostics.h"
#include "core/bytecode/program.h"

typedef struct Setup {
    int players;
    Settings settings;
    const Scenario *test; /* run this in place of `play` */
    bool lint;            /* also warn of what is never used */
    bool faction_rules;   /* also compile those, which no game needs */
    bool audit;           /* watch for hidden cards kept in variables: see Hooks.leak */
    bool plain;           /* no optimisation, to check the optimiser against */
} Setup;

/* The program's own `variant` has the deck for this setup. NULL after reporting errors. */
const Program *program_compile(Arena *arena, const Variant *variant, const Setup *setup,
                               Diagnostics *diagnostics);

#endif
