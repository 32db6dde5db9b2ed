/* Settles how each part of a text looks on one card: its font, size and colour, from the stars,
 * tags and keywords that lie over it. */
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/checks/print_checks.h"
#include "render/compose/compose_text.h"
#include "schema/base/codes.h"
#include "schema/layout/text_styles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How many times larger or smaller than the whole text a part may be. */
#define MOST_SCALE 50.0

const Typeface *text_typeface(const ElementScope *scope, const ValueReader *reader,
                              const Typeface *base) {
    Composer *composer = scope->composition->composer;
    const char *font = value_text(reader, PROPERTY_FONT, "");
    const char *key = base == composer->typeface
                          ? font
                          : arena_printf(reader->arena, "\n%p %s", (const void *)base, font);
    Typeface *typeface = g_hash_table_lookup(composer->typefaces, key);
    if (!typeface) {
        scope_spend(scope, TYPEFACE_WORK);
        typeface = typeface_new(composer->fonts, font, base, reader->layout->dpi);
        g_hash_table_insert(composer->typefaces, arena_strdup(composer->arena, key), typeface);
    }
    const Value *written = reader->element->values[PROPERTY_FONT];
    Span span = written ? written->snippet.span : reader->element->span;
    if (typeface->missing)
        advise_on_font(scope_report(scope, &code_missing_font, span, typeface->missing,
                                    MISSING_FONT_MESSAGE, typeface->missing),
                       typeface);
    if (typeface->lacks_dpi)
        diag_help(scope_report(scope, &code_bad_value, span, font, FONT_IN_PIXELS_MESSAGE),
                  FONT_IN_PIXELS_HELP);
    else if (typeface->points >= 1 && typeface->points <= MAX_FONT_POINTS)
        return typeface;
    else
        scope_report(scope, &code_bad_value, span, font, "a font's size is from 1 to %d points",
                     MAX_FONT_POINTS);
    return NULL;
}

/* A stretch of the text with a style, or with stars around it. */
typedef struct StyledStretch {
    size_t start, end, order;
    const RunStyle *style; /* or NULL */
    bool bold, italic;
} StyledStretch;

typedef VECTOR(StyledStretch) StyledStretches;

/* The outer before the inner, which then has the last word. */
static int compare_stretches(const void *one, const void *other) {
    const StyledStretch *a = one, *b = other;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    if (a->end != b->end)
        return a->end > b->end ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

/* Over the very same words, a tag counts for more than a keyword, and stars for more than both. */
static StyledStretches stretches_of(const ValueReader *reader, const RichText *words) {
    const TextStyles *styles = reader->layout->styles;
    StyledStretches stretches = {0};
    VECTOR_EACH (tag, words->tags)
        VECTOR_PUSH(
            reader->arena, stretches,
            (StyledStretch){tag->start, tag->end,
                            tag->style < styles->names.texts.count ? 1 + stretches.count : 0,
                            .style = &styles->all.items[tag->style]});
    VECTOR_EACH (span, words->spans)
        if (span->icon == NOT_FOUND)
            VECTOR_PUSH(reader->arena, stretches,
                        (StyledStretch){span->start, span->end, 1 + stretches.count, NULL,
                                        span->bold, span->italic});
    if (stretches.count > 1)
        qsort(stretches.items, stretches.count, sizeof *stretches.items, compare_stretches);
    return stretches;
}

static void turn(Switch *state, bool on, bool off) {
    *state = on ? SWITCH_ON : off ? SWITCH_OFF : *state;
}

/* `points` is the size of the whole text. False after an error. */
static bool apply_style(const ElementScope *scope, const RunStyle *style, double points,
                        TextLook *look) {
    ElementScope styled = *scope;
    const ValueReader *reader = &styled.reader;
    styled.reader.element = style->element;
    if (*value_text(reader, PROPERTY_FONT, "")) {
        if (!(look->typeface = text_typeface(scope, reader, look->typeface)))
            return false;
        look->scale = look->typeface->has_size ? look->typeface->points / points : look->scale;
    }
    if (style->points > 0 || style->scale > 0)
        look->scale = style->points > 0 ? style->points / points : look->scale * style->scale;
    if (*value_text(reader, PROPERTY_FILL, ""))
        look->own = (OwnColour){true, value_paint(reader, PROPERTY_FILL, BLACK).colour};
    look->icon_size = value_number(reader, PROPERTY_ICON_SIZE, look->icon_size);
    turn(&look->bold, style->bold, style->not_bold);
    turn(&look->italic, style->italic, style->not_italic);
    if (fmax(look->scale, 1 / look->scale) <= MOST_SCALE)
        return scope_spend(scope, 1);
    diag_help(scope_report(scope, &code_bad_value, style->element->span, "scale",
                           "this style makes part of the text more than %g times larger or "
                           "smaller than the rest",
                           MOST_SCALE),
              "change its `size`, or give that part a text element of its own");
    return false;
}

LookSpans text_looks(const ElementScope *scope, const RichText *words, const Typeface *typeface) {
    const ValueReader *reader = &scope->reader;
    const TextLook plain = {typeface, 1, .icon_size = value_number(reader, PROPERTY_ICON_SIZE, 1)};
    StyledStretches stretches = stretches_of(reader, words);
    LookSpans looks = {0};
    for (size_t at = 0, length = strlen(words->text); at < length;) {
        LookSpan span = {at, length, plain};
        VECTOR_EACH (stretch, stretches) {
            if (stretch->end <= at)
                continue;
            span.end = MIN(span.end, stretch->start > at ? stretch->start : stretch->end);
            if (stretch->start > at)
                break;
            turn(&span.look.bold, stretch->bold, false);
            turn(&span.look.italic, stretch->italic, false);
            if (stretch->style && !apply_style(scope, stretch->style, typeface->points, &span.look))
                return (LookSpans){0};
        }
        VECTOR_PUSH(reader->arena, looks, span);
        at = span.end;
    }
    return looks;
}
