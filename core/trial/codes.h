/* The diagnostic codes of trial games. */
#ifndef CORE_TRIAL_CODES_H
#define CORE_TRIAL_CODES_H

#include "core/base/diagnostics.h"

#define CODE CODE_DECLARE
#include "core/trial/codes.def"
#undef CODE

extern const Code *const trial_codes[];

#endif
