/* The diagnostic codes of core/base. */
#ifndef CORE_OS_CODES_H
#define CORE_OS_CODES_H

#include "core/base/diagnostics.h"

#define CODE CODE_DECLARE
#include "core/os/codes.def"
#undef CODE

extern const Code *const os_codes[];

#endif
