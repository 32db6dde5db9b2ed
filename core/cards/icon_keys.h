/* How a deck's icons are written in text. Any key matches between colons, as `:fire:`. One that is
 * a sign rather than a word, such as `{T}` or an emoji, also matches as it stands. */
#ifndef CORE_CARDS_ICON_KEYS_H
#define CORE_CARDS_ICON_KEYS_H

#include "core/base/names.h"

enum { LONGEST_ICON_KEY = 64 };

/* All zeroes but the names is a set with no signs. */
typedef struct IconKeys {
    const Names *names;
    bool *is_sign;              /* for each name */
    uint64_t sign_lengths[256]; /* by first byte: bit n for a sign of n + 1 bytes */
} IconKeys;

/* The icon whose key the text starts with, in either form, and how many bytes that takes; or
 * NOT_FOUND. */
size_t icon_keys_match(const IconKeys *keys, const char *text, size_t *length);
/* The same for the form between colons alone. */
size_t icon_keys_match_name(const IconKeys *keys, const char *text, size_t *length);

#endif
