#include "core/base/codes.h"

#define CODE CODE_DEFINE
#include "core/base/codes.def"
#undef CODE

const Code *const base_codes[] = {
#define CODE CODE_ADDRESS
#include "core/base/codes.def" // NOLINT(readability-duplicate-include)
#undef CODE
    NULL};
