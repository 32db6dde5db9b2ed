/* Text elements: their words and style for one card. */
#include "render/compose/compose_text.h"
#include "render/base/limits.h"
#include "render/checks/print_checks.h"
#include "render/compose/compose.h"
#include "render/text/text_cost.h"
#include "schema/base/codes.h"

#include <string.h>

#define DEFAULT_OUTLINE 0.3

bool may_add_text(const ElementScope *scope, const char *text) {
    Composition *composition = scope->composition;
    if ((composition->text_bytes += strlen(text)) > MAX_FACE_TEXT_BYTES)
        scope_exceed(scope, MAX_FACE_TEXT_BYTES, "bytes of text");
    return scope_spend(scope, strlen(text) / TEXT_BYTES_A_UNIT);
}

static bool is_within_limits(const ElementScope *scope, const RichText *words, size_t *work) {
    TextCost cost = text_cost(words);
    if (cost.stacked_marks > MAX_STACKED_MARKS)
        scope_exceed(scope, MAX_STACKED_MARKS, "accents on one letter");
    else if (cost.runs > MAX_TEXT_RUNS)
        scope_exceed(scope, MAX_TEXT_RUNS, "changes of script or style in one text");
    else if (cost.word_bytes > MAX_WORD_BYTES)
        scope_exceed(scope, MAX_WORD_BYTES, "bytes of text without a space");
    *work = cost.work;
    return !scope->composition->composer->stopped;
}

/* NULL if there is nothing to set. */
static const TextBlock *set_text(const ElementScope *scope, Size box, Valign valign, bool flows) {
    RichText words;
    const ValueReader *reader = &scope->reader;
    const Composer *composer = scope->composition->composer;
    const Typeface *typeface =
        text_words(scope, &words) ? text_typeface(scope, reader, composer->typeface) : NULL;
    size_t work = 0;
    if (!typeface || composer->quick || !is_within_limits(scope, &words, &work) ||
        !scope_spend(scope, TEXT_WORK + work))
        return NULL;
    TextStyle style = {
        .looks = text_looks(scope, &words, typeface),
        .obstacles = flows ? obstacles_of(scope) : (Obstacles){0},
        .typeface = typeface,
        .least_points = value_number(reader, PROPERTY_MIN_SIZE, typeface->points),
        .align = (Align)value_word(reader, PROPERTY_ALIGN, ALIGN_START),
        .valign = valign,
        .wraps = value_flag(reader, PROPERTY_WRAP, true),
        .line_height = value_number(reader, PROPERTY_LINE_HEIGHT, 1),
        .paragraph_gap = value_length(reader, PROPERTY_PARAGRAPH_GAP, AXIS_SHORTER,
                                      typeface->points * MM_PER_POINT / 3),
        .letter_spacing = value_length(reader, PROPERTY_LETTER_SPACING, AXIS_SHORTER, 0),
        .language = value_text(reader, PROPERTY_LANGUAGE, NULL),
        .icons = composer->icons,
    };
    if (!style.looks.count)
        return NULL;
    const TextBlock *block =
        typeset_block(composer->typesetter, reader->arena, &words, &style, box);
    scope_spend(scope, (block->tries - 1) * work + block->flow_work / FLOW_WORK_A_UNIT);
    if (block->flow_work <= MAX_FLOW_WORK)
        return block;
    diag_help(scope_report(scope, &code_input_limit, scope_span(scope, PROPERTY_AROUND), "flow",
                           "the text takes more than the limit of %d steps to flow round these "
                           "elements",
                           MAX_FLOW_WORK),
              "shorten it, or divide it among several texts");
    scope->composition->composer->stopped = true;
    return NULL;
}

Size text_needs(const ElementScope *scope, double width, bool in_place) {
    size_t counted = scope->composition->text_bytes;
    const TextBlock *text = set_text(scope, (Size){width, MAX_LENGTH}, VALIGN_TOP, in_place);
    scope->composition->text_bytes = counted;
    return text ? (Size){text->lines.width, text->top + text->lines.height} : (Size){0};
}

void compose_text(const ElementScope *scope) {
    const ValueReader *reader = &scope->reader;
    Mark mark = scope_mark(scope, MARK_TEXT);
    mark.text =
        set_text(scope, mark.size, (Valign)value_word(reader, PROPERTY_VALIGN, VALIGN_TOP), true);
    if (!mark.text)
        return;
    mark.fill = value_paint(reader, PROPERTY_FILL, BLACK);
    mark.stroke = value_paint(reader, PROPERTY_STROKE, (Colour){0});
    mark.stroke_width = value_length(reader, PROPERTY_STROKE_WIDTH, AXIS_SHORTER, DEFAULT_OUTLINE);
    inspect_text(scope, add_mark(scope, mark));
}
