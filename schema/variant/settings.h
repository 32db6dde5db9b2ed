/* An option's value, or one card's, for one run, as people give it. */
#ifndef SCHEMA_VARIANT_SETTINGS_H
#define SCHEMA_VARIANT_SETTINGS_H

#include "core/cards/variant.h"

/* Reads `name=value` or `ID.FIELD=value`, as given to `--set`, and checks it against the variant's
 * options or its deck. Gives NULL, or what is wrong and how to mend it. */
const char *setting_parse(Arena *arena, const Variant *variant, const char *text, Setting *setting);

/* The same for a deck that is loaded alone, and so has no options. */
const char *setting_parse_for_deck(Arena *arena, const DeckSource *source, const char *text,
                                   Setting *setting);

#endif
