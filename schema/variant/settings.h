/* An option's value for one run, as people give it. */
#ifndef SCHEMA_VARIANT_SETTINGS_H
#define SCHEMA_VARIANT_SETTINGS_H

#include "core/cards/variant.h"

/* Reads `name=value`, as given to `--set`, and checks it against the variant's options. Gives
 * NULL, or what is wrong and how to mend it. */
const char *setting_parse(Arena *arena, const Variant *variant, const char *text, Setting *setting);

/* NULL if the option may have this value, or else why not. */
const char *option_refusal(Arena *arena, const Option *option, Datum value);

#endif
