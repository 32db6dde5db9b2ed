#include "schema/base/codes.h"

#define CODE CODE_DEFINE
#include "schema/base/codes.def"
#undef CODE

const Code *const schema_codes[] = {
#define CODE CODE_ADDRESS
#include "schema/base/codes.def"
#undef CODE
    NULL,
};
