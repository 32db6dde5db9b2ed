#include "schema/layout/text_styles.h"

#include "core/cards/style_tags.h"
#include "schema/base/codes.h"

#include <glib.h>
#include <string.h>

const Key look_keys[] = {
    {"bold", KEY_SCALAR, "true or false."},
    {"italic", KEY_SCALAR, "true or false."},
    {"color", KEY_SCALAR, "The letters' colour."},
    {"colour", KEY_SCALAR, "The same as color."},
    {"font", KEY_SCALAR, "Family, style and size, any of them: Noto Serif Italic."},
    {"size", KEY_SCALAR, "In points, or as a share of the text around: 80%."},
    {"icon_size", KEY_SCALAR, "The height of icons, as a multiple of their usual one."},
    {0},
};

const Key style_keys[] = {
    {"keywords", KEY_SCALAR, "false leaves the deck's keywords as they are in this part."},
    {0},
};

static void add_word(Arena *arena, YamlNode *map, const char *key, const char *word) {
    if (!yaml_find(map, key))
        yaml_add_word(arena, map, key, word);
}

YamlNode *look_in_full(Arena *arena, const YamlNode *words) {
    YamlNode *map = yaml_new(arena, YAML_MAP, words->span);
    const char *rest = words->scalar.text;
    while (*(rest += strspn(rest, " "))) {
        Colour colour;
        const char *word = arena_strndup(arena, rest, strcspn(rest, " "));
        if (strcmp(word, "bold") == 0 || strcmp(word, "italic") == 0) {
            add_word(arena, map, word, "true");
        } else if (strcmp(word, "plain") == 0) {
            add_word(arena, map, "size", "100%");
        } else if (!yaml_find(map, "color") &&
                   (colour_parse(word, &colour) || colour_parse(word = rest, &colour))) {
            add_word(arena, map, "color", word);
        } else {
            return NULL;
        }
        rest += strlen(word);
    }
    return map;
}

static void read_size(ElementReader reader, const YamlNode *node, RunStyle *style) {
    const char *text;
    if (!read_text(reader.diagnostics, node, &text))
        return;
    char *unit;
    double size = g_ascii_strtod(text, &unit);
    unit += strspn(unit, " ");
    if (strcmp(unit, "px") == 0)
        size = reader.layout->dpi > 0 ? size * 72 / reader.layout->dpi : 0;
    if (strcmp(unit, "%") == 0 && size >= 10 && size <= 1000)
        style->scale = size / 100;
    else if ((!*unit || strcmp(unit, "pt") == 0 || strcmp(unit, "px") == 0) && size >= 3 &&
             size <= 1000)
        style->points = size;
    else
        diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                              "`%s` is not a size for letters", text),
                  "write from 10%% to 1000%% of the text around, or from 3 to 1000 points%s",
                  strcmp(unit, "px") == 0 ? "; `px` needs the deck's `dpi`" : "");
}

static void read_switch(ElementReader reader, const YamlNode *node, bool *on, bool *off) {
    if (read_bool(reader.diagnostics, node, on))
        *off = !*on;
}

static const Element *read_element(ElementReader reader, const YamlNode *keys) {
    static const char *const shared[] = {"color", "colour", "font", "icon_size", NULL};
    YamlNode *map = yaml_new(reader.arena, YAML_MAP, keys->span);
    /* Its holes read the names of the text that uses it, and a deck that shares it may not. */
    reader.bound = true;
    add_word(reader.arena, map, "text", "");
    VECTOR_EACH (pair, keys->pairs)
        if (g_strv_contains(shared, pair->key->scalar.text))
            VECTOR_PUSH(reader.arena, map->pairs, *pair);
    Element *element =
        arena_copy(reader.arena, elements_read(reader, map).items[0], sizeof *element);
    element->label = "a style";
    return element;
}

size_t text_styles_add(ElementReader reader, const YamlNode *keys) {
    RunStyle style = {.element = read_element(reader, keys)};
    bool has_keywords;
    read_size(reader, yaml_get(keys, "size"), &style);
    read_switch(reader, yaml_get(keys, "bold"), &style.bold, &style.not_bold);
    read_switch(reader, yaml_get(keys, "italic"), &style.italic, &style.not_italic);
    read_switch(reader, yaml_get(keys, "keywords"), &has_keywords, &style.no_keywords);
    VECTOR_PUSH(reader.arena, reader.layout->styles->all, style);
    return reader.layout->styles->all.count - 1;
}

static void read_style(ElementReader reader, const YamlPair *pair) {
    const char *name = pair->key->scalar.text;
    const YamlNode *map = pair->value;
    if (!*name || style_name_length(name) != strlen(name)) {
        diag_help(diag_report(reader.diagnostics, &code_bad_name, pair->key->span,
                              "`%s` cannot be a style's name", name),
                  "use up to %d letters, digits, `_` and `-`: `loud` is written `<loud>…</loud>`",
                  LONGEST_STYLE_NAME);
        return;
    }
    if (map->kind == YAML_SCALAR && !(map = look_in_full(reader.arena, map)))
        diag_help(diag_report(reader.diagnostics, &code_bad_value, pair->value->span,
                              "`%s` is not a style", pair->value->scalar.text),
                  "write `bold`, `italic`, a colour, or a map: {font: Noto Serif, size: 80%%}");
    names_add(&reader.layout->styles->names, name);
    text_styles_add(reader,
                    keys_read_any(reader.arena, reader.diagnostics,
                                  map ? map : yaml_new(reader.arena, YAML_MAP, pair->value->span),
                                  (const Key *const[]){look_keys, style_keys, NULL}, "a style"));
}

TextStyles *text_styles_read(ElementReader reader, const YamlNode *node) {
    TextStyles *styles = reader.layout->styles = ARENA_NEW(reader.arena, TextStyles);
    const YamlNode *map = read_map(reader.diagnostics, node, "`styles`");
    styles->names.arena = reader.arena;
    if (map->pairs.count > MAX_TEXT_STYLES) {
        diag_report(reader.diagnostics, &code_input_limit, map->span,
                    "there are more than the limit of %d styles", MAX_TEXT_STYLES);
        return styles;
    }
    VECTOR_EACH (pair, map->pairs)
        read_style(reader, pair);
    return styles;
}

Names text_style_names(Arena *arena, const YamlNode *styles) {
    Names names = {.arena = arena};
    for (size_t i = 0; styles && i < styles->pairs.count; i++)
        names_add(&names, styles->pairs.items[i].key->scalar.text);
    return names;
}
