/* Tests of single bytes and of texts, on which no locale bears. */
#ifndef CORE_BASE_ASCII_H
#define CORE_BASE_ASCII_H

#include <stdbool.h>
#include <string.h>

#define ASCII_DIGITS "0123456789"

static inline bool ascii_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool ascii_is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static inline bool ascii_is_letter_or_digit(char byte) {
    return ascii_is_letter(byte) || ascii_is_digit(byte);
}

static inline bool ascii_is_space(char byte) {
    return byte && strchr(" \t\n\f\r", byte);
}

static inline bool ascii_is_control(char byte) {
    return (unsigned char)byte < ' ' || byte == 0x7f;
}

static inline bool text_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Either may be NULL, which equals only NULL. */
static inline bool text_equals(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

#endif
