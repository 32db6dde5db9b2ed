/* Which of a deck's icons are signs, that its texts may hold without colons. */
#ifndef RENDER_TEXT_DECK_ICONS_H
#define RENDER_TEXT_DECK_ICONS_H

#include "core/cards/deck.h"
#include "core/cards/icon_keys.h"
#include "schema/layout/layout.h"

const IconKeys *icon_keys_of(Arena *arena, const Layout *layout, const Deck *deck);

#endif
