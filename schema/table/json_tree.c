#include "schema/table/json_tree.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/offsets.h"
#include "schema/base/scalar.h"
#include "schema/files/table_budget.h"

#include <glib.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

typedef struct JsonScanner {
    Loader *loader;
    Arena *scratch;
    const Source *source;
    uint32_t at;
    int depth;
} JsonScanner;

static char peek(JsonScanner *scanner) {
    scanner->at += (uint32_t)strspn(scanner->source->text + scanner->at, " \t\n");
    return scanner->source->text[scanner->at];
}

static Span ahead(const JsonScanner *scanner, size_t length) {
    return (Span){scanner->source, scanner->at, scanner->at + (uint32_t)length};
}

static Diagnostic *report(const JsonScanner *scanner, Span span, const char *fault,
                          const char *cure) {
    return diag_help(
        diag_report(scanner->loader->diagnostics, &code_json_syntax, span, "%s", fault), "%s",
        cure);
}

static Diagnostic *report_unexpected(const JsonScanner *scanner, const char *wanted) {
    const char *here = scanner->source->text + scanner->at;
    const char *cure =
        !*here                          ? "the file may have been cut short: export it again"
        : g_str_has_prefix(here, "NaN") ? "write null for a value that is missing"
        : scalar_is_among(*here, "/#")  ? "take the comment out: JSON has none"
        : scalar_is_among(*here, "]},") ? "look for a comma or a bracket too many"
        : scalar_is_among(*here, "\"{[")
            ? "look for a comma, a colon or a bracket that is missing before this"
            : "keys and texts stand in straight double quotes, as \"name\": \"Fizz\"";
    return report(scanner, ahead(scanner, *here ? (size_t)(g_utf8_next_char(here) - here) : 0),
                  arena_printf(scanner->scratch, "JSON needs %s here", wanted), cure);
}

/* NULL if an escape is none. */
static const char *unescaped(Arena *arena, const char *quoted, size_t length) {
    if (!memchr(quoted, '\\', length))
        return arena_strndup(arena, quoted + 1, length - 2);
    json_t *decoded = json_loadb(quoted, length, JSON_DECODE_ANY, NULL);
    char *text = decoded ? arena_strdup(arena, json_string_value(decoded)) : NULL, *kept = text;
    json_decref(decoded);
    for (const char *at = text; at && *at; at++)
        if (*at != '\r' || at[1] != '\n')
            *kept++ = (char)(*at == '\r' ? '\n' : *at);
    if (kept)
        *kept = '\0';
    return text;
}

static bool scan_string(JsonScanner *scanner, Snippet *string) {
    Arena *arena = scanner->loader->arena;
    const char *start = scanner->source->text + scanner->at, *end = start + 1;
    while (*end && *end != '"' && *end != '\n')
        end += *end == '\\' && end[1] ? 2 : 1;
    if (*end != '"') {
        report(scanner, ahead(scanner, 1), "this quote is not closed on its line",
               "within a text, write a line break as \\n and a quote as \\\"");
        return false;
    }
    Span span = ahead(scanner, (size_t)(end + 1 - start));
    const char *text = unescaped(arena, start, span.end - span.start);
    if (!text) {
        report(scanner, span, "this text has a tab or an escape that JSON does not take",
               "write a backslash as \\\\ and a tab as \\t; \\u needs a character's four digits");
        return false;
    }
    Snippet whole =
        offsets_align(arena, text, (Span){span.source, span.start + 1, span.end - 1}, '\\');
    *string = snippet_trimmed(arena, &whole, 0, strlen(text));
    scanner->at = span.end;
    return true;
}

/* Programs write 3 as `3.0` or `3.000`, where a point never sets off thousands. NULL for what is no
 * number. */
static const char *number_as_cell(Arena *arena, const char *word) {
    static const double MOST_EXACT = 9007199254740992.0;
    const char *digits = word + (*word == '-');
    if (*digits && !digits[strspn(digits, G_CSET_DIGITS)])
        return word;
    json_t *number = json_loads(word, JSON_DECODE_ANY, NULL);
    bool is_number = json_is_number(number);
    double value = json_number_value(number);
    json_decref(number);
    if (!is_number)
        return NULL;
    return value == floor(value) && fabs(value) < MOST_EXACT
               ? arena_printf(arena, "%" G_GINT64_FORMAT, (gint64)value)
               : word;
}

static bool scan_word(JsonScanner *scanner, Snippet *word) {
    Arena *arena = scanner->loader->arena;
    *word = snippet_at(arena, ahead(scanner, strspn(scanner->source->text + scanner->at,
                                                    G_CSET_DIGITS G_CSET_a_2_z "E+-.")));
    if (strcmp(word->text, "null") == 0)
        word->text = "";
    else if (strcmp(word->text, "true") != 0 && strcmp(word->text, "false") != 0)
        word->text = number_as_cell(arena, word->text);
    if (word->text)
        scanner->at = word->span.end;
    else
        report_unexpected(scanner, "a value");
    return word->text != NULL;
}

static JsonValue *scan_value(JsonScanner *scanner);

static JsonValue *scan_member(JsonScanner *scanner) {
    Snippet key;
    if (peek(scanner) != '"') {
        report_unexpected(scanner, "a key");
        return NULL;
    }
    if (!scan_string(scanner, &key))
        return NULL;
    if (peek(scanner) != ':') {
        report_unexpected(scanner, "a colon");
        return NULL;
    }
    scanner->at++;
    JsonValue *member = scan_value(scanner);
    if (member)
        member->key = key;
    return member;
}

static bool scan_members(JsonScanner *scanner, JsonValue *parent) {
    bool is_object = parent->shape == JSON_SHAPE_OBJECT;
    char closing = is_object ? '}' : ']';
    Span opening = ahead(scanner, 1);
    scanner->at++;
    for (const JsonValue **link = &parent->first; peek(scanner) != closing;) {
        if (parent->first && peek(scanner) != ',') {
            diag_note(report_unexpected(scanner, is_object ? "a comma or `}`" : "a comma or `]`"),
                      opening, "this is still open");
            return false;
        }
        scanner->at += parent->first != NULL;
        JsonValue *member = is_object ? scan_member(scanner) : scan_value(scanner);
        if (!member)
            return false;
        *link = member;
        link = &member->next;
    }
    parent->text.span = span_join(opening, ahead(scanner, 1));
    scanner->at++;
    return true;
}

static JsonValue *scan_value(JsonScanner *scanner) {
    char start = peek(scanner);
    if (!table_spend_cells(scanner->loader, 1, ahead(scanner, 0)))
        return NULL;
    JsonValue *value = ARENA_NEW(scanner->scratch, JsonValue);
    if (start != '[' && start != '{')
        return (start == '"' ? scan_string : scan_word)(scanner, &value->text) ? value : NULL;
    if (++scanner->depth > MAX_YAML_DEPTH) {
        diag_report(scanner->loader->diagnostics, &code_input_limit, ahead(scanner, 1),
                    "arrays and objects nest deeper than the limit of %d", MAX_YAML_DEPTH);
        return NULL;
    }
    value->shape = start == '[' ? JSON_SHAPE_ARRAY : JSON_SHAPE_OBJECT;
    bool whole = scan_members(scanner, value);
    scanner->depth--;
    return whole ? value : NULL;
}

const JsonValue *json_tree_read(Loader *loader, Arena *scratch, const Source *source) {
    JsonScanner scanner = {loader, scratch, source, 0, 0};
    JsonValue *first = scan_value(&scanner), *last = first, *next;
    for (; last && last->shape == JSON_SHAPE_OBJECT && peek(&scanner) == '{'; last = next)
        last->next = next = scan_value(&scanner);
    if (!last)
        return NULL;
    if (peek(&scanner)) {
        report_unexpected(&scanner, "the end of the file");
        return NULL;
    }
    JsonValue all = {JSON_SHAPE_ARRAY, .text.span = first->text.span, .first = first};
    return last == first ? first : arena_copy(scratch, &all, sizeof all);
}
