#include "core/balance/codes.h"

#define CODE CODE_DEFINE
#include "core/balance/codes.def"
#undef CODE

const Code *const balance_codes[] = {
#define CODE CODE_ADDRESS
#include "core/balance/codes.def"
#undef CODE
    NULL,
};
