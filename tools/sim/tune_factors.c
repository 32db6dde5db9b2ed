#include "tools/sim/tune_factors.h"

#include "core/bytecode/program.h"
#include "schema/project.h"

#include <glib.h>
#include <string.h>

/* A card that is named without counts goes from none to this many more than twice its own. */
enum { EXTRA_COPIES = 2 };

const Flag factor_flags[] = {
    {"vary", 0, "NAME[=VALUES]",
     "An option or a card's ID.FIELD to vary, over `4..8`, `a,b,c` or else all that it allows; may "
     "be repeated "
     "(default: every option with a range, a list or a truth value)"},
    {"cards", 0, "ID[=COUNTS]",
     "A card whose count to vary, over `0..4` or `1,3`; may be repeated"},
    {0},
};

/* These give NULL, or what is wrong. */

static const char *read_value(Arena *arena, const Variant *variant, const Factor *factor,
                              const char *text, Datum *value) {
    Setting setting = {0};
    guint64 count = 0;
    const char *problem = NULL;
    if (!factor->is_count)
        problem = setting_parse(arena, variant, arena_printf(arena, "%s=%s", factor->name, text),
                                &setting);
    else if (!g_ascii_string_to_unsigned(text, 10, 0, MAX_GAME_CARDS, &count, NULL))
        problem = arena_printf(arena, "a count is a whole number from 0 to %d", MAX_GAME_CARDS);
    *value = factor->is_count ? datum_number((int64_t)count) : setting.value;
    return problem;
}

static const char *read_range(Arena *arena, const Variant *variant, const char *text,
                              const char *dots, Factor *factor) {
    Datum low, high;
    const char *problem =
        read_value(arena, variant, factor, arena_strndup(arena, text, (size_t)(dots - text)), &low);
    if (problem || (problem = read_value(arena, variant, factor, dots + 2, &high)))
        return problem;
    if (low.kind != DATUM_NUMBER || high.kind != DATUM_NUMBER ||
        !factor_span(factor, low.number, high.number))
        return "a range goes from a lower number to a higher, at most a billion apart";
    return NULL;
}

static const char *read_values(Arena *arena, const Variant *variant, const char *text,
                               Factor *factor) {
    const char *dots = strstr(text, "..");
    if (dots)
        return read_range(arena, variant, text, dots, factor);
    do {
        size_t length = strcspn(text, ",");
        Datum value;
        const char *problem =
            read_value(arena, variant, factor, arena_strndup(arena, text, length), &value);
        if (problem)
            return problem;
        VECTOR_PUSH(arena, factor->values, value);
        text += length;
    } while (*text++);
    factor->levels = (int64_t)factor->values.count;
    return NULL;
}

static const char *not_found(Arena *arena, const char *what, const Suggestion *nearest) {
    if (nearest->best)
        return arena_printf(arena, "there is no such %s; did you mean `%s`?", what, nearest->best);
    return arena_printf(arena, "there is no such %s", what);
}

/* A range over an option or a field that lists its values takes only those. */
static void keep_listed(Arena *arena, Factor *factor, const Data *listed) {
    if (factor->values.count || !listed->count)
        return;
    VECTOR_EACH (value, *listed)
        if (value->kind == DATUM_NUMBER && value->number >= factor->low &&
            value->number <= factor->low + (factor->levels - 1))
            VECTOR_PUSH(arena, factor->values, *value);
    factor->levels = (int64_t)factor->values.count;
}

static const char *read_option(Arena *arena, const Variant *variant, const char *name,
                               const char *values, Factor *factor) {
    Suggestion nearest = {.typed = name};
    VECTOR_EACH (option, variant->options) {
        suggestion_offer(&nearest, option->name);
        if (strcmp(option->name, name) != 0)
            continue;
        *factor = factor_for_option(variant, option);
        if (!values)
            return factor_span_option(arena, factor, option)
                       ? NULL
                       : arena_printf(arena, "say which values to try, as in %s=1..9", name);
        const char *problem = read_values(arena, variant, values, factor);
        keep_listed(arena, factor, &option->one_of);
        return problem;
    }
    return not_found(arena, "option", &nearest);
}

/* Whether these are all the numbers of a range, which is searched faster than a list. */
static bool is_unbroken(const Data *values) {
    for (size_t i = 1; i < values->count; i++)
        if (values->items[i].kind != DATUM_NUMBER ||
            values->items[i].number - 1 != values->items[i - 1].number)
            return false;
    return true;
}

static const char *read_field(Arena *arena, const Variant *variant, const Card *card,
                              const char *name, const char *values, Factor *factor) {
    const Deck *deck = variant->deck;
    size_t index = deck_find_field(deck, name);
    if (index == NOT_FOUND) {
        Suggestion nearest = {.typed = name};
        suggestion_offer(&nearest, "count");
        VECTOR_EACH (field, deck->fields)
            suggestion_offer(&nearest, field->name);
        return not_found(arena, "field", &nearest);
    }
    const Field *field = &deck->fields.items[index];
    Option allowed = {.one_of = field->closed && field->shape == FIELD_SINGLE ? field->values
                                                                              : (Data){0}};
    *factor = factor_for_field(arena, deck, card, index);
    if (!values)
        return factor_span_option(arena, factor, &allowed)
                   ? NULL
                   : arena_printf(arena, "say which values to try, as in %s=1..9", factor->name);
    const char *problem = read_values(arena, variant, values, factor);
    if (!problem && !is_unbroken(&allowed.one_of))
        keep_listed(arena, factor, &allowed.one_of);
    return problem;
}

static const char *read_card(Arena *arena, const Variant *variant, const char *id,
                             const char *field, const char *values, Factor *factor) {
    Suggestion nearest = {.typed = id};
    VECTOR_EACH (card, variant->deck->cards) {
        suggestion_offer(&nearest, card->id);
        if (strcmp(card->id, id) != 0)
            continue;
        if (strcmp(field, "count") != 0)
            return read_field(arena, variant, card, field, values, factor);
        if (deck_card_is_in_catalogue(variant->deck, card))
            return "factions draw on this card's deck, so its count puts nothing in play; vary one "
                   "of its fields with --vary ID.FIELD=1..9, or change the lists by hand";
        *factor = factor_for_count(card);
        if (values)
            return read_values(arena, variant, values, factor);
        factor_span(factor, 0, 2 * (int64_t)card->count + EXTRA_COPIES);
        return NULL;
    }
    return not_found(arena, "card id", &nearest);
}

static bool read_flag(const Arguments *arguments, const Variant *variant, const char *flag,
                      Factors *factors) {
    Arena *arena = arguments_arena(arguments);
    for (size_t i = 0; i < arguments_count(arguments, flag); i++) {
        const char *text = arguments_value_at(arguments, flag, i), *equals = strchr(text, '=');
        const char *name = arena_strndup(arena, text, strcspn(text, "="));
        Factor factor = {.name = name};
        const char *values = equals ? equals + 1 : NULL, *id = name, *field = "count";
        const char *problem =
            strcmp(flag, "cards") == 0 || setting_names_card(arena, name, &id, &field)
                ? read_card(arena, variant, id, field, values, &factor)
                : read_option(arena, variant, name, values, &factor);
        VECTOR_EACH (earlier, *factors)
            if (!problem && earlier->is_count == factor.is_count &&
                strcmp(earlier->name, factor.name) == 0)
                problem = "it is named twice";
        if (problem) {
            arguments_refuse(arguments, "--%s %s: %s", flag, text, problem);
            return false;
        }
        VECTOR_PUSH(arena, *factors, factor);
    }
    return true;
}

bool tune_factors_read(const Arguments *arguments, const Variant *variant, Factors *factors) {
    Arena *arena = arguments_arena(arguments);
    if (!read_flag(arguments, variant, "vary", factors) ||
        !read_flag(arguments, variant, "cards", factors))
        return false;
    bool named = factors->count > 0;
    VECTOR_EACH (option, variant->options) {
        Factor factor = factor_for_option(variant, option);
        if (!named && factor_span_option(arena, &factor, option))
            VECTOR_PUSH(arena, *factors, factor);
    }
    if (factors->count > MAX_FACTORS)
        arguments_refuse(arguments, "at most %d things can be varied; name them with --vary",
                         MAX_FACTORS);
    else if (!factors->count)
        arguments_refuse(arguments, "there is nothing to vary: give an option a `range`, or use "
                                    "--vary NAME=1..9 or --cards ID=0..4");
    return factors->count && factors->count <= MAX_FACTORS;
}
