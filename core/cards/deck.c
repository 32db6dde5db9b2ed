#include "core/cards/deck.h"

#include <ctype.h>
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

const Faction *deck_find_faction(const Deck *deck, const char *name) {
    VECTOR_EACH (faction, deck->factions)
        if (strcmp(faction->name, name) == 0)
            return faction;
    return NULL;
}

uint32_t *deck_copies_listed(Arena *arena, const Deck *deck, const Faction *faction) {
    uint32_t *copies = ARENA_ARRAY(arena, uint32_t, deck->cards.count);
    VECTOR_EACH (each, deck->factions)
        if (!faction || each == faction)
            VECTOR_EACH (line, each->cards)
                copies[line->card] += line->count;
    return copies;
}

bool *deck_cards_in_play(Arena *arena, const Deck *deck) {
    const uint32_t *listed = deck_copies_listed(arena, deck, NULL);
    bool *in_play = ARENA_ARRAY(arena, bool, deck->cards.count);
    for (size_t i = 0; i < deck->cards.count; i++)
        in_play[i] = listed[i] || deck_copies_in_play(deck, &deck->cards.items[i]);
    return in_play;
}

bool deck_back_shows(const Deck *deck, const Card *card, size_t field) {
    const Field *joined = &deck->fields.items[field];
    if (!joined->on_back || joined->built_in || deck->decks.count < 2)
        return joined->on_back;
    const Deck *own = deck->decks.items[card->deck].own;
    size_t index = deck_find_field(own, joined->name);
    return index != NOT_FOUND && own->fields.items[index].on_back;
}

const char *deck_card_name(const Deck *deck, const Card *card) {
    size_t name = deck_find_field(deck, "name");
    bool named =
        name != NOT_FOUND && card->values[name].kind == DATUM_TEXT && *card->values[name].text;
    return named ? card->values[name].text : card->id;
}

static const char *look_of(const Deck *deck, const Card *card, const Field *field, Datum value) {
    size_t index = field && card && card->looks ? deck_find_field(deck, field->name) : NOT_FOUND;
    if (index == NOT_FOUND || !datum_equal(card->values[index], value))
        return NULL;
    VECTOR_EACH (label, field->labels)
        if (datum_equal(label->value, value))
            return NULL;
    return card->looks[index];
}

void card_write_value(Buffer *out, const Deck *deck, const Card *card, const Field *field,
                      Datum value, const char *before, const char *after) {
    const char *look = look_of(deck, card, field, value);
    if (!look) {
        datum_format(out, value, &(DatumStyle){.labels = field_labels(field), .none = ""});
        return;
    }
    size_t start = strcspn(look, "0123456789 "), end = strlen(look), written = strlen(before);
    while (written > 0 && strchr(" *", before[written - 1]))
        written--;
    if (start == end || start > written || strncmp(before + written - start, look, start) != 0 ||
        *look == '-')
        start = 0;
    while (end > start && !isdigit((unsigned char)look[end - 1]))
        end--;
    const char *unit = look + end + strspn(look + end, " ");
    if (end == start || strncmp(after + strspn(after, " *"), unit, strlen(unit)) != 0)
        end = strlen(look);
    buffer_append(out, look + start, end - start);
}
