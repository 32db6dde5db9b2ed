/* A workbook's number format, such as `+0;-0;0` or `[h]:mm`, taken apart (ECMA-376, 18.8.31). It
 * has up to four sections: for positive numbers, negative ones, zero, and text. */
#ifndef SCHEMA_NUMBER_FORMAT_FORMAT_CODE_H
#define SCHEMA_NUMBER_FORMAT_FORMAT_CODE_H

#include "core/base/buffer.h"

#include <stdbool.h>

typedef enum FormatSign {
    SIGN_WORDS, /* shown as they are */
    SIGN_DIGIT, /* `0`, `#` or `?` */
    SIGN_POINT,
    SIGN_COMMA,
    SIGN_PERCENT,
    SIGN_EXPONENT,
    SIGN_SLASH,
    SIGN_GENERAL,
    SIGN_TEXT,     /* `@` */
    SIGN_CLOCK,    /* a run of `y`, `m`, `d`, `h` or `s` */
    SIGN_ELAPSED,  /* the same in square brackets */
    SIGN_HALF_DAY, /* `AM/PM` */
} FormatSign;

typedef struct FormatToken {
    FormatSign sign;
    const char *text; /* as written; for words, without quotes; a run in lower case */
} FormatToken;

typedef struct FormatSection {
    VECTOR(FormatToken) tokens;
    const char *test; /* `<=` of `[<=100]`, or NULL */
    double bound;
} FormatSection;

typedef struct NumberFormat {
    VECTOR(FormatSection) sections; /* none for `General` */
    size_t length;                  /* of its code */
} NumberFormat;

NumberFormat format_from_code(Arena *arena, const char *code);
/* The code of a format that a workbook names only by its number. */
const char *format_built_in(long id);

/* The first token of a kind, or NULL. */
const FormatToken *format_find(const FormatSection *section, FormatSign sign);
/* The section that shows this number; NULL for `General`. `*is_unsigned` tells whether it stands
 * for the minus sign itself. */
const FormatSection *format_section_for(const NumberFormat *format, double number,
                                        bool *is_unsigned);

/* Writes a date or a time, given in days since the last but one of 1899. Gives whether it shows a
 * day, a month or a year. */
bool format_write_date(Buffer *out, const FormatSection *section, double days, double elapsed_days);

#endif
