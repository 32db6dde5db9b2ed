#include "core/expect/factors.h"

#include "core/sim/plan.h"

#include <string.h>

Knob knob_for_option(const Variant *variant, const Option *option) {
    Knob knob = {.name = option->name,
                 .present = option->defaults[next_player_count(variant->player_counts, 0)]};
    EACH_PLAYER_COUNT(players, variant->player_counts)
    knob.present_varies |= !datum_equal(option->defaults[players], knob.present);
    return knob;
}

Knob knob_for_card(const Card *card) {
    return (Knob){.name = card->id, .is_card = true, .present = datum_number(card->count)};
}

bool knob_span(Knob *knob, int64_t low, int64_t high) {
    if (high < low || (uint64_t)high - (uint64_t)low >= MAX_NOTCHES)
        return false;
    knob->low = low;
    knob->notches = high - low + 1;
    return true;
}

bool knob_span_option(Arena *arena, Knob *knob, const Option *option) {
    if (option->ranged)
        return knob_span(knob, option->low, option->high);
    knob->values = option->one_of;
    if (!knob->values.count && knob->present.kind == DATUM_BOOL) {
        VECTOR_PUSH(arena, knob->values, datum_bool(false));
        VECTOR_PUSH(arena, knob->values, datum_bool(true));
    }
    knob->notches = (int64_t)knob->values.count;
    return knob->notches > 0;
}

Datum knob_value(const Knob *knob, int64_t notch) {
    if (notch == UNTURNED)
        return knob->present;
    return knob->values.count ? knob->values.items[notch] : datum_number(knob->low + notch);
}

int64_t knob_home(const Knob *knob) {
    if (knob->present_varies)
        return UNTURNED;
    if (knob->values.count) {
        size_t found = data_find(&knob->values, knob->present);
        return found == NOT_FOUND ? UNTURNED : (int64_t)found;
    }
    bool within = knob->present.kind == DATUM_NUMBER && knob->present.number >= knob->low &&
                  knob->present.number <= knob->low + (knob->notches - 1);
    return within ? knob->present.number - knob->low : UNTURNED;
}

static void turn(Variant *variant, Deck *deck, const Knob *knob, Datum value) {
    if (knob->is_card) {
        VECTOR_EACH (card, deck->cards)
            if (strcmp(card->id, knob->name) == 0)
                card->count = (uint32_t)value.number;
        return;
    }
    VECTOR_EACH (option, variant->options)
        if (strcmp(option->name, knob->name) == 0)
            for (size_t players = 0; players < COUNT_OF(option->defaults); players++)
                option->defaults[players] = value;
}

const Variant *knobs_apply(Arena *arena, const Variant *variant, const Knobs *knobs,
                           const Dials *dials) {
    Variant *copy = arena_copy(arena, variant, sizeof *variant);
    Deck *deck = arena_copy(arena, variant->deck, sizeof *deck);
    copy->deck = deck;
    copy->options.items =
        arena_copy(arena, copy->options.items, copy->options.count * sizeof(Option));
    deck->cards.items = arena_copy(arena, deck->cards.items, deck->cards.count * sizeof(Card));
    for (size_t i = 0; i < knobs->count; i++)
        if (dials->notches[i] != UNTURNED)
            turn(copy, deck, &knobs->items[i], knob_value(&knobs->items[i], dials->notches[i]));
    return copy;
}
