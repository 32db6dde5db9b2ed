/* The spellings of numbers, truth values, ranges and names, as plain functions on text. */
#ifndef SCHEMA_BASE_SCALAR_H
#define SCHEMA_BASE_SCALAR_H

#include "core/base/source.h"
#include "core/cards/datum.h"

/* Like strchr, but the end of a text is among no characters. */
bool scalar_is_among(char character, const char *characters);

/* The forms up to NUMBER_SPREADSHEET are whole numbers. */
typedef enum NumberForm {
    NUMBER_PLAIN,       /* 7, -7 */
    NUMBER_SIGNED,      /* +7 */
    NUMBER_PADDED,      /* 007 */
    NUMBER_SPREADSHEET, /* 7.0, 7,0, or with a typeset minus */
    NUMBER_AMBIGUOUS,   /* 1.000 is one or a thousand */
    NUMBER_FRACTION,
    NUMBER_HUGE,
    NUMBER_NOT,
} NumberForm;

NumberForm scalar_number(const char *text, int64_t *number);

/* Whole numbers that only a spreadsheet or an East Asian keyboard gives: `1.20E+01`, and full-width
 * digits. */
bool scalar_rare_number(const char *text, int64_t *number);

/* `true` or `false` in any letter case; `loosely`, also what people tick a box with. */
bool scalar_bool(const char *text, bool loosely, bool *truth);

/* `2..5`; the ends may be in the wrong order. */
bool scalar_range(const char *text, int64_t *low, int64_t *high);

/* By its look: a whole number, `true`, `false`, `none`, or else text. */
Datum scalar_datum(const char *text);

/* The length of the name that `text` starts with; 0 if there is none. */
size_t scalar_name_length(const char *text);

/* The letters and digits in lower case, with `joint` between words: `back_flowers`. */
const char *scalar_slug(Arena *arena, const char *text, const char *joint);

/* The same for texts that differ only in letter case, in how accents are encoded, or in having a
 * space, `_` or `-` between words. */
const char *scalar_folded(Arena *arena, const char *text);

/* In quotes, as YAML reads it back unchanged. */
const char *scalar_quoted(Arena *arena, const char *text, size_t length);

/* The bytes from `from` up to `to`, less the white space at both ends. */
Snippet snippet_trimmed(Arena *arena, const Snippet *snippet, size_t from, size_t to);

/* The file's own text at that place. */
Snippet snippet_at(Arena *arena, Span span);

#endif
