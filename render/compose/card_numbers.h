/* `number` and `total`, for a layout's formulas. */
#ifndef RENDER_COMPOSE_CARD_NUMBERS_H
#define RENDER_COMPOSE_CARD_NUMBERS_H

#include "render/scope/composer_state.h"

/* Before any of the composer's formulas is parsed. */
void card_numbers_offer(Composer *composer, const Project *project);

#endif
