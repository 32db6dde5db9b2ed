#include "render/text/text_cost.h"

#include "render/base/limits.h"

#include <glib.h>
#include <string.h>

/* Pango goes over the whole text for each run, and for each line. */
enum { RUN_BYTES_A_UNIT = 400, WORD_PAIRS_A_UNIT = 20000, BYTE_PAIRS_A_UNIT = 100000 };

/* What takes a font of its own: a script, or each kind of sign. Spaces and digits go with any. */
static int font_class(gunichar character, int before) {
    if (character < 0x80)
        return g_ascii_isalpha((char)character) ? G_UNICODE_SCRIPT_LATIN : before;
    GUnicodeScript script = g_unichar_get_script(character);
    if (script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA)
        return G_UNICODE_SCRIPT_HAN;
    if (script == G_UNICODE_SCRIPT_INHERITED ||
        (script == G_UNICODE_SCRIPT_COMMON && g_unichar_ispunct(character)))
        return before;
    return script > G_UNICODE_SCRIPT_INHERITED && script != G_UNICODE_SCRIPT_UNKNOWN
               ? script
               : -(int)(character >> 8) - 1;
}

static bool may_break_after(gunichar character) {
    GUnicodeBreakType type =
        character < 0x80 ? G_UNICODE_BREAK_UNKNOWN : g_unichar_break_type(character);
    return character == ' ' || character == '\n' || type == G_UNICODE_BREAK_IDEOGRAPHIC ||
           type == G_UNICODE_BREAK_COMPLEX_CONTEXT;
}

TextCost text_cost(const RichText *text) {
    TextCost cost = {.runs = 1 + text->spans.count + text->tags.count};
    size_t marks = 0, word = 0, length = strlen(text->text), pairs = 0, breaks = 0;
    int class = G_UNICODE_SCRIPT_LATIN;
    for (const char *at = text->text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        int next = font_class(character, class);
        cost.runs += next != class;
        class = next;
        breaks += character == '\n';
        marks = character >= 0x80 && g_unichar_iszerowidth(character) + g_unichar_ismark(character)
                    ? marks + 1
                    : 0;
        word = may_break_after(character) ? 0 : word + (size_t)(g_utf8_next_char(at) - at);
        pairs += word + marks * marks;
        cost.stacked_marks = MAX(cost.stacked_marks, marks);
        cost.word_bytes = MAX(cost.word_bytes, word);
    }
    cost.work = length / (2 * (size_t)TEXT_BYTES_A_UNIT) +
                (cost.runs + breaks) * (length + RUN_BYTES_A_UNIT) / RUN_BYTES_A_UNIT +
                pairs / WORD_PAIRS_A_UNIT + length * length / BYTE_PAIRS_A_UNIT;
    return cost;
}
