/* What can go wrong with a rulebook. */
#ifndef RENDER_RULEBOOK_CODES_H
#define RENDER_RULEBOOK_CODES_H

#include "core/base/diagnostics.h"

#define CODE CODE_DECLARE
#include "render/rulebook/codes.def"
#undef CODE

extern const Code *const rulebook_codes[];

#endif
