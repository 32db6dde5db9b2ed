#include "core/cards/variant.h"

#include <string.h>

Datum option_value(const Option *option, const Settings *settings, int players) {
    for (size_t i = settings->count; i-- > 0;)
        if (strcmp(settings->items[i].name, option->name) == 0)
            return settings->items[i].value;
    return option->defaults[players];
}

const Option *variant_option(const Variant *variant, const char *name) {
    VECTOR_EACH (option, variant->options)
        if (strcmp(option->name, name) == 0)
            return option;
    return NULL;
}

Settings variant_settings(Arena *arena, const Variant *variant, const Settings *given,
                          int players) {
    Settings all = {0};
    VECTOR_EACH (option, variant->options)
        VECTOR_PUSH(
            arena, all,
            (Setting){option->name, option_value(option, given ? given : &(Settings){0}, players)});
    return all;
}

const char *seat_name(int seat) {
    static const char *const names[MAX_PLAYERS] = {"Player 1", "Player 2", "Player 3", "Player 4",
                                                   "Player 5", "Player 6", "Player 7", "Player 8",
                                                   "Player 9", "Player 10"};
    return names[seat];
}
