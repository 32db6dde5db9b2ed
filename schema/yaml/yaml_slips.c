#include "schema/yaml/yaml_slips.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/yaml/declaration_slips.h"

#include <glib.h>
#include <string.h>

enum { MOST_PIECES = 32 }; /* of one value that commas have split */

static const char *skip_spaces(const char *at, const char *end) {
    while (at < end && *at == ' ')
        at++;
    return at;
}

static bool is_colon(const char *at, const char *end) {
    return *at == ':' && (at + 1 == end || at[1] == ' ');
}

/* Past the quote that closes the one at `at`, or NULL. */
static const char *past_quote(const char *at, const char *end) {
    for (char quote = *at++; at < end; at++)
        if ((quote == '"' && *at == '\\') || (quote == '\'' && *at == quote && at[1] == quote))
            at++;
        else if (*at == quote)
            return at + 1;
    return NULL;
}

/* Past the quoted or bracketed text that starts at `at`; NULL if the line does not close it. */
static const char *past_group(const char *at, const char *end) {
    if (scalar_is_among(*at, "\"'"))
        return past_quote(at, end);
    for (size_t depth = 0; at && at < end;) {
        depth += scalar_is_among(*at, "([{");
        if (scalar_is_among(*at, ")]}") && --depth == 0)
            return at + 1;
        at = *at == '"' ? past_quote(at, end) : at + 1;
    }
    return NULL;
}

/* Where the value starts if `at` starts `key: `, or else NULL. */
static const char *past_key(const char *at, const char *end, bool in_flow) {
    if (at < end && scalar_is_among(*at, "\"'")) {
        at = past_quote(at, end);
        return at && at < end && is_colon(at, end) ? skip_spaces(at + 1, end) : NULL;
    }
    for (; at < end && !scalar_is_among(*at, in_flow ? "{}[](), #" : "{[#"); at++)
        if (is_colon(at, end))
            return skip_spaces(at + 1, end);
    return NULL;
}

/* Where the writer meant a value between brackets to end. */
static const char *flow_value_end(const char *at, const char *end, bool in_map) {
    for (const char *start = at; at && at < end && !scalar_is_among(*at, "]}");) {
        const char *next = skip_spaces(at + 1, *at == ',' ? end : at);
        if (*at == ',' && (!in_map || next == end || past_key(next, end, true)))
            break;
        bool opens = scalar_is_among(*at, "([{\"") || (*at == '\'' && at == start);
        at = opens ? past_group(at, end) : at + 1;
    }
    return at ? at : end;
}

typedef struct SlipSearch {
    const char *start, *end; /* of the value found */
    int depth;
} SlipSearch;

static bool search_value(SlipSearch *search, const char *start, const char *end, bool in_flow);

static bool search_entries(SlipSearch *search, const char *at, const char *end, bool in_map) {
    while (at && (at = skip_spaces(at, end)) < end) {
        const char *start = in_map ? past_key(at, end, true) : at;
        if (!start || (*start == '#' && start[1] == ' '))
            return false;
        at = flow_value_end(start, end, in_map);
        if (search_value(search, start, at, true))
            return true;
        at = at < end && *at == ',' ? at + 1 : NULL;
    }
    return false;
}

static bool plain_needs_quotes(const char *start, const char *end, bool in_flow) {
    if (scalar_is_among(*start, "|>"))
        return in_flow || start + 1 + strspn(start + 1, "+-0123456789") < end;
    if (*start == '*')
        return start + 1 + strspn(start + 1, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-") < end;
    if (scalar_is_among(*start, "#!@`%,") || (scalar_is_among(*start, "-?&") && start[1] == ' '))
        return true;
    for (const char *at = start; at < end && *start != '&'; at++)
        if (is_colon(at, end) ||
            (in_flow && (scalar_is_among(*at, "[]{}") || !strncmp(at, " #", 2))))
            return true;
    return false;
}

static bool search_value(SlipSearch *search, const char *start, const char *end, bool in_flow) {
    while (end > start && end[-1] == ' ')
        end--;
    if (start == end)
        return false;
    bool grouped = scalar_is_among(*start, "\"'[{");
    const char *closed = grouped ? past_group(start, end) : NULL;
    if (grouped && (!closed || closed == end)) {
        if (!scalar_is_among(*start, "[{") || search->depth == MAX_YAML_DEPTH)
            return false;
        search->depth++;
        bool found = search_entries(search, start + 1, end, *start == '{');
        search->depth--;
        return found;
    }
    search->start = start;
    search->end = end;
    return grouped ? !scalar_is_among(*skip_spaces(closed, end), ",:]}") ||
                         !scalar_is_among(*start, "\"'")
                   : plain_needs_quotes(start, end, in_flow);
}

bool slip_find_unquoted(Span line, bool in_flow, Span *value) {
    const char *text = line.source->text, *end = text + line.end;
    const char *at = skip_spaces(text + line.start, end);
    while (strncmp(at, "- ", 2) == 0)
        at = skip_spaces(at + 1, end);
    const char *comment = g_strstr_len(at, end - at, " # ");
    end = comment ? comment : end;
    const char *start = past_key(at, end, in_flow);
    SlipSearch search = {0};
    bool found = in_flow && start ? search_entries(&search, at, end, true)
                 : start          ? *start != '#' && search_value(&search, start, end, false)
                         : scalar_is_among(*at, "\"'[{") && search_value(&search, at, end, false);
    if (found)
        *value =
            (Span){line.source, (uint32_t)(search.start - text), (uint32_t)(search.end - text)};
    return found;
}

static void offer_quotes(Diagnostic *diagnostic, Span value) {
    if (!diagnostic)
        return;
    const char *text = value.source->text + value.start;
    size_t length = value.end - value.start;
    if (memchr(text, '\n', length)) {
        diag_help(diagnostic, "put the whole value in quotes");
        return;
    }
    const char *quoted = scalar_quoted(diagnostic->arena, text, length);
    diag_fix(diag_help(diagnostic, "put it in quotes: %s", quoted), value, quoted);
}

static void report_tag(Diagnostics *diagnostics, Span value) {
    Diagnostic *diagnostic =
        diag_report(diagnostics, &code_yaml_tag, value, "YAML drops a `!` at the start of a value");
    if (!diagnostic)
        return;
    const char *rest = snippet_at(diagnostic->arena, value).text + 1;
    rest += strspn(rest, " ");
    diag_help(diagnostic, "write `not %.*s`, or put text in quotes", (int)strcspn(rest, "\n"),
              rest);
    diag_fix(diagnostic, value, arena_printf(diagnostic->arena, "not %s", rest));
}

void slip_report_unquoted(Diagnostics *diagnostics, Span value) {
    const char *text = value.source->text + value.start;
    gssize length = value.end - value.start;
    if (*text == '!') {
        report_tag(diagnostics, value);
        return;
    }
    if (declaration_report_slip(diagnostics, value))
        return;
    const char *reason =
        *text == '#'                         ? "`#` starts a comment, so this value is lost"
        : scalar_is_among(*text, "\"'")      ? "YAML ends this value at its closing quote"
        : *text == '{'                       ? "YAML takes a value that starts with `{` for a map"
        : *text == '['                       ? "YAML takes a value that starts with `[` for a list"
        : scalar_is_among(*text, "|>*@`%,&") ? "a value cannot start with this sign"
        : g_strstr_len(text, length, " #")   ? "`#` starts a comment, which cuts this value short"
        : g_strstr_len(text, length, ": ") || text[length - 1] == ':'
            ? "YAML takes the colon in this value for the end of a key"
        : scalar_is_among(*text, "-?") && text[1] == ' '
            ? "a value cannot start with this sign"
            : "between brackets, a bracket ends this value";
    offer_quotes(diag_report(diagnostics, &code_needs_quotes, value, "%s", reason), value);
}

static size_t colour_length(const char *hash) {
    size_t digits = strspn(hash + 1, "0123456789abcdefABCDEF");
    bool fits = digits == 3 || digits == 4 || digits == 6 || digits == 8;
    const char *rest = hash + 1 + digits + strspn(hash + 1 + digits, " ");
    return fits && (!*rest || scalar_is_among(*rest, "\n#,")) ? digits + 1 : 0;
}

static bool holds_words(const YamlNode *key) {
    static const char *const keys[] = {"name", "title", "text", "about", "variant", NULL};
    return key && key->kind == YAML_SCALAR && g_strv_contains(keys, key->scalar.text);
}

const YamlNode *slip_check_comment(Arena *arena, Diagnostics *diagnostics, const YamlNode *key,
                                   const YamlNode *value) {
    const char *text = value->span.source->text, *after = text + value->span.end;
    const char *hash = after + strspn(after, " \t");
    if (*hash != '#' || !hash[1] || scalar_is_among(hash[1], " \t\n#"))
        return value;
    bool blank = yaml_is_blank(value);
    size_t colour = colour_length(hash);
    Span meant = {value->span.source, blank ? (uint32_t)(hash - text) : value->span.start,
                  (uint32_t)(hash - text) + (uint32_t)(colour ? colour : strcspn(hash, "\n"))};
    /* `#like this` is also how some people write comments. */
    bool doubtful = colour || g_ascii_isdigit(hash[1]) || hash[1] == '{' ||
                    (holds_words(key) && hash == after + 1);
    if (blank && doubtful) {
        slip_report_unquoted(diagnostics, meant);
        return yaml_scalar(arena, snippet_at(arena, meant));
    }
    if (doubtful) {
        Span comment = {meant.source, (uint32_t)(hash - text), meant.end};
        offer_quotes(diag_report(diagnostics, &code_cut_by_comment, comment,
                                 "`#` starts a comment, so the value is just `%s`",
                                 value->scalar.text),
                     meant);
    }
    return value;
}

static bool is_plain_scalar(const YamlNode *node) {
    return node->kind == YAML_SCALAR && node->plain && *node->scalar.text;
}

static int open_parentheses(const YamlNode *node) {
    int open = 0;
    for (const char *at = is_plain_scalar(node) ? node->scalar.text : ""; *at; at++)
        open += (*at == '(') - (*at == ')');
    return open;
}

static bool lacks_colon(const YamlNode *key, const YamlNode *value) {
    const char *after = key->span.source->text + key->span.end;
    return yaml_is_blank(value) && after[strspn(after, " ")] != ':';
}

/* The last item that belongs to the value at `first`: the one that closes its parenthesis, and in
 * a map also the keys without a colon that follow. */
static size_t last_piece(const YamlNode *collection, size_t first) {
    const YamlNode *const *items = collection->items.items;
    size_t end = MIN(collection->items.count, first + MOST_PIECES), last = first;
    int open = open_parentheses(items[first]);
    for (size_t i = first + 1; open > 0 && i < end; i++)
        if ((open += open_parentheses(items[i])) <= 0)
            last = collection->kind == YAML_MAP ? i | 1 : i;
    while (collection->kind == YAML_MAP && last + 2 < end &&
           lacks_colon(items[last + 1], items[last + 2]))
        last += 2;
    return last;
}

void slip_rejoin(Arena *arena, Diagnostics *diagnostics, YamlNode *collection) {
    const YamlNode **items = collection->items.items;
    bool map = collection->kind == YAML_MAP;
    size_t kept = 0;
    for (size_t i = 0; i < collection->items.count; i++) {
        const YamlNode *item = items[i];
        size_t last = is_plain_scalar(item) && (!map || i % 2) ? last_piece(collection, i) : i;
        if (last > i) {
            Span whole = span_join(item->span, items[last - yaml_is_blank(items[last])]->span);
            item = yaml_scalar(arena, snippet_at(arena, whole));
            /* In a list nothing else can have been meant, and it may be a formula as a whole. */
            if (map && !(i == 1 && declaration_report_slip(diagnostics, collection->span)))
                offer_quotes(diag_report(diagnostics, &code_needs_quotes, whole,
                                         "between braces, a comma splits this value"),
                             whole);
            i = last;
        }
        items[kept++] = item;
    }
    collection->items.count = kept;
}
