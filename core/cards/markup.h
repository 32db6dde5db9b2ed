/* Finds `**bold**`, `*italic*` and icons in a card's text. Stars count only in the layout's own
 * words, so that card data prints as typed; icons count everywhere. */
#ifndef CORE_CARDS_MARKUP_H
#define CORE_CARDS_MARKUP_H

#include "core/base/names.h"
#include "core/cards/datum.h"
#include "core/cards/icon_keys.h"

/* Stands in the text for an icon: U+FFFC. */
#define ICON_CHARACTER "\xef\xbf\xbc"

/* The bytes from `start` up to `end` that are styled, or are one icon. */
typedef struct StyleSpan {
    size_t start, end;
    bool bold, italic;
    size_t icon; /* its number among the icons' names, or NOT_FOUND */
} StyleSpan;

typedef struct RichText {
    const char *text; /* with no control character but `\n` */
    VECTOR(StyleSpan) spans;
    VECTOR(const char *) unknown_icons; /* words between colons, which were left as typed */
} RichText;

/* `pieces` are valid UTF-8 texts: markup at even places and data at odd ones, unless
 * `all_markup`. Any text is accepted: a star without a partner is just a star. */
RichText markup_parse(Arena *arena, const Datum *pieces, size_t count, bool all_markup,
                      const IconKeys *icons);

#endif
