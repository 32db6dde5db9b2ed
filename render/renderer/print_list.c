#include "render/renderer/print_list.h"

PrintList print_list_of(Arena *arena, const Deck *deck) {
    PrintList list = {0};
    VECTOR_EACH (card, deck->cards)
        if (card->count > 0)
            VECTOR_PUSH(arena, list, (PrintItem){card, card->count});
    return list;
}

size_t print_list_copies(const PrintList *list) {
    size_t copies = 0;
    VECTOR_EACH (item, *list)
        copies += item->copies;
    return copies;
}
