#include "core/expect/factors.h"

#include "core/sim/plan.h"

#include <string.h>

Factor factor_for_option(const Variant *variant, const Option *option) {
    Factor factor = {.name = option->name,
                     .present = option->defaults[next_player_count(variant->player_counts, 0)]};
    EACH_PLAYER_COUNT(players, variant->player_counts)
    factor.present_varies |= !datum_equal(option->defaults[players], factor.present);
    return factor;
}

Factor factor_for_card(const Card *card) {
    return (Factor){.name = card->id, .is_card = true, .present = datum_number(card->count)};
}

bool factor_span(Factor *factor, int64_t low, int64_t high) {
    if (high < low || (uint64_t)high - (uint64_t)low >= MAX_LEVELS)
        return false;
    factor->low = low;
    factor->levels = high - low + 1;
    return true;
}

bool factor_span_option(Arena *arena, Factor *factor, const Option *option) {
    if (option->ranged)
        return factor_span(factor, option->low, option->high);
    factor->values = option->one_of;
    if (!factor->values.count && factor->present.kind == DATUM_BOOL) {
        VECTOR_PUSH(arena, factor->values, datum_bool(false));
        VECTOR_PUSH(arena, factor->values, datum_bool(true));
    }
    factor->levels = (int64_t)factor->values.count;
    return factor->levels > 0;
}

Datum factor_value(const Factor *factor, int64_t level) {
    if (level == UNCHANGED)
        return factor->present;
    return factor->values.count ? factor->values.items[level] : datum_number(factor->low + level);
}

int64_t factor_present_level(const Factor *factor) {
    if (factor->present_varies)
        return UNCHANGED;
    if (factor->values.count) {
        size_t found = data_find(&factor->values, factor->present);
        return found == NOT_FOUND ? UNCHANGED : (int64_t)found;
    }
    bool within = factor->present.kind == DATUM_NUMBER && factor->present.number >= factor->low &&
                  factor->present.number <= factor->low + (factor->levels - 1);
    return within ? factor->present.number - factor->low : UNCHANGED;
}

static void set_factor(Arena *arena, Variant *variant, Deck *deck, const Factor *factor,
                       Datum value) {
    if (factor->is_card) {
        VECTOR_PUSH(arena, variant->card_counts, (Setting){factor->name, value});
        VECTOR_EACH (card, deck->cards)
            if (strcmp(card->id, factor->name) == 0)
                card->count = (uint32_t)value.number;
        return;
    }
    VECTOR_EACH (option, variant->options)
        if (strcmp(option->name, factor->name) == 0)
            for (size_t players = 0; players < COUNT_OF(option->defaults); players++)
                option->defaults[players] = value;
}

const Variant *factors_apply(Arena *arena, const Variant *variant, const Factors *factors,
                             const Levels *choice) {
    Variant *copy = arena_copy(arena, variant, sizeof *variant);
    Deck *deck = arena_copy(arena, variant->deck, sizeof *deck);
    copy->deck = deck;
    copy->card_counts.capacity = copy->card_counts.count; /* so that adding one copies them */

    copy->options.items =
        arena_copy(arena, copy->options.items, copy->options.count * sizeof(Option));
    deck->cards.items = arena_copy(arena, deck->cards.items, deck->cards.count * sizeof(Card));
    for (size_t i = 0; i < factors->count; i++)
        if (choice->levels[i] != UNCHANGED)
            set_factor(arena, copy, deck, &factors->items[i],
                       factor_value(&factors->items[i], choice->levels[i]));
    return copy;
}
