/* One of the variants, or settings of one, that a comparison plays on the same deals. */
#ifndef CORE_BALANCE_PAIRED_ARM_H
#define CORE_BALANCE_PAIRED_ARM_H

#include "core/sim/run.h"

enum { MAX_ARMS = 16 };

typedef struct Arm {
    const char *label, *path;
    const Variant *variant;
    RunOptions options; /* these differ between arms only in their settings */
} Arm;

#endif
