/* The flags of `replay` that restrict a player, as the experiments of `balance` do. */
#ifndef TOOLS_PLAY_RESTRICTION_FLAGS_H
#define TOOLS_PLAY_RESTRICTION_FLAGS_H

#include "core/session/restriction.h"
#include "tools/cli/request.h"

extern const Flag restriction_flags[];

/* Without those flags, it restricts nobody. False after telling the user that the call is wrong. */
bool restriction_read(const Arguments *arguments, const Plan *plan, Restriction *restriction);

/* Says who may or must do what, if anybody. */
void restriction_print(Arena *arena, const Plan *plan, const Restriction *restriction);

#endif
