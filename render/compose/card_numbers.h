/* `number` and `total`, for a layout's "12/60". Each deck or piece counts its own different cards,
 * in its own order, so no choice of what to print changes them. A card that has no copies, by its
 * count or in a faction's list, is left out and has the number 0. */
#ifndef RENDER_COMPOSE_CARD_NUMBERS_H
#define RENDER_COMPOSE_CARD_NUMBERS_H

#include "render/scope/composer_state.h"

/* Before any of the composer's formulas is parsed. `project` is the part's own. */
void card_numbers_offer(Composer *composer, const Project *project);

#endif
