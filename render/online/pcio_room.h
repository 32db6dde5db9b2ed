/* The `widgets.json` of a room for PlayingCards.io: a hand, and each pile in a holder. The format
 * has no published description; this is its oldest form, which has no version and which the
 * readers of later ones still take. */
#ifndef RENDER_ONLINE_PCIO_ROOM_H
#define RENDER_ONLINE_PCIO_ROOM_H

#include "render/online/piles.h"

/* Where in the ZIP file a card's pictures are, by side. */
typedef struct PcioPictures {
    const char *paths[2];
} PcioPictures;

/* Lays the piles out. `pictures` has an entry for each item of each pile, in order. The caller
 * frees the text. */
GString *pcio_room(Arena *arena, Piles *piles, const PcioPictures *pictures);

#endif
