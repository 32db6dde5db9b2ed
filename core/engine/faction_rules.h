/* Holds each faction's list to the variant's `faction_rules`. */
#ifndef CORE_ENGINE_FACTION_RULES_H
#define CORE_ENGINE_FACTION_RULES_H

#include "core/cards/variant.h"

/* For the fewest players and the options' defaults. The variant's rules must compile. */
void faction_rules_check(const Variant *variant, Diagnostics *diagnostics);

#endif
