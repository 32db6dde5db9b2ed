#include "core/sim/codes.h"

#define CODE CODE_DEFINE
#include "core/sim/codes.def"
#undef CODE

const Code *const sim_codes[] = {
#define CODE CODE_ADDRESS
#include "core/sim/codes.def"
#undef CODE
    NULL,
};
