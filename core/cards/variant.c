#include "core/cards/variant.h"

#include <string.h>

const char *setting_text(Arena *arena, const Setting *setting) {
    return arena_printf(arena, "%s=%s", setting->name, datum_show(arena, setting->value));
}

bool setting_names_card(Arena *arena, const char *name, const char **id, const char **field) {
    const char *dot = strrchr(name, '.');
    if (!dot)
        return false;
    *id = arena_strndup(arena, name, (size_t)(dot - name));
    *field = dot + 1;
    return true;
}

const Setting *settings_find(const Settings *settings, const char *name) {
    for (size_t i = settings ? settings->count : 0; i-- > 0;)
        if (strcmp(settings->items[i].name, name) == 0)
            return &settings->items[i];
    return NULL;
}

Datum option_value(const Option *option, const Settings *settings, int players) {
    const Setting *setting = settings_find(settings, option->name);
    return setting ? setting->value : option->defaults[players];
}

const Option *variant_option(const Variant *variant, const char *name) {
    VECTOR_EACH (option, variant->options)
        if (strcmp(option->name, name) == 0)
            return option;
    return NULL;
}

const ActionSpec *variant_action(const Variant *variant, const char *choice, const char *name) {
    VECTOR_EACH (each, variant->choices)
        VECTOR_EACH (action, each->actions)
            if (choice && strcmp(each->name, choice) == 0 && strcmp(action->name, name) == 0)
                return action;
    return NULL;
}

Settings variant_settings(Arena *arena, const Variant *variant, const Settings *given,
                          int players) {
    Settings all = {0};
    VECTOR_EACH (option, variant->options)
        VECTOR_PUSH(arena, all, (Setting){option->name, option_value(option, given, players)});
    return all;
}

const char *choose_prompt(const char *name) {
    size_t length = strlen(CHOOSE_PREFIX);
    return strncmp(name, CHOOSE_PREFIX, length) == 0 ? name + length : NULL;
}

const char *seat_name(int seat) {
    static const char *const names[MAX_PLAYERS] = {"Player 1", "Player 2", "Player 3", "Player 4",
                                                   "Player 5", "Player 6", "Player 7", "Player 8",
                                                   "Player 9", "Player 10"};
    return names[seat];
}

static void note_change(Buffer *changed, const Setting *setting) {
    buffer_printf(changed, "%s%s", changed->length ? ", " : "",
                  setting_text(changed->arena, setting));
}

/* The variant's own, and after them those of `given` that are new. */
static Settings card_settings_with(const Variant *variant, const Settings *given, Buffer *changed) {
    Settings all = variant->card_settings;
    all.capacity = all.count; /* so that adding one copies them */
    for (size_t i = 0; given && i < given->count; i++) {
        const Setting *setting = &given->items[i], *old = settings_find(&all, setting->name);
        if (!strchr(setting->name, '.') || settings_find(given, setting->name) != setting ||
            (old && datum_equal(old->value, setting->value)))
            continue;
        VECTOR_PUSH(changed->arena, all, *setting);
        note_change(changed, setting);
    }
    return all;
}

const Variant *variant_for(Arena *arena, const Variant *variant, int players,
                           const Settings *settings, Diagnostics *diagnostics) {
    Buffer changed = {.arena = arena};
    VECTOR_EACH (read, variant->deck_options) {
        Datum value = option_value(variant_option(variant, read->name), settings, players);
        if (!datum_equal(value, read->value))
            note_change(&changed, &(Setting){read->name, value});
    }
    Settings cards = card_settings_with(variant, settings, &changed);
    if (!changed.length || !variant->deck_source)
        return variant;

    Variant *copy = arena_copy(arena, variant, sizeof *variant);
    copy->card_settings = cards;
    Settings options = variant_settings(arena, variant, settings, players);
    size_t first = diagnostics->list.count;
    copy->deck = variant->deck_source->build(variant->deck_source, arena, &options, &cards,
                                             &copy->deck_options, diagnostics);
    for (size_t i = first; i < diagnostics->list.count; i++)
        diag_note(diagnostics->list.items[i], (Span){0}, "that is with %s", buffer_text(&changed));
    return copy->deck ? copy : NULL;
}
