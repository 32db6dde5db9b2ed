#include "schema/yaml/keys.h"

#include "schema/base/codes.h"
#include "schema/base/scalar.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_WORDS_LISTED = 24, MOST_WORDS_COMPARED = 1000 };

static const char *word_at(const void *items, size_t index, size_t stride) {
    return *(const char *const *)((const char *)items + index * stride);
}

Diagnostic *diag_choices_in(Diagnostic *diagnostic, const Snippet *typed, const void *items,
                            size_t count, size_t stride) {
    if (!diagnostic || !count)
        return diagnostic;
    Suggestion nearest = {.typed = typed->text};
    for (size_t i = 0; i < count && i < MOST_WORDS_COMPARED; i++)
        suggestion_offer(&nearest, word_at(items, i, stride));
    if (nearest.best)
        return diag_suggest(diagnostic, typed->span, &nearest);
    Buffer list = {.arena = diagnostic->arena};
    for (size_t i = 0; i < count && i < MOST_WORDS_LISTED; i++)
        buffer_printf(&list, "%s`%s`",
                      !i               ? ""
                      : i + 1 == count ? " or "
                                       : ", ",
                      word_at(items, i, stride));
    return diag_help(diagnostic, "write %s%s", buffer_text(&list),
                     count > MOST_WORDS_LISTED ? ", …" : "");
}

Diagnostic *diag_choices(Diagnostic *diagnostic, const Snippet *typed, const char *const *words,
                         size_t count) {
    return diag_choices_in(diagnostic, typed, words, count, sizeof *words);
}

const Key *keys_find(const Key *keys, const char *name) {
    for (; keys->name; keys++)
        if (strcmp(keys->name, name) == 0)
            return keys;
    return NULL;
}

static const Key *find_in_any(const Key *const *tables, const char *name) {
    const Key *key = NULL;
    for (; *tables && !key; tables++)
        key = keys_find(*tables, name);
    return key;
}

/* A place to keep what aliases refer to. */
static bool is_designers_own(const YamlPair *pair) {
    return g_str_has_prefix(pair->key->scalar.text, "x-") || pair->key->scalar.text[0] == '.';
}

/* Reports the key, and gives the one that was meant if that is clear. */
static const Key *report_unknown(Arena *arena, Diagnostics *diagnostics, const YamlNode *map,
                                 const YamlPair *pair, const Key *const *tables, const char *what) {
    const Snippet *typed = &pair->key->scalar;
    Diagnostic *diagnostic = diag_report(diagnostics, &code_unknown_key, pair->key->span,
                                         "`%s` is not a key of %s", typed->text, what);
    if (diagnostics && diagnostics->dropped)
        return NULL;
    VECTOR(const char *) names = {0};
    Suggestion nearest = {.typed = typed->text};
    for (const Key *const *table = tables; *table; table++)
        for (const Key *key = *table; key->name; key++) {
            VECTOR_PUSH(arena, names, key->name);
            suggestion_offer(&nearest, key->name);
        }
    if (strchr(typed->text, ':'))
        diag_help(diagnostic, "put a space after the colon");
    else
        diag_choices(diagnostic, typed, names.items, names.count);
    return nearest.best && !yaml_find(map, nearest.best) ? find_in_any(tables, nearest.best) : NULL;
}

const YamlNode *keys_read_any(Arena *arena, Diagnostics *diagnostics, const YamlNode *node,
                              const Key *const *tables, const char *what) {
    YamlNode *known = yaml_new(arena, YAML_MAP, node ? node->span : (Span){0});
    const YamlNode *map = read_map(diagnostics, node, what);
    known->plain = map->plain;
    known->incomplete = map != node && !yaml_is_blank(node);
    VECTOR_EACH (written, map->pairs) {
        YamlPair pair = *written;
        const Key *key = find_in_any(tables, pair.key->scalar.text);
        if (!key && is_designers_own(&pair))
            continue;
        if (!key) {
            key = report_unknown(arena, diagnostics, map, &pair, tables, what);
            if (!key || yaml_find(known, key->name) || !(key->shapes & 1u << pair.value->kind))
                continue;
            pair.key = yaml_scalar(arena, (Snippet){key->name, pair.key->span, NULL});
        }
        if (yaml_is_blank(pair.value) && !(key->shapes & KEY_SCALAR))
            continue;
        if (key->shapes & 1u << pair.value->kind) {
            VECTOR_PUSH(arena, known->pairs, pair);
            continue;
        }
        read_shape(diagnostics, pair.value, key->shapes, arena_printf(arena, "`%s`", key->name));
        known->incomplete = true;
    }
    return known;
}

const YamlNode *keys_read(Arena *arena, Diagnostics *diagnostics, const YamlNode *node,
                          const Key *keys, const char *what) {
    return keys_read_any(arena, diagnostics, node, (const Key *const[]){keys, NULL}, what);
}

const YamlNode *keys_require(Diagnostics *diagnostics, const YamlNode *map, const char *key,
                             const char *what) {
    const YamlNode *value = yaml_get(map, key);
    if (!value && !map->incomplete)
        diag_help(
            diag_report(diagnostics, &code_missing_key,
                        map->pairs.count && !map->plain ? map->pairs.items[0].key->span : map->span,
                        "%s needs `%s`", what, key),
            "add `%s:` with its value", key);
    return value;
}

bool keys_conflict(Diagnostics *diagnostics, const YamlNode *map, const char *one,
                   const char *other) {
    const YamlPair *first = yaml_find(map, one), *second = yaml_find(map, other);
    if (first && second)
        diag_help(diag_report(diagnostics, &code_conflicting_keys, MAX(first, second)->key->span,
                              "`%s` and `%s` cannot stand together", one, other),
                  "keep one of them");
    return first && second;
}

const YamlNode *read_map(Diagnostics *diagnostics, const YamlNode *node, const char *what) {
    static const YamlNode empty = {.kind = YAML_MAP};
    return !yaml_is_blank(node) && read_shape(diagnostics, node, KEY_MAP, what) ? node : &empty;
}

bool read_shape(Diagnostics *diagnostics, const YamlNode *node, unsigned shapes, const char *what) {
    static const char *const wording[] = {
        [KEY_SCALAR] = "a single value",
        [KEY_LIST] = "a list",
        [KEY_MAP] = "a map of `key: value`",
        [KEY_SCALAR | KEY_LIST] = "a single value or a list",
        [KEY_SCALAR | KEY_MAP] = "a single value or a map",
        [KEY_LIST | KEY_MAP] = "a list or a map",
    };
    if (!node || shapes & 1u << node->kind)
        return node != NULL;
    const char *found = node->kind == YAML_MAP ? "a map" : wording[1 << node->kind];
    Diagnostic *diagnostic = diag_report(diagnostics, &code_wrong_shape, node->span,
                                         "%s must be %s, not %s", what, wording[shapes], found);
    if (!diagnostic)
        return false;
    if (shapes == (KEY_SCALAR | KEY_MAP)) {
        diag_help(diagnostic, "write each entry as `name: value`, with no `- ` or square brackets");
    } else if (shapes & KEY_SCALAR && node->plain) {
        const char *written = snippet_at(diagnostic->arena, node->span).text;
        const char *quoted = scalar_quoted(diagnostic->arena, written, strlen(written));
        diag_help(diagnostic, "if this is text, put it in quotes");
        if (node->kind == YAML_MAP && !strpbrk(written, ":\n"))
            diag_fix(diag_help(diagnostic, "put it in quotes: %s", quoted), node->span, quoted);
    } else if (shapes & KEY_SCALAR) {
        diag_help(diagnostic, "code or text of several lines needs a `|` after its key");
    } else {
        diag_help(diagnostic, shapes & KEY_LIST
                                  ? "write `[one, two]`, or start each item's line with `- `"
                                  : "write `key: value`, a space after each colon, with no `- `");
    }
    return false;
}

bool read_snippet(Diagnostics *diagnostics, const YamlNode *node, Snippet *snippet) {
    if (!read_shape(diagnostics, node, KEY_SCALAR, "this"))
        return false;
    *snippet = node->scalar;
    return true;
}

static bool is_filled(Diagnostics *diagnostics, const YamlNode *node, const char *wanted) {
    if (!read_shape(diagnostics, node, KEY_SCALAR, "this"))
        return false;
    const char *text = node->scalar.text;
    if (text[strspn(text, " \t\n")])
        return true;
    diag_help(diag_report(diagnostics, &code_bad_value, node->span, "the value is missing"),
              "write %s here", wanted);
    return false;
}

bool read_code(Diagnostics *diagnostics, const YamlNode *node, Snippet *code) {
    if (node && node->kind == YAML_LIST && node->plain && diagnostics) {
        *code = snippet_at(diagnostics->arena, node->span);
        return true;
    }
    return is_filled(diagnostics, node, "a formula or statements") &&
           read_snippet(diagnostics, node, code);
}

bool read_text(Diagnostics *diagnostics, const YamlNode *node, const char **text) {
    if (!read_shape(diagnostics, node, KEY_SCALAR, "this"))
        return false;
    *text = node->scalar.text;
    return true;
}

bool read_bool(Diagnostics *diagnostics, const YamlNode *node, bool *truth) {
    if (!is_filled(diagnostics, node, "`true` or `false`"))
        return false;
    bool meant;
    if (scalar_bool(node->scalar.text, node->cell, truth))
        return true;
    Diagnostic *diagnostic = diag_report(diagnostics, &code_bad_value, node->span,
                                         "`%s` is neither `true` nor `false`", node->scalar.text);
    if (scalar_bool(node->scalar.text, true, &meant))
        diag_fix(diag_help(diagnostic, "write `%s`", meant ? "true" : "false"), node->span,
                 meant ? "true" : "false");
    else
        diag_choices(diagnostic, &node->scalar, (const char *const[]){"true", "false"}, 2);
    return false;
}

static void report_no_number(Diagnostics *diagnostics, const YamlNode *node, NumberForm form,
                             int64_t meant) {
    Diagnostic *diagnostic = diag_report(
        diagnostics, &code_bad_value, node->span, "`%s` is %s", node->scalar.text,
        form == NUMBER_AMBIGUOUS ? "ambiguous: its mark may set off thousands or decimals"
        : form == NUMBER_HUGE    ? "too large a number"
                                 : "not a whole number");
    if (diagnostic && form == NUMBER_SPREADSHEET)
        diag_fix(diag_help(diagnostic, "write `%" PRId64 "`", meant), node->span,
                 datum_show(diagnostic->arena, datum_number(meant)));
    else if (form == NUMBER_FRACTION)
        diag_help(diagnostic, "numbers have no fractions: count in a smaller unit");
    else if (strstr(node->scalar.text, ".."))
        diag_help(diagnostic,
                  "write one number, not a range; `compare --set` takes several as `4,5,6`");
    else if (form != NUMBER_HUGE)
        diag_help(diagnostic, "write digits alone, such as `3` or `-1000`");
}

bool read_number(Diagnostics *diagnostics, const YamlNode *node, int64_t low, int64_t high,
                 int64_t *number) {
    if (!is_filled(diagnostics, node, "a whole number"))
        return false;
    int64_t value = 0;
    NumberForm form = scalar_number(node->scalar.text, &value);
    if (form == NUMBER_NOT && scalar_rare_number(node->scalar.text, &value))
        form = NUMBER_SPREADSHEET;
    if (form > (node->cell ? NUMBER_SPREADSHEET : NUMBER_PADDED)) {
        report_no_number(diagnostics, node, form, value);
        return false;
    }
    if (value < low || value > high) {
        diag_help(diag_report(diagnostics, &code_bad_value, node->span, "%" PRId64 " is too %s",
                              value, value < low ? "low" : "high"),
                  high == MAX_NUMBER ? "write a number from %" PRId64 " up"
                                     : "write a number from %" PRId64 " to %" PRId64,
                  low, high);
        return false;
    }
    *number = value;
    return true;
}

bool read_range(Diagnostics *diagnostics, const YamlNode *node, int64_t *low, int64_t *high) {
    if (!is_filled(diagnostics, node, "a range such as `2..5`"))
        return false;
    const char *text = node->scalar.text;
    int64_t first = 0, last = 0;
    bool single = scalar_number(text, &first) <= NUMBER_PADDED;
    bool range = !single && scalar_range(text, &first, &last);
    if (single || (range && first <= last)) {
        *low = first;
        *high = single ? first : last;
        return true;
    }
    Diagnostic *diagnostic = diag_report(diagnostics, &code_bad_value, node->span, "`%s` %s", text,
                                         range ? "runs backwards" : "is not a range");
    if (!diagnostic)
        return false;
    size_t digits = strspn(text, G_CSET_DIGITS), gap = strcspn(text + digits, G_CSET_DIGITS);
    const char *meant =
        range ? arena_printf(diagnostic->arena, "%" PRId64 "..%" PRId64, last, first)
              : arena_printf(diagnostic->arena, "%.*s..%s", (int)digits, text, text + digits + gap);
    if (scalar_range(meant, &first, &last) && first <= last)
        diag_fix(diag_help(diagnostic, "write `%s`", meant), node->span, meant);
    else
        diag_help(diagnostic, "write two whole numbers with two dots between, such as `2..5`");
    return false;
}

bool read_word(Diagnostics *diagnostics, const YamlNode *node, const char *const *words,
               int *index) {
    if (!read_shape(diagnostics, node, KEY_SCALAR, "this"))
        return false;
    int count = 0;
    for (; words[count]; count++)
        if (strcmp(words[count], node->scalar.text) == 0) {
            *index = count;
            return true;
        }
    diag_choices(*node->scalar.text ? diag_report(diagnostics, &code_bad_value, node->span,
                                                  "`%s` is not allowed here", node->scalar.text)
                                    : diag_report(diagnostics, &code_bad_value, node->span,
                                                  "the value is missing"),
                 &node->scalar, words, (size_t)count);
    return false;
}

bool read_name(Diagnostics *diagnostics, const YamlNode *node, const char *what) {
    static const char *const reserved[] = {
        "and",    "assert", "break", "continue", "elif", "else",   "false", "for",   "if", "in",
        "lambda", "none",   "not",   "or",       "pass", "return", "true",  "while", NULL};
    if (!read_shape(diagnostics, node, KEY_SCALAR, "a name"))
        return false;
    const char *text = node->scalar.text;
    bool taken = g_strv_contains(reserved, text);
    if (*text && !text[scalar_name_length(text)] && !taken)
        return true;
    Diagnostic *diagnostic = diag_report(diagnostics, &code_bad_name, node->span,
                                         "`%s` cannot be the name of %s", text, what);
    const char *slug = diagnostic ? scalar_slug(diagnostic->arena, text, "_") : "";
    if (taken)
        diag_help(diagnostic, "it is a word of the rules language: pick another");
    else if (scalar_name_length(slug))
        diag_fix(diag_help(diagnostic, "write `%s`", slug), node->scalar.span, slug);
    else
        diag_help(diagnostic, "a name is letters, digits and `_`, and starts with a letter");
    return false;
}

bool read_datum(Diagnostics *diagnostics, const YamlNode *node, Datum *datum) {
    if (!read_shape(diagnostics, node, KEY_SCALAR, "this") ||
        (node->plain && !is_filled(diagnostics, node, "a number, `true`, `false`, `none` or text")))
        return false;
    int64_t number;
    if (node->plain && scalar_number(node->scalar.text, &number) == NUMBER_HUGE) {
        report_no_number(diagnostics, node, NUMBER_HUGE, 0);
        return false;
    }
    *datum = node->plain ? scalar_datum(node->scalar.text) : datum_text(node->scalar.text);
    return true;
}
