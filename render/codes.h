/* The faults that printing finds. */
#ifndef RENDER_CODES_H
#define RENDER_CODES_H

#include "core/base/diagnostics.h"

#define CODE CODE_DECLARE
#include "render/codes.def"
#undef CODE

extern const Code *const render_codes[];

#endif
