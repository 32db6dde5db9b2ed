#include "core/os/codes.h"

#define CODE CODE_DEFINE
#include "core/os/codes.def"
#undef CODE

const Code *const os_codes[] = {
#define CODE CODE_ADDRESS
#include "core/os/codes.def" // NOLINT(readability-duplicate-include)
#undef CODE
    NULL};
