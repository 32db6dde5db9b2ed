#include "render/text/icon_keys.h"

#include <glib.h>
#include <string.h>

#define EMOJI_SELECTOR "\ufe0f"

static size_t find_start(const Names *names, const char *text, size_t length) {
    char key[LONGEST_ICON_KEY + 1] = "";
    memcpy(key, text, length);
    return names_find(names, key);
}

static size_t match_between_colons(const Names *names, const char *text, size_t *length) {
    size_t inside = 0;
    while (*text == ':' && inside < LONGEST_ICON_KEY && text[inside + 1] && text[inside + 1] != ':')
        inside++;
    *length = inside + 2;
    return inside && text[inside + 1] == ':' ? find_start(names, text + 1, inside) : NOT_FOUND;
}

size_t icon_keys_match(const IconKeys *keys, const char *text, size_t *length) {
    uint64_t lengths = keys->sign_lengths[(unsigned char)*text];
    for (*length = lengths ? strnlen(text, LONGEST_ICON_KEY) : 0; *length > 0; --*length) {
        size_t icon =
            lengths >> (*length - 1) & 1 ? find_start(keys->names, text, *length) : NOT_FOUND;
        if (icon != NOT_FOUND && keys->is_sign[icon]) {
            *length +=
                g_str_has_prefix(text + *length, EMOJI_SELECTOR) ? strlen(EMOJI_SELECTOR) : 0;
            return icon;
        }
    }
    return match_between_colons(keys->names, text, length);
}

static bool is_word(const char *key) {
    for (const char *at = key; *at; at = g_utf8_next_char(at))
        if (!g_unichar_isalnum(g_utf8_get_char(at)) && !g_unichar_ismark(g_utf8_get_char(at)) &&
            !strchr("_-", *at))
            return false;
    return true;
}

/* A deck that writes `:+:` means a plain `+` to stay one. */
static void spare_those_in_colons(IconKeys *keys, const char *text) {
    size_t length;
    for (const char *at = text; (at = strchr(at, ':')); at++) {
        size_t icon = match_between_colons(keys->names, at, &length);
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
        keys->is_sign[i] = length <= LONGEST_ICON_KEY && !is_word(names->items[i]);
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
