#include "core/bytecode/codes.h"

#define CODE CODE_DEFINE
#include "core/bytecode/codes.def"
#undef CODE

const Code *const lang_codes[] = {
#define CODE CODE_ADDRESS
#include "core/bytecode/codes.def" // NOLINT(readability-duplicate-include)
#undef CODE
    NULL};
