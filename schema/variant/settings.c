#include "schema/variant/settings.h"

#include "core/cards/option_values.h"
#include "schema/base/scalar.h"
#include "schema/variant/variant_file.h"

#include <glib.h>
#include <string.h>

/* False if there is no `=`. */
static bool split(Arena *arena, const char *text, const char **name, const char **typed) {
    const char *equals = strchr(text, '=');
    if (!equals || !g_utf8_validate(text, -1, NULL))
        return false;
    *name = g_strstrip(arena_strndup(arena, text, (size_t)(equals - text)));
    *typed = g_strstrip(arena_strdup(arena, equals + 1));
    return true;
}

static const char *first_error(Arena *arena, const Diagnostics *found) {
    VECTOR_EACH (item, found->list)
        if ((*item)->severity == SEVERITY_ERROR)
            return arena_printf(arena, "%s%s%s", (*item)->message, (*item)->help ? "; " : "",
                                (*item)->help ? (*item)->help : "");
    return "the deck cannot be made with it";
}

/* What the card now holds, where that is a number, a truth value or none. All else stays as typed,
 * and so does a hole, which may read options. */
static Datum as_held(Arena *arena, const Deck *deck, const char *id, const char *field,
                     const char *typed) {
    size_t index = deck_find_field(deck, field);
    VECTOR_EACH (card, deck->cards) {
        if (strcmp(card->id, id) != 0 || strchr(typed, '{'))
            continue;
        Datum held = index == NOT_FOUND ? datum_number(card->count) : card->values[index];
        if (held.kind != DATUM_TEXT && !datum_has_items(held))
            return held;
    }
    return datum_text(arena_strdup(arena, typed));
}

/* The deck is made with the value, which is thus held to all that a value in a file is. */
static const char *parse_card_setting(Arena *arena, const DeckSource *source,
                                      const Settings *options, const char *name, const char *typed,
                                      Setting *setting) {
    const char *id, *field;
    if (!source || !setting_names_card(arena, name, &id, &field))
        return "this deck cannot be changed";
    *setting = (Setting){name, datum_text(typed)};
    Diagnostics found = {.arena = arena_new()};
    const Deck *deck = source->build(source, found.arena, options, &(Settings){setting, 1, 1},
                                     &(Settings){0}, &found);
    const char *problem = deck ? NULL : first_error(arena, &found);
    if (deck)
        setting->value = as_held(arena, deck, id, field, typed);
    arena_free(found.arena);
    if (!problem && setting->value.kind == DATUM_NUMBER && *typed == '+')
        return arena_printf(arena, "write `%s` to set it, or `{%s + %s}` to add to it", typed + 1,
                            field, typed + 1);
    return problem;
}

static const char *refuse_name(Arena *arena, const Variant *variant, const char *name) {
    Diagnostic advice = {.arena = arena, .help = "it has none at all"};
    DIAG_CHOICES(&advice, &(Snippet){.text = name}, variant->options);
    VECTOR_EACH (card, variant->deck->cards)
        if (strcmp(card->id, name) == 0)
            diag_help(&advice, "to change that card, name a field too, as in `%s.count`", name);
    return arena_printf(arena, "%s has no option `%s`; %s", variant->name, name, advice.help);
}

const char *setting_parse(Arena *arena, const Variant *variant, const char *text,
                          Setting *setting) {
    const char *name, *typed;
    if (!split(arena, text, &name, &typed))
        return "write the option's name, `=` and its value; or for a card, `ID.FIELD=VALUE`";
    if (strchr(name, '.')) {
        Settings options = variant_settings(arena, variant, NULL, variant->min_players);
        return parse_card_setting(arena, variant->deck_source, &options, name, typed, setting);
    }
    const Option *option = variant_option(variant, name);
    if (!option)
        return refuse_name(arena, variant, name);
    *setting = (Setting){option->name, option_read_as(option, scalar_datum(typed), typed)};
    return option_refusal(arena, option, setting->value);
}

const char *setting_parse_for_deck(Arena *arena, const DeckSource *source, const char *text,
                                   Setting *setting) {
    const char *name, *typed;
    if (!split(arena, text, &name, &typed) || !strchr(name, '.'))
        return "a deck has no options; name a variant that uses it, or a card: `ID.FIELD=VALUE`";
    return parse_card_setting(arena, source, &(Settings){0}, name, typed, setting);
}
