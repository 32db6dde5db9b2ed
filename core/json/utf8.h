/* Tells well-formed UTF-8 from other bytes. */
#ifndef CORE_JSON_UTF8_H
#define CORE_JSON_UTF8_H

#include <stddef.h>

/* How many of the `length` bytes, at least one, make the first character; 0 if they make none. */
static inline size_t utf8_character_size(const char *text, size_t length) {
    const unsigned char *bytes = (const unsigned char *)text, lead = bytes[0];
    if (lead < 0x80)
        return 1;
    size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || size > length)
        return 0;
    /* The second byte rules out overlong forms, surrogates and what lies past U+10FFFF. */
    unsigned low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (size_t i = 1; i < size; i++, low = 0x80, high = 0xbf)
        if (bytes[i] < low || bytes[i] > high)
            return 0;
    return size;
}

#endif
