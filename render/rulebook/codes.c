#include "render/rulebook/codes.h"

#define CODE CODE_DEFINE
#include "render/rulebook/codes.def"
#undef CODE

const Code *const rulebook_codes[] = {
#define CODE CODE_ADDRESS
#include "render/rulebook/codes.def" // NOLINT(readability-duplicate-include)
#undef CODE
    NULL};
