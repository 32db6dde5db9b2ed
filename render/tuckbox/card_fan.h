/* A few of a deck's own cards, pictured on its box as a hand holds them. */
#ifndef RENDER_TUCKBOX_CARD_FAN_H
#define RENDER_TUCKBOX_CARD_FAN_H

#include "render/renderer/renderer.h"

enum { MOST_FANNED_CARDS = 3 };

typedef struct CardFan {
    const Face *faces[MOST_FANNED_CARDS];
    size_t count;
} CardFan;

/* Fronts from all over the list; or for SIDE_BACK one back, if the deck has any, and else one
 * front. False after reporting errors. */
bool card_fan_choose(Renderer *renderer, const PrintList *list, Side side, Arena *arena,
                     CardFan *fan);

/* As large as fits the window, with one unit to a millimetre. */
void card_fan_draw(cairo_t *cairo, const CardFan *fan, Box window);

#endif
