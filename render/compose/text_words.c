/* What a text element says on one card: its holes filled, its markup read, and the deck's keywords
 * applied. */
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/checks/print_checks.h"
#include "render/compose/compose.h"
#include "render/compose/compose_text.h"
#include "render/text/keyword_text.h"
#include "schema/base/codes.h"
#include "schema/layout/text_styles.h"

#include <string.h>

enum { SEARCH_STEPS_A_UNIT = 200 };

static size_t field_holding(const ElementScope *scope, const char *name, const char *text) {
    const Composition *composition = scope->composition;
    size_t field = deck_find_field(composition->composer->deck, name);
    return field != NOT_FOUND && datum_equal(composition->card->values[field], datum_text(text))
               ? field
               : NOT_FOUND;
}

/* The field whose whole text fills a hole, or NOT_FOUND. Where the formula's type does not tell,
 * it is the first such field that the formula could have read. */
static size_t source_of(const ElementScope *scope, const Formula *formula, size_t hole,
                        const char *text) {
    const Field *typed = formula_hole_field(formula, hole);
    if (typed)
        return field_holding(scope, typed->name, text);
    size_t count, field = NOT_FOUND;
    const FieldUse *uses = formula_fields(formula, &count);
    for (size_t i = 0; i < count && field == NOT_FOUND; i++)
        field = field_holding(scope, uses[i].name, text);
    for (size_t i = 0; i < scope->binding_count && field == NOT_FOUND; i++)
        if (scope->bindings[i].field)
            field = field_holding(scope, scope->bindings[i].field->name, text);
    return field;
}

/* Formulas read a field's plain words. Here it gets back its tags, and its cell's bold and italic.
 */
static TextPiece as_written(const Card *card, size_t field, bool with_cell) {
    TextPiece piece = {.text = card->tagged && card->tagged[field] ? card->tagged[field]
                                                                   : card->values[field].text};
    VECTOR_EACH (cell, card->styled_cells)
        if (with_cell && cell->text == piece.text)
            piece.cell = cell;
    return piece;
}

static bool read_markup(const ElementScope *scope, bool spares_name, RichText *words) {
    const ValueReader *reader = &scope->reader;
    const Composer *composer = scope->composition->composer;
    const Card *card = scope->composition->card;
    const Value *value = reader->element->values[PROPERTY_CONTENT];
    Datum whole = datum_text(value->snippet.text);
    Datum texts = {.kind = DATUM_LIST, .count = 1, .items = &whole};
    if (value->hole != NOT_FOUND && !scope_run(scope, value, &texts))
        return false;
    MarkupRules rules = {composer->icon_keys, &reader->layout->styles->names,
                         value_flag(reader, PROPERTY_MARKUP, false)};
    bool traces = spares_name || card->tagged || (rules.all_markup && card->styled_cells.count);
    TextPiece *pieces = ARENA_ARRAY(reader->arena, TextPiece, texts.count);
    for (size_t i = 0; i < texts.count; i++) {
        const char *text = texts.items[i].text;
        size_t field = traces && i % 2 == 1
                           ? source_of(scope, composer->holes[value->hole], i / 2, text)
                           : NOT_FOUND;
        pieces[i] = field == NOT_FOUND ? (TextPiece){.text = text}
                                       : as_written(card, field, rules.all_markup);
        pieces[i].verbatim = spares_name && field != NOT_FOUND &&
                             strcmp(composer->deck->fields.items[field].name, "name") == 0;
        if (!may_add_text(scope, pieces[i].text))
            return false;
    }
    *words = markup_read(reader->arena, pieces, texts.count, rules);
    return true;
}

static bool apply_keywords(const ElementScope *scope, RichText *words) {
    const ValueReader *reader = &scope->reader;
    KeywordPass pass = {reader->arena, reader->layout, scope->composition->composer->icon_keys,
                        .most_bytes = MAX_FACE_TEXT_BYTES};
    size_t before = strlen(words->text);
    *words = keywords_apply(&pass, words, value_flag(reader, PROPERTY_REMINDERS, true));
    if (pass.too_slow) {
        const Snippet *pattern = &pass.too_slow->written;
        diag_help(scope_report(scope, &code_input_limit, pattern->span, pattern->text,
                               "this pattern takes more than the limit of %d steps in the text",
                               MAX_SEARCH_STEPS),
                  "make it simpler: a repeat within a repeat, as in `(a+)+`, is slow");
        scope->composition->composer->stopped = true;
    }
    return scope_spend(scope, pass.steps / SEARCH_STEPS_A_UNIT) &&
           may_add_text(scope, words->text + MIN(before, strlen(words->text)));
}

static void report_tag(const ElementScope *scope, const TagFault *fault) {
    const char *name = fault->name;
    Span span = scope->reader.element->span;
    if (fault->kind == TAG_TOO_DEEP) {
        scope_exceed(scope, MAX_OPEN_TAGS, "styles within each other");
    } else if (fault->kind == TAG_UNCLOSED) {
        diag_help(scope_report(scope, &code_stray_tag, span, name,
                               "`<%s>` is never closed, so it runs to the end of the text", name),
                  "write `</%s>` where the style ends", name);
    } else if (fault->kind == TAG_UNOPENED) {
        diag_help(scope_report(scope, &code_stray_tag, span, name, "`</%s>` closes nothing", name),
                  "write `<%s>` where the style starts", name);
    } else {
        Diagnostic *report =
            scope_report(scope, &code_stray_tag, span, name,
                         "there is no style `%s`, so its tags are printed as they stand", name);
        Suggestion nearest = {.typed = name};
        for (size_t i = 0; report && i < scope->reader.layout->styles->names.texts.count; i++)
            suggestion_offer(&nearest, scope->reader.layout->styles->names.texts.items[i]);
        if (nearest.best)
            diag_help(report, "did you mean `%s`?", nearest.best);
        else
            diag_help(report, "add it to the deck: `styles: {%s: bold}`", name);
    }
}

bool text_words(const ElementScope *scope, RichText *words) {
    const ValueReader *reader = &scope->reader;
    bool has_keywords = reader->layout->keywords &&
                        value_flag(reader, PROPERTY_KEYWORDS, !scope->composition->built_in);
    /* A card called Flying Fox does not fly, unless the text asks for keywords outright. */
    if (!read_markup(scope, has_keywords && !value_flag(reader, PROPERTY_KEYWORDS, false), words) ||
        (has_keywords && !apply_keywords(scope, words)))
        return false;
    VECTOR_EACH (name, words->unknown_icons)
        report_unknown_icon(scope, &code_missing_icon, *name);
    VECTOR_EACH (fault, words->tag_faults)
        report_tag(scope, fault);
    VECTOR_EACH (span, words->spans)
        if (span->icon != NOT_FOUND)
            icon_of(scope, span->icon);
    return *words->text;
}
