#include "render/base/codes.h"

#define CODE CODE_DEFINE
#include "render/base/codes.def"
#undef CODE

const Code *const render_codes[] = {
#define CODE CODE_ADDRESS
#include "render/base/codes.def" // NOLINT(readability-duplicate-include)
#undef CODE
    NULL,
};
