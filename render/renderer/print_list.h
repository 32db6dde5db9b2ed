/* The cards that a run prints. */
#ifndef RENDER_RENDERER_PRINT_LIST_H
#define RENDER_RENDERER_PRINT_LIST_H

#include "core/cards/deck.h"

typedef struct PrintItem {
    const Card *card;
    uint32_t copies;
} PrintItem;

typedef VECTOR(PrintItem) PrintList;

/* Every card that has a count, with all its copies. */
PrintList print_list_of(Arena *arena, const Deck *deck);

size_t print_list_copies(const PrintList *list);

#endif
