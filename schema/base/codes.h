/* The diagnostic codes of loading, listed in codes.def. */
#ifndef SCHEMA_BASE_CODES_H
#define SCHEMA_BASE_CODES_H

#include "core/base/diagnostics.h"

#define CODE CODE_DECLARE
#include "schema/base/codes.def"
#undef CODE

extern const Code *const schema_codes[];

#endif
