/* What can go wrong in a run of games, and with the limits in `expect`. */
#ifndef CORE_SIM_CODES_H
#define CORE_SIM_CODES_H

#include "core/base/diagnostics.h"

#define CODE CODE_DECLARE
#include "core/sim/codes.def"
#undef CODE

extern const Code *const sim_codes[];

#endif
