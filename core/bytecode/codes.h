/* The diagnostic codes of the rules language. */
#ifndef CORE_BYTECODE_CODES_H
#define CORE_BYTECODE_CODES_H

#include "core/base/diagnostics.h"

#define CODE CODE_DECLARE
#include "core/bytecode/codes.def"
#undef CODE

/* Ends with NULL. */
extern const Code *const lang_codes[];

#endif
