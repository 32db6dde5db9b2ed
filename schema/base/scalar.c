#include "schema/base/scalar.h"

#include <glib.h>
#include <math.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

bool scalar_is_among(char character, const char *characters) {
    return character && strchr(characters, character);
}

static size_t typeset_minus_length(const char *text) {
    return g_str_has_prefix(text, "\u2212") || g_str_has_prefix(text, "\u2013") ? 3 : 0;
}

/* What a decimal mark and the digits after it make of a number. */
static NumberForm form_of_tail(const char *digits, const char *tail) {
    size_t places = strspn(tail + 1, DIGITS);
    if ((*tail != '.' && *tail != ',') || !places || tail[1 + places])
        return NUMBER_NOT;
    if (places == 3 && tail - digits <= 3 && *digits != '0')
        return NUMBER_AMBIGUOUS;
    return strspn(tail + 1, "0") == places ? NUMBER_SPREADSHEET : NUMBER_FRACTION;
}

NumberForm scalar_number(const char *text, int64_t *number) {
    size_t typeset = typeset_minus_length(text);
    const char *digits = text + (typeset ? typeset : *text == '-' || *text == '+');
    size_t length = strspn(digits, DIGITS);
    if (!length)
        return NUMBER_NOT;
    NumberForm form = digits[length]                 ? form_of_tail(digits, digits + length)
                      : typeset                      ? NUMBER_SPREADSHEET
                      : length > 1 && *digits == '0' ? NUMBER_PADDED
                      : *text == '+'                 ? NUMBER_SIGNED
                                                     : NUMBER_PLAIN;
    if (form > NUMBER_SPREADSHEET)
        return form;
    int64_t value = 0;
    for (size_t i = 0; i < length; i++) {
        if (value > (MAX_NUMBER - (digits[i] - '0')) / 10)
            return NUMBER_HUGE;
        value = value * 10 + (digits[i] - '0');
    }
    *number = typeset || *text == '-' ? -value : value;
    return form;
}

bool scalar_rare_number(const char *text, int64_t *number) {
    char *narrow = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC), *end;
    double value = g_ascii_strtod(narrow, &end);
    bool scientific = strstr(narrow, "E+") || strstr(narrow, "e+");
    bool full_width = g_unichar_isdigit(g_utf8_get_char(text)) && !g_ascii_isdigit(*text) &&
                      !narrow[strspn(narrow, DIGITS)];
    bool whole = (scientific || full_width) && !*end && fabs(value) < 1e15 && value == trunc(value);
    g_free(narrow);
    if (whole)
        *number = (int64_t)value;
    return whole;
}

bool scalar_bool(const char *text, bool loosely, bool *truth) {
    static const char *const spellings[][2] = {
        {"false", "true"}, {"no", "yes"}, {"n", "y"}, {"0", "1"}, {"-", "x"}, {"\u2717", "\u2713"}};
    for (size_t i = 0; i < (loosely ? COUNT_OF(spellings) : 1); i++)
        for (size_t value = 0; value < 2; value++)
            if (g_ascii_strcasecmp(text, spellings[i][value]) == 0) {
                *truth = value;
                return true;
            }
    return false;
}

bool scalar_range(const char *text, int64_t *low, int64_t *high) {
    char copy[64];
    char *dots = g_strlcpy(copy, text, sizeof copy) < sizeof copy ? strstr(copy, "..") : NULL;
    if (!dots)
        return false;
    *dots = '\0';
    return scalar_number(g_strstrip(dots + 2), high) <= NUMBER_PADDED &&
           scalar_number(g_strstrip(copy), low) <= NUMBER_PADDED;
}

Datum scalar_datum(const char *text) {
    int64_t number;
    if (scalar_number(text, &number) <= NUMBER_PADDED)
        return datum_number(number);
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0)
        return datum_bool(*text == 't');
    return strcmp(text, "none") == 0 ? (Datum){.kind = DATUM_NONE} : datum_text(text);
}

static bool is_word_character(gunichar character) {
    return g_unichar_isalnum(character) || g_unichar_ismark(character);
}

size_t scalar_name_length(const char *text) {
    const char *at = text;
    while (*at == '_' || is_word_character(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return g_ascii_isdigit(*text) ? 0 : (size_t)(at - text);
}

const char *scalar_slug(Arena *arena, const char *text, const char *joint) {
    Buffer slug = {.arena = arena};
    bool between_words = false;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (is_word_character(character)) {
            char bytes[6];
            buffer_add(&slug, between_words ? joint : "");
            buffer_append(&slug, bytes,
                          (size_t)g_unichar_to_utf8(g_unichar_tolower(character), bytes));
            between_words = false;
        } else if (character != '\'' && character != 0x2019) {
            between_words = slug.length > 0;
        }
    }
    return buffer_text(&slug);
}

const char *scalar_folded(Arena *arena, const char *text) {
    if (!g_utf8_validate(text, -1, NULL)) /* as a word of the command line may not be */
        return text;
    char *lower = g_utf8_casefold(text, -1),
         *normal = g_utf8_normalize(lower, -1, G_NORMALIZE_NFKC);
    const char *folded = g_strdelimit(arena_strdup(arena, normal), " -", '_');
    g_free(lower);
    g_free(normal);
    return folded;
}

const char *scalar_quoted(Arena *arena, const char *text, size_t length) {
    const char *quote = memchr(text, '"', length) || memchr(text, '\\', length) ? "'" : "\"";
    Buffer quoted = {.arena = arena};
    buffer_add(&quoted, quote);
    for (size_t i = 0; i < length; i++) {
        buffer_append(&quoted, text + i, 1);
        buffer_add(&quoted, text[i] == *quote ? quote : "");
    }
    buffer_add(&quoted, quote);
    return buffer_text(&quoted);
}

static bool is_invisible(const char *at) {
    gunichar character = g_utf8_get_char(at);
    return g_unichar_isspace(character) || character == 0x200b || character == 0xfeff;
}

Snippet snippet_trimmed(Arena *arena, const Snippet *snippet, size_t from, size_t to) {
    const char *start = snippet->text + from, *end = snippet->text + to;
    while (start < end && is_invisible(start))
        start = g_utf8_next_char(start);
    while (start < end && is_invisible(g_utf8_prev_char(end)))
        end = g_utf8_prev_char(end);
    from = (size_t)(start - snippet->text);
    to = (size_t)(end - snippet->text);
    return (Snippet){.text = *end ? arena_strndup(arena, start, to - from) : start,
                     .span = snippet_span(snippet, from, to),
                     .offsets = snippet->offsets ? snippet->offsets + from : NULL};
}

Snippet snippet_at(Arena *arena, Span span) {
    return (Snippet){arena_strndup(arena, span.source->text + span.start, span.end - span.start),
                     span, NULL};
}
