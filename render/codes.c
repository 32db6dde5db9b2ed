#include "render/codes.h"

#define CODE CODE_DEFINE
#include "render/codes.def"
#undef CODE

const Code *const render_codes[] = {
#define CODE CODE_ADDRESS
#include "render/codes.def" // NOLINT(readability-duplicate-include)
#undef CODE
    NULL,
};
