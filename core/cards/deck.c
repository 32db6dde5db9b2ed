#include "core/cards/deck.h"

#include <string.h>

size_t deck_find_field(const Deck *deck, const char *name) {
    for (size_t i = 0; i < deck->fields.count; i++)
        if (strcmp(deck->fields.items[i].name, name) == 0)
            return i;
    return NOT_FOUND;
}

size_t deck_size(const Deck *deck) {
    size_t size = 0;
    VECTOR_EACH (card, deck->cards)
        size += card->count;
    return size;
}

const char *deck_card_name(const Deck *deck, const Card *card) {
    size_t name = deck_find_field(deck, "name");
    bool named =
        name != NOT_FOUND && card->values[name].kind == DATUM_TEXT && *card->values[name].text;
    return named ? card->values[name].text : card->id;
}
