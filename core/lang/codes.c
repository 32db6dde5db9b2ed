#include "core/lang/codes.h"

#define CODE CODE_DEFINE
#include "core/lang/codes.def"
#undef CODE

const Code *const lang_codes[] = {
#define CODE CODE_ADDRESS
#include "core/lang/codes.def" // NOLINT(readability-duplicate-include)
#undef CODE
    NULL};
