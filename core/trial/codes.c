#include "core/trial/codes.h"

#define CODE CODE_DEFINE
#include "core/trial/codes.def"
#undef CODE

const Code *const trial_codes[] = {
#define CODE CODE_ADDRESS
#include "core/trial/codes.def" // NOLINT(readability-duplicate-include)
#undef CODE
    NULL};
