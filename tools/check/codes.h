/* The diagnostic codes of `check` itself. */
#ifndef TOOLS_CHECK_CODES_H
#define TOOLS_CHECK_CODES_H

#include "core/base/diagnostics.h"

#define CODE CODE_DECLARE
#include "tools/check/codes.def"
#undef CODE

extern const Code *const check_codes[];

#endif
