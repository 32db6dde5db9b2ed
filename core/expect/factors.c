#include "core/expect/factors.h"

#include "core/sim/plan.h"

Factor factor_for_option(const Variant *variant, const Option *option) {
    Factor factor = {.name = option->name,
                     .present = option->defaults[next_player_count(variant->player_counts, 0)]};
    EACH_PLAYER_COUNT(players, variant->player_counts)
    factor.present_varies |= !datum_equal(option->defaults[players], factor.present);
    return factor;
}

Factor factor_for_count(const Card *card) {
    return (Factor){.name = card->id, .is_count = true, .present = datum_number(card->count)};
}

Factor factor_for_field(Arena *arena, const Deck *deck, const Card *card, size_t field) {
    Datum value = card->values[field];
    return (Factor){.name = arena_printf(arena, "%s.%s", card->id, deck->fields.items[field].name),
                    .present =
                        datum_has_items(value) ? datum_text(datum_show(arena, value)) : value};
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

Settings factors_settings(Arena *arena, const Factors *factors, const Levels *choice) {
    Settings settings = {0};
    for (size_t i = 0; i < factors->count; i++) {
        const Factor *factor = &factors->items[i];
        if (choice->levels[i] != UNCHANGED)
            VECTOR_PUSH(arena, settings,
                        (Setting){factor->is_count ? arena_printf(arena, "%s.count", factor->name)
                                                   : factor->name,
                                  factor_value(factor, choice->levels[i])});
    }
    return settings;
}

const Variant *factors_apply(Arena *arena, const Variant *variant, const Factors *factors,
                             const Levels *choice, Diagnostics *diagnostics) {
    Settings settings = factors_settings(arena, factors, choice);
    Variant *copy = arena_copy(arena, variant, sizeof *variant);
    copy->options.items =
        arena_copy(arena, copy->options.items, copy->options.count * sizeof(Option));
    /* As defaults, so that the options of a test or a limit still come first. */
    VECTOR_EACH (option, copy->options) {
        const Setting *setting = settings_find(&settings, option->name);
        for (size_t players = 0; setting && players < COUNT_OF(option->defaults); players++)
            option->defaults[players] = setting->value;
    }
    return variant_for(arena, copy, copy->min_players, &settings, diagnostics);
}
