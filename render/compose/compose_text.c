/* Text elements: their words and style for one card. */
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/compose/compose.h"
#include "render/compose/print_checks.h"
#include "schema/base/codes.h"

#include <string.h>

#define DEFAULT_OUTLINE 0.3

bool may_add_text(const Scope *scope, const char *text) {
    Composition *composition = scope->composition;
    if ((composition->text_bytes += strlen(text)) > MAX_FACE_TEXT_BYTES)
        scope_exceed(scope, MAX_FACE_TEXT_BYTES, "bytes of text");
    return scope_spend(scope, strlen(text) / TEXT_BYTES_A_UNIT);
}

/* NULL after an error. */
static const Typeface *typeface_of(const Scope *scope) {
    Press *press = scope->composition->press;
    const char *font = reading_text(&scope->reading, PROPERTY_FONT, "");
    Typeface *typeface = g_hash_table_lookup(press->typefaces, font);
    if (!typeface) {
        scope_spend(scope, TYPEFACE_WORK);
        typeface = typeface_new(press->fonts, font, press->typeface);
        g_hash_table_insert(press->typefaces, arena_strdup(press->arena, font), typeface);
    }
    Span span = scope_span(scope, PROPERTY_FONT);
    if (typeface->missing)
        advise_on_font(scope_report(scope, &code_missing_font, span, typeface->missing,
                                    MISSING_FONT_MESSAGE, typeface->missing),
                       typeface);
    if (typeface->points >= 1 && typeface->points <= MAX_FONT_POINTS)
        return typeface;
    scope_report(scope, &code_bad_value, span, font, "a font's size is from 1 to %d points",
                 MAX_FONT_POINTS);
    return NULL;
}

/* False if there is nothing to set. */
static bool words_of(const Scope *scope, RichText *words) {
    const Reading *reading = &scope->reading;
    const Value *value = reading->element->values[PROPERTY_CONTENT];
    Datum whole = datum_text(value->snippet.text);
    Datum pieces = {.kind = DATUM_LIST, .count = 1, .items = &whole};
    if (value->hole != NOT_FOUND && !scope_run(scope, value, &pieces))
        return false;
    for (size_t i = 0; i < pieces.count; i++)
        if (!may_add_text(scope, pieces.items[i].text))
            return false;
    *words =
        markup_parse(reading->arena, pieces.items, pieces.count,
                     reading_flag(reading, PROPERTY_MARKUP, false), &reading->layout->icon_names);
    VECTOR_EACH (name, words->unknown_icons)
        report_unknown_icon(scope, &code_missing_icon, *name);
    VECTOR_EACH (stretch, words->stretches)
        if (stretch->icon != NOT_FOUND)
            icon_of(scope, stretch->icon);
    return *words->text;
}

/* NULL if there is nothing to set. */
static const TextBlock *set_text(const Scope *scope, Size box) {
    RichText words;
    const Reading *reading = &scope->reading;
    const Press *press = scope->composition->press;
    const Typeface *typeface = words_of(scope, &words) ? typeface_of(scope) : NULL;
    if (!typeface || !scope_spend(scope, TEXT_WORK))
        return NULL;
    TextStyle style = {
        .typeface = typeface,
        .least_points = reading_number(reading, PROPERTY_MIN_SIZE, typeface->points),
        .align = (Align)reading_word(reading, PROPERTY_ALIGN, ALIGN_START),
        .valign = (Valign)reading_word(reading, PROPERTY_VALIGN, VALIGN_TOP),
        .wraps = reading_flag(reading, PROPERTY_WRAP, true),
        .line_height = reading_number(reading, PROPERTY_LINE_HEIGHT, 1),
        .paragraph_gap = reading_length(reading, PROPERTY_PARAGRAPH_GAP, AXIS_SHORTER,
                                        typeface->points * MM_PER_POINT / 3),
        .letter_spacing = reading_length(reading, PROPERTY_LETTER_SPACING, AXIS_SHORTER, 0),
        .language = reading_text(reading, PROPERTY_LANGUAGE, NULL),
        .icons = press->icons,
    };
    return typeset_block(press->typesetter, reading->arena, &words, &style, box);
}

Size text_needs(const Scope *scope, double width) {
    size_t counted = scope->composition->text_bytes;
    const TextBlock *text = set_text(scope, (Size){width, MAX_MEASURE});
    scope->composition->text_bytes = counted;
    return text ? (Size){text->lines.width, text->lines.height} : (Size){0};
}

void compose_text(const Scope *scope) {
    const Reading *reading = &scope->reading;
    Mark mark = scope_mark(scope, MARK_TEXT);
    mark.text = set_text(scope, mark.size);
    if (!mark.text)
        return;
    mark.fill = reading_paint(reading, PROPERTY_FILL, BLACK);
    mark.stroke = reading_paint(reading, PROPERTY_STROKE, (Colour){0});
    mark.stroke_width =
        reading_length(reading, PROPERTY_STROKE_WIDTH, AXIS_SHORTER, DEFAULT_OUTLINE);
    inspect_text(scope, add_mark(scope, mark));
}
