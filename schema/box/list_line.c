#include "schema/box/list_line.h"

#include "schema/base/scalar.h"

#include <glib.h>
#include <string.h>

enum { MOST_COMMENT_MARKS = 3 };

#define TIMES "\u00d7"

/* Of `x`, `X` or a multiplication sign at the start of the text; else 0. */
static size_t times_length(const char *text) {
    return scalar_is_among(*text, "xX") ? 1 : g_str_has_prefix(text, TIMES) ? strlen(TIMES) : 0;
}

static size_t space_length(const char *text) {
    const char *at = text;
    while (g_unichar_isspace(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return (size_t)(at - text);
}

static void add_reading(Arena *arena, LineReadings *readings, Snippet name, const char *digits) {
    if (*name.text)
        VECTOR_PUSH(arena, *readings, (LineReading){name, g_ascii_strtoull(digits, NULL, 10)});
}

/* `2 Name`, `2x Name`, `2 x Name` and `x2 Name`. */
static void read_leading_count(Arena *arena, const Snippet *line, LineReadings *readings) {
    const char *text = line->text, *digits = text + times_length(text);
    size_t length = strlen(text), end = (size_t)(digits - text) + strspn(digits, G_CSET_DIGITS);
    if (!g_ascii_isdigit(*digits))
        return;
    size_t gap = space_length(text + end), times = times_length(text + end + gap);
    size_t after_times = end + gap + times;
    if (gap)
        add_reading(arena, readings, snippet_trimmed(arena, line, end, length), digits);
    /* In `2 Xorn` the letter is the name's. */
    if (times && digits == text && (!gap || times > 1 || space_length(text + after_times)))
        add_reading(arena, readings, snippet_trimmed(arena, line, after_times, length), digits);
}

/* Gives its digits if just `x2`, `x 2`, `(2)`, `(x2)`, `: 2`, or a tab and `2` is left. */
static const char *closing_count(const char *text, bool after_space) {
    bool bracketed = *text == '(', in_column = *text == '\t' || g_str_has_prefix(text, ": ");
    const char *at = text + (bracketed || in_column);
    at += *text == ':';
    size_t times = times_length(at);
    if (!bracketed && !in_column && !(times > 1 || (times && after_space)))
        return NULL;
    at += times + (times && at[times] == ' ');
    const char *end = at + strspn(at, G_CSET_DIGITS);
    return end > at && strcmp(end, bracketed ? ")" : "") == 0 ? at : NULL;
}

static void read_closing_count(Arena *arena, const Snippet *line, LineReadings *readings) {
    bool after_space = false;
    for (const char *at = line->text; *at; at = g_utf8_next_char(at)) {
        const char *digits = closing_count(at, after_space);
        if (digits) {
            add_reading(arena, readings, snippet_trimmed(arena, line, 0, (size_t)(at - line->text)),
                        digits);
            return;
        }
        after_space = g_unichar_isspace(g_utf8_get_char(at));
    }
}

LineReadings list_line_readings(Arena *arena, const Snippet *text) {
    LineReadings readings = {0};
    add_reading(arena, &readings, *text, "1");
    read_closing_count(arena, text, &readings);
    read_leading_count(arena, text, &readings);
    return readings;
}

LineReading list_line_guess(Arena *arena, const Snippet *text) {
    static const char around[] = G_CSET_DIGITS " ,;:.*=-";
    size_t start = strspn(text->text, around), end = strlen(text->text);
    while (end > start && scalar_is_among(text->text[end - 1], around))
        end--;
    const char *digits = strpbrk(text->text, G_CSET_DIGITS);
    if (digits && digits >= text->text + start)
        digits = strpbrk(text->text + end, G_CSET_DIGITS);
    return (LineReading){snippet_trimmed(arena, text, start, end),
                         digits ? g_ascii_strtoull(digits, NULL, 10) : 0};
}

static size_t bullet_length(const char *text) {
    static const char *const bullets[] = {"-",      "*",      "+",      "\u2022", "\u25e6",
                                          "\u25aa", "\u00b7", "\u2013", "\u2014"};
    for (size_t i = 0; i < COUNT_OF(bullets); i++)
        if (g_str_has_prefix(text, bullets[i]) && space_length(text + strlen(bullets[i])))
            return strlen(bullets[i]);
    return 0;
}

/* Within a line, `#7` is more likely the rest of a name. */
static bool starts_comment(const char *text, size_t at) {
    if (text[at] == '#')
        return at == 0 || (g_ascii_isspace(text[at - 1]) && !g_ascii_isdigit(text[at + 1]));
    return g_str_has_prefix(text + at, "//");
}

LineCuts list_line_cuts(Arena *arena, const Snippet *line) {
    Snippet whole = snippet_trimmed(arena, line, 0, strlen(line->text));
    size_t ends[MOST_COMMENT_MARKS + 1], count = 0, length = strlen(whole.text);
    for (size_t at = 0; at < length && count < MOST_COMMENT_MARKS; at++)
        if (starts_comment(whole.text, at))
            ends[count++] = at;
    ends[count++] = length;
    size_t start = bullet_length(whole.text);
    LineCuts cuts = {0};
    while (count-- > 0)
        VECTOR_PUSH(arena, cuts, snippet_trimmed(arena, &whole, start, ends[count]));
    return cuts;
}
