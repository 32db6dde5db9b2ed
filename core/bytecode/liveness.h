/* Which registers still matter where a game has stopped to ask: those that some path through the
 * rules reads before it writes them. The others hold leftovers, which may even come from hidden
 * cards, and are no part of the position. */
#ifndef CORE_BYTECODE_LIVENESS_H
#define CORE_BYTECODE_LIVENESS_H

#include "core/bytecode/bytecode.h"

typedef struct Liveness Liveness;
typedef VECTOR(Register) Registers;

/* One subroutine that is under way. */
typedef struct LiveFrame {
    const Registers *registers; /* live in it; `me`, the `state` and banked scores are left out */
    /* If it asks several players at once: that question, whose answers it keeps. Else NULL. */
    const Question *together;
    Register back; /* holds the place to return to, or is NO_CALLER if play never returns */
} LiveFrame;

const Liveness *liveness_new(Arena *arena, const Program *program);

/* The innermost frame of a game that has stopped at this question. */
LiveFrame liveness_at_question(const Liveness *liveness, size_t question);
/* The frame that goes on at this place once its call returns. */
LiveFrame liveness_at_return(const Liveness *liveness, size_t place);

#endif
