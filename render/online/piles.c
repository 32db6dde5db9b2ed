#include "render/online/piles.h"

#include <math.h>

static const char *pile_name(Arena *arena, const PrintedPart *printed, const PrintItem *first) {
    const Deck *deck = renderer_deck(printed->renderer);
    const char *name = printed->part->is_piece ? deck_card_name(deck, first->card) : deck->name;
    return first->faction ? arena_printf(arena, "%s: %s", name, first->faction->name) : name;
}

Piles piles_of(Arena *arena, const PrintRun *run) {
    Piles piles = {0};
    VECTOR_EACH (printed, run->parts) {
        Size size = renderer_card_size(printed->renderer);
        VECTOR_EACH (item, printed->list) {
            if (item == printed->list.items || printed->part->is_piece ||
                item->faction != item[-1].faction)
                VECTOR_PUSH(arena, piles,
                            (Pile){.printed = printed,
                                   .list = {.items = item},
                                   .name = pile_name(arena, printed, item),
                                   .place = {0, 0, size.width, size.height}});
            piles.items[piles.count - 1].list.count++;
        }
    }
    return piles;
}

Size piles_lay_out(Piles *piles, double width, Size gap) {
    Size all = {0, 0};
    Point next = {0, 0};
    VECTOR_EACH (pile, *piles) {
        Box *place = &pile->place;
        if (next.x > 0 && next.x + place->width > width)
            next = (Point){0, all.height + gap.height};
        place->x = next.x;
        place->y = next.y;
        all = (Size){fmax(all.width, next.x + place->width),
                     fmax(all.height, next.y + place->height)};
        next.x += place->width + gap.width;
    }
    return all;
}

bool pile_has_backs(const Pile *pile) {
    return !pile->printed->part->is_piece || renderer_has_backs(pile->printed->renderer);
}

void pile_drop_pixels(const Piles *piles, const Pile *pile) {
    if (pile + 1 == piles->items + piles->count || pile[1].printed != pile->printed)
        renderer_drop_pixels(pile->printed->renderer);
}
