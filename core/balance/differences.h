/* What one variant states otherwise than another, in words: for the head of a comparison. */
#ifndef CORE_BALANCE_DIFFERENCES_H
#define CORE_BALANCE_DIFFERENCES_H

#include "core/cards/variant.h"

/* Such as "sets snakes=false; removes the score part red_majority; changes 8 cards"; or "". */
const char *variant_differences(Arena *arena, const Variant *before, const Variant *after,
                                int players);

#endif
