/* The values that an option may be given: by a file, by `--set`, or at a table. */
#ifndef CORE_CARDS_OPTION_VALUES_H
#define CORE_CARDS_OPTION_VALUES_H

#include "core/cards/variant.h"

/* The kind of the option's defaults; none if they are all none. */
DatumKind option_kind(const Option *option);

/* NULL if the option may have this value, or else why not. */
const char *option_refusal(Arena *arena, const Option *option, Datum value);

#endif
