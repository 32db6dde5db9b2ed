#include "tools/check/codes.h"

#define CODE CODE_DEFINE
#include "tools/check/codes.def"
#undef CODE

const Code *const check_codes[] = {
#define CODE CODE_ADDRESS
#include "tools/check/codes.def" // NOLINT(readability-duplicate-include)
#undef CODE
    NULL};
