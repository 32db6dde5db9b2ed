/* Gives a program its cards: their identities, and where each copy begins. This follows typing,
 * which finds out what the rules create. */
#ifndef CORE_LANG_PLACEMENT_H
#define CORE_LANG_PLACEMENT_H

#include "core/lang/types/symbols.h"

/* False after reporting errors. */
bool program_place_cards(Program *program, const Symbols *symbols);

#endif
