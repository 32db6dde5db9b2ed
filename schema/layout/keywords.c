#include "schema/layout/keywords.h"

#include "schema/base/codes.h"
#include "schema/base/scalar.h"
#include "schema/layout/text_styles.h"

#include <glib.h>
#include <string.h>

const Key keyword_keys[] = {
    {"icon", KEY_SCALAR, "A picture's file, or :name: for one of the icons, in the word's place."},
    {"text", KEY_SCALAR,
     "What is printed in the word's place; $0 is the word, $1 its first group."},
    {"reminder", KEY_SCALAR, "Printed in brackets at the end of the word's paragraph."},
    {"also", KEY_SCALAR | KEY_LIST, "Other words for the same thing."},
    {"pattern", KEY_SCALAR | KEY_LIST, "A regular expression, looked for instead of its name."},
    {"whole_word", KEY_SCALAR, "false finds it inside longer words too."},
    {0},
};

static bool is_icon_name(const char *text) {
    return text[0] == ':' && strlen(text) > 2 && g_str_has_suffix(text, ":");
}

YamlNode *keyword_in_full(Arena *arena, const YamlNode *word) {
    YamlNode *map = look_in_full(arena, word);
    if (map || !(is_icon_name(word->scalar.text) || strchr(word->scalar.text, '.')))
        return map;
    map = yaml_new(arena, YAML_MAP, word->span);
    yaml_add(arena, map, "icon", word);
    return map;
}

static bool any_holds(const YamlNode *texts, const char *part) {
    for (size_t i = 0; i < yaml_count(texts); i++)
        if (yaml_item(texts, i)->scalar.text && strstr(yaml_item(texts, i)->scalar.text, part))
            return true;
    return false;
}

bool keywords_seek_braces(const YamlNode *keywords) {
    for (size_t i = 0; keywords && i < keywords->pairs.count; i++) {
        const YamlNode *patterns = yaml_get(keywords->pairs.items[i].value, "pattern");
        if (any_holds(patterns, "\\{") || any_holds(patterns, "[{]"))
            return true;
    }
    return false;
}

size_t keyword_group_at(const char *text) {
    return text[0] == '$' && g_ascii_isdigit(text[1]) ? (size_t)(text[1] - '0') : NOT_FOUND;
}

static size_t read_icon(ElementReader reader, const YamlNode *node) {
    Layout *layout = reader.layout;
    if (yaml_is_blank(node))
        return NOT_FOUND;
    const char *text = node->scalar.text;
    if (!is_icon_name(text)) {
        VECTOR_PUSH(reader.arena, layout->icon_paths, node->scalar);
        return layout->icon_paths.count - 1;
    }
    Snippet name = snippet_trimmed(reader.arena, &node->scalar, 1, strlen(text) - 1);
    size_t icon = names_find(&layout->icon_names, name.text);
    if (icon != NOT_FOUND)
        return icon;
    Suggestion nearest = {.typed = name.text};
    for (size_t i = 0; i < MIN(layout->icon_names.texts.count, MAX_KEYWORDS); i++)
        suggestion_offer(&nearest, layout->icon_names.texts.items[i]);
    diag_suggest(diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                                       "there is no icon `%s`", text),
                           "add it to the deck's `icons`, or name a picture's file here"),
                 name.span, &nearest);
    return NOT_FOUND;
}

static const char *read_wording(ElementReader reader, const YamlNode *node, size_t groups) {
    if (!node)
        return NULL;
    const char *text = node->scalar.text;
    if (strlen(text) > MAX_KEYWORD_TEXT_BYTES) {
        diag_help(diag_report(reader.diagnostics, &code_input_limit, node->span,
                              "this text is longer than the limit of %d bytes",
                              MAX_KEYWORD_TEXT_BYTES),
                  "shorten it");
        return NULL;
    }
    for (const char *at = text; (at = strchr(at, '$')); at += at[1] == '$' ? 2 : 1) {
        size_t group = keyword_group_at(at);
        if (group == NOT_FOUND || group <= groups)
            continue;
        diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                              "`$%zu` stands for a group in brackets that no `pattern` here has",
                              group),
                  "write `$$%zu` for a price, or add the group: `pattern: 'Armor (\\d+)'`", group);
        return NULL;
    }
    return text;
}

static size_t read_look(ElementReader reader, const YamlNode *keys) {
    VECTOR_EACH (pair, keys->pairs)
        if (keys_find(look_keys, pair->key->scalar.text))
            return text_styles_add(reader, keys);
    return NOT_FOUND;
}

/* Icons are found first, and would leave the keyword nothing to find. */
static void add_word(ElementReader reader, WordSearch *search, SearchTerm term) {
    const char *word = term.written.text;
    if (icon_name_is_word(word) || names_find(&reader.layout->icon_names, word) == NOT_FOUND)
        word_search_add_word(search, term, reader.diagnostics);
    else
        diag_help(diag_report(reader.diagnostics, &code_conflicting_keys, term.written.span,
                              "`%s` is both a keyword and one of the `icons`", word),
                  "take it out of `icons`, and give the keyword that picture as its `icon`");
}

/* Gives the most groups that one of its patterns has. */
static size_t add_terms(ElementReader reader, WordSearch *search, const YamlNode *name,
                        const YamlNode *keys, SearchTerm term) {
    const YamlNode *also = yaml_get(keys, "also"), *patterns = yaml_get(keys, "pattern");
    size_t groups = 0;
    term.written = name->scalar;
    if (!yaml_count(patterns))
        add_word(reader, search, term);
    for (size_t i = 0; i < yaml_count(also); i++)
        if (read_snippet(reader.diagnostics, yaml_item(also, i), &term.written))
            add_word(reader, search, term);
    for (size_t i = 0; i < yaml_count(patterns); i++)
        if (read_snippet(reader.diagnostics, yaml_item(patterns, i), &term.written)) {
            size_t own = word_search_add_pattern(search, term, reader.diagnostics);
            groups = MAX(groups, own);
        }
    return groups;
}

static void read_keyword(ElementReader reader, Keywords *keywords, const YamlPair *pair) {
    const YamlNode *map = pair->value;
    Span span = map->span;
    const char *word = map->scalar.text;
    if (yaml_is_blank(map) ||
        (map->kind == YAML_SCALAR && !(map = keyword_in_full(reader.arena, map)))) {
        diag_help(diag_report(reader.diagnostics, &code_bad_value, map ? pair->key->span : span,
                              "this does not say how `%s` is to look", pair->key->scalar.text),
                  !map && names_find(&reader.layout->styles->names, word) != NOT_FOUND
                      ? "for one of the `styles`, write {text: <%s>$0</%s>}"
                      : "write `bold`, `italic`, a colour in quotes, a picture's file, or a map: "
                        "{bold: true, reminder: …}",
                  word, word);
        return;
    }
    const YamlNode *keys =
        keys_read_any(reader.arena, reader.diagnostics, map,
                      (const Key *const[]){look_keys, keyword_keys, NULL}, "a keyword");
    Keyword keyword = {.style = read_look(reader, keys),
                       .icon = read_icon(reader, yaml_get(keys, "icon"))};
    SearchTerm term = {.owner = keywords->all.count,
                       .whole_word = true,
                       .is_replaced = keyword.icon != NOT_FOUND || yaml_get(keys, "text")};
    read_bool(reader.diagnostics, yaml_get(keys, "whole_word"), &term.whole_word);
    size_t groups = add_terms(reader, keywords->search, pair->key, keys, term);
    keyword.text = read_wording(reader, yaml_get(keys, "text"), groups);
    keyword.reminder = read_wording(reader, yaml_get(keys, "reminder"), groups);
    VECTOR_PUSH(reader.arena, keywords->all, keyword);
}

const Keywords *keywords_read(ElementReader reader, const YamlNode *node) {
    const YamlNode *map = read_map(reader.diagnostics, node, "`keywords`");
    if (map->pairs.count > MAX_KEYWORDS)
        diag_help(diag_report(reader.diagnostics, &code_input_limit, map->span,
                              "there are more than the limit of %d keywords", MAX_KEYWORDS),
                  "list the words that look alike under one keyword's `also`");
    if (map->pairs.count == 0 || map->pairs.count > MAX_KEYWORDS)
        return NULL;
    Keywords *keywords = ARENA_NEW(reader.arena, Keywords);
    keywords->search = word_search_new(reader.arena);
    VECTOR_EACH (pair, map->pairs)
        read_keyword(reader, keywords, pair);
    return keywords;
}
