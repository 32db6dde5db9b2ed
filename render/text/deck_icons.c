#include "render/text/deck_icons.h"

#include <string.h>

/* A deck that writes `:+:` means a plain `+` to stay one. */
static void spare_those_in_colons(IconKeys *keys, const char *text) {
    size_t length;
    for (const char *at = text; (at = strchr(at, ':')); at++) {
        size_t icon = icon_keys_match_name(keys, at, &length);
        if (icon != NOT_FOUND && !strchr("{[(<", at[1]))
            keys->is_sign[icon] = false;
    }
}

static void spare_in_file(IconKeys *keys, Names *files, Span span) {
    if (span.source && names_add_new(files, span.source->path))
        spare_those_in_colons(keys, span.source->text);
}

const IconKeys *icon_keys_of(Arena *arena, const Layout *layout, const Deck *deck) {
    IconKeys *keys = ARENA_NEW(arena, IconKeys);
    const Texts *names = &layout->icon_names.texts;
    keys->names = &layout->icon_names;
    keys->is_sign = ARENA_ARRAY(arena, bool, names->count);
    bool any = false;
    for (size_t i = 0; i < names->count; i++) {
        size_t length = strlen(names->items[i]);
        keys->is_sign[i] = length <= LONGEST_ICON_KEY && !icon_name_is_word(names->items[i]);
        if (keys->is_sign[i])
            keys->sign_lengths[(unsigned char)*names->items[i]] |= UINT64_C(1) << (length - 1);
        any |= keys->is_sign[i];
    }
    if (!any)
        return keys;
    /* With `include`, the layout stands in several files. */
    Names files = {.arena = arena};
    spare_in_file(keys, &files, deck->span);
    VECTOR_EACH (path, layout->icon_paths)
        spare_in_file(keys, &files, path->span);
    VECTOR_EACH (group, layout->groups)
        spare_in_file(keys, &files, group->span);
    VECTOR_EACH (card, deck->cards)
        for (size_t i = 0; i < deck->fields.count; i++)
            if (card->values[i].kind == DATUM_TEXT)
                spare_those_in_colons(keys, card->values[i].text);
    return keys;
}
