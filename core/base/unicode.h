/* The letters of UTF-8 text and their cases, the same in every locale. A letter is what a reader
 * takes for one: a character with its accents, or a whole emoji. A stray byte is a letter too. */
#ifndef CORE_BASE_UNICODE_H
#define CORE_BASE_UNICODE_H

#include "core/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

/* The bytes of the text's first letter; 0 at its end. */
size_t unicode_letter_size(const char *text);

size_t unicode_count_letters(const char *text);

/* The bytes of the space or line break that the text starts with, or 0. */
size_t unicode_space_size(const char *text);

/* Adds a code point to `out` as UTF-8. */
void unicode_add_character(Buffer *out, int32_t code);

/* Each adds the text to `out`. */
void unicode_upper(Buffer *out, const char *text);
void unicode_lower(Buffer *out, const char *text);

#endif
