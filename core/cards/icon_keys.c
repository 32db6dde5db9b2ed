#include "core/cards/icon_keys.h"

#include "core/base/ascii.h"

#include <string.h>

#define EMOJI_SELECTOR "\ufe0f"

static size_t find_start(const Names *names, const char *text, size_t length) {
    char key[LONGEST_ICON_KEY + 1] = "";
    memcpy(key, text, length);
    return names_find(names, key);
}

size_t icon_keys_match_name(const IconKeys *keys, const char *text, size_t *length) {
    size_t inside = 0;
    while (*text == ':' && inside < LONGEST_ICON_KEY && text[inside + 1] && text[inside + 1] != ':')
        inside++;
    *length = inside + 2;
    return inside && text[inside + 1] == ':' ? find_start(keys->names, text + 1, inside)
                                             : NOT_FOUND;
}

size_t icon_keys_match(const IconKeys *keys, const char *text, size_t *length) {
    uint64_t lengths = keys->sign_lengths[(unsigned char)*text];
    *length = 0;
    while (lengths && *length < LONGEST_ICON_KEY && text[*length])
        ++*length;
    for (; *length > 0; --*length) {
        size_t icon =
            lengths >> (*length - 1) & 1 ? find_start(keys->names, text, *length) : NOT_FOUND;
        if (icon != NOT_FOUND && keys->is_sign[icon]) {
            *length +=
                text_starts_with(text + *length, EMOJI_SELECTOR) ? strlen(EMOJI_SELECTOR) : 0;
            return icon;
        }
    }
    return icon_keys_match_name(keys, text, length);
}
