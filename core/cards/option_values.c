#include "core/cards/option_values.h"

#include <inttypes.h>

enum { MOST_LISTED = 50 };

DatumKind option_kind(const Option *option) {
    for (int players = 1; players <= MAX_PLAYERS; players++)
        if (option->defaults[players].kind != DATUM_NONE)
            return option->defaults[players].kind;
    return DATUM_NONE;
}

static bool has_none(const Option *option) {
    for (int players = 1; players <= MAX_PLAYERS; players++)
        if (option->defaults[players].kind == DATUM_NONE)
            return true;
    return false;
}

static const char *refuse_unlisted(Arena *arena, const Option *option, const char *shown) {
    Suggestion nearest = {.typed = shown};
    VECTOR_EACH (allowed, option->one_of)
        suggestion_offer(&nearest, datum_show(arena, *allowed));
    Datum all = {.kind = DATUM_LIST,
                 .count = option->one_of.count < MOST_LISTED ? (uint32_t)option->one_of.count
                                                             : MOST_LISTED,
                 .items = option->one_of.items};
    return arena_printf(
        arena, "`%s` is one of %s, not `%s`%s", option->name, datum_show(arena, all), shown,
        nearest.best ? arena_printf(arena, "; did you mean `%s`?", nearest.best) : "");
}

const char *option_refusal(Arena *arena, const Option *option, Datum value) {
    static const char *const wording[] = {[DATUM_BOOL] = "`true` or `false`",
                                          [DATUM_NUMBER] = "a whole number",
                                          [DATUM_TEXT] = "text"};
    const char *shown = datum_show(arena, value);
    DatumKind kind = option_kind(option);
    if (option->one_of.count)
        return data_find(&option->one_of, value) == NOT_FOUND
                   ? refuse_unlisted(arena, option, shown)
                   : NULL;
    if (value.kind == DATUM_NONE && (has_none(option) || (!option->ranged && kind != DATUM_BOOL)))
        return NULL;
    if (option->ranged &&
        (value.kind != DATUM_NUMBER || value.number < option->low || value.number > option->high))
        return arena_printf(
            arena, "`%s` is a whole number in the range %" PRId64 "..%" PRId64 ", not `%s`",
            option->name, option->low, option->high, shown);
    if (kind != DATUM_NONE && value.kind != kind)
        return arena_printf(arena, "`%s` is %s, not `%s`", option->name, wording[kind], shown);
    return NULL;
}
