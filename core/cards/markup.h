/* Finds `**bold**`, `*italic*`, the tags of styles and icons in a card's text. Stars count only in
 * the layout's own words, so that card data prints as typed; tags and icons count everywhere. */
#ifndef CORE_CARDS_MARKUP_H
#define CORE_CARDS_MARKUP_H

#include "core/cards/deck.h"
#include "core/cards/icon_keys.h"

/* Stands in the text for an icon: U+FFFC. */
#define ICON_CHARACTER "\xef\xbf\xbc"

enum { MAX_OPEN_TAGS = 16 };

/* The bytes from `start` up to `end` that are styled, or are one icon. */
typedef struct StyleSpan {
    size_t start, end;
    bool bold, italic;
    size_t icon; /* its number among the icons' names, or NOT_FOUND */
} StyleSpan;

/* The bytes that have one of the deck's styles. */
typedef struct TagSpan {
    size_t start, end;
    size_t style;
} TagSpan;

typedef struct ByteRange {
    size_t start, end;
} ByteRange;

typedef enum TagFaultKind { TAG_UNKNOWN, TAG_UNOPENED, TAG_UNCLOSED, TAG_TOO_DEEP } TagFaultKind;

typedef struct TagFault {
    TagFaultKind kind;
    const char *name;
} TagFault;

typedef struct RichText {
    const char *text; /* with no control character but `\n` */
    VECTOR(StyleSpan) spans;
    VECTOR(TagSpan) tags;               /* in the order in which they open */
    VECTOR(ByteRange) verbatim;         /* where keywords are not looked for */
    VECTOR(const char *) unknown_icons; /* words between colons, which were left as typed */
    VECTOR(TagFault) tag_faults;
} RichText;

typedef struct TextPiece {
    const char *text;       /* valid UTF-8 */
    const StyledCell *cell; /* what of this text is bold or italic already; or NULL */
    bool verbatim;
} TextPiece;

typedef struct MarkupRules {
    const IconKeys *icons;
    const Names *styles; /* or NULL */
    bool all_markup;
} MarkupRules;

/* `pieces` are markup at even places and data at odd ones, unless `all_markup`. Any text is
 * accepted: a star without a partner is just a star. */
RichText markup_read(Arena *arena, const TextPiece *pieces, size_t count, MarkupRules rules);

/* The same for bare texts, and without styles. */
RichText markup_parse(Arena *arena, const Datum *pieces, size_t count, bool all_markup,
                      const IconKeys *icons);

#endif
