/* The diagnostic codes of core/base. */
#ifndef CORE_BASE_CODES_H
#define CORE_BASE_CODES_H

#include "core/base/diagnostics.h"

#define CODE CODE_DECLARE
#include "core/base/codes.def"
#undef CODE

extern const Code *const base_codes[];

#endif
