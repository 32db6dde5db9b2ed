/* The faults that printing finds. */
#ifndef RENDER_BASE_CODES_H
#define RENDER_BASE_CODES_H

#include "core/base/diagnostics.h"

#define CODE CODE_DECLARE
#include "render/base/codes.def"
#undef CODE

extern const Code *const render_codes[];

#endif
