#include "schema/layout/layout.h"

#include "schema/base/codes.h"
#include "schema/layout/around.h"
#include "schema/layout/keywords.h"
#include "schema/layout/layout_element.h"
#include "schema/layout/text_styles.h"
#include "schema/layout/tuckbox_layout.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#define DEFAULT_MARGIN 3.0

static bool read_card_shape(ElementReader reader, const YamlNode *node) {
    static const char *const words[] = {
        [CARD_RECT] = "rect", [CARD_ROUND] = "round", [CARD_HEX] = "hex"};
    const char *text;
    if (!read_text(reader.diagnostics, node, &text))
        return true;
    Suggestion nearest = {.typed = text};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcmp(text, words[i]) == 0) {
            reader.layout->shape = (CardShape)i;
            return true;
        }
        suggestion_offer(&nearest, words[i]);
    }
    Diagnostic *unknown = diag_report(reader.diagnostics, &code_bad_value, node->span,
                                      "`%s` is not a card's shape", text);
    diag_help(unknown, "write `round`, `hex`, or `rect`, whose corners `corner: 3mm` rounds");
    diag_suggest(unknown, node->span, &nearest);
    return false;
}

static void read_dpi(ElementReader reader, const YamlNode *node) {
    enum { LEAST_DPI = 10, MOST_DPI = 4800 };
    int64_t dpi = 300;
    read_number(reader.diagnostics, node, LEAST_DPI, MOST_DPI, &dpi);
    reader.layout->dpi = node ? (double)dpi : 0;
}

/* Gives the text of one of the card's own measures, or NULL if there is none that can be read. */
static const char *measure_text(ElementReader reader, const YamlNode *node) {
    const char *text;
    if (!read_text(reader.diagnostics, node, &text))
        return NULL;
    if (reader.layout->dpi > 0 || !strstr(text, "px"))
        return text;
    diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                          "`%s` is in pixels, and the deck does not say how large those are", text),
              "give the deck the resolution of your art, as in `dpi: 300`");
    return NULL;
}

/* One length will do for a round card or a hex, but not a bare number, whose unit is a guess. */
static bool parse_card_size(const char *text, const Layout *layout, Size *size) {
    if (size_parse_at(text, card_sizes, layout->dpi, size))
        return true;
    if (layout->shape == CARD_RECT || (!strpbrk(text, "mn") && !strstr(text, "px")) ||
        length_parse_at(text, layout->dpi, &size->width))
        return false;
    size->height = size->width;
    return true;
}

static void read_size(ElementReader reader, const YamlNode *node) {
    const char *text = measure_text(reader, node);
    Size size;
    if (!text)
        return;
    if (!parse_card_size(text, reader.layout, &size)) {
        Suggestion nearest = {.typed = text};
        for (const NamedSize *named = card_sizes; named->name; named++)
            suggestion_offer(&nearest, named->name);
        Diagnostic *unknown = diag_report(reader.diagnostics, &code_bad_value, node->span,
                                          "`%s` is not a card size", text);
        diag_help(unknown, "give width, height and unit, as in 63x88mm or 2.5x3.5in, or one of %s",
                  size_names(reader.arena, card_sizes));
        if (reader.layout->shape != CARD_RECT)
            diag_help(unknown, "give a length with its unit, as in 25mm, or two, as in 40x30mm");
        diag_suggest(unknown, node->span, &nearest);
    } else if (fmin(size.width, size.height) < MIN_CARD_SIDE ||
               fmax(size.width, size.height) > MAX_CARD_SIDE) {
        diag_report(reader.diagnostics, &code_input_limit, node->span,
                    "a card's sides are from %g to %g mm, not %g by %g", MIN_CARD_SIDE,
                    MAX_CARD_SIDE, size.width, size.height);
    } else {
        reader.layout->size = size;
    }
}

static void read_corner(ElementReader reader, const YamlNode *node) {
    Layout *layout = reader.layout;
    const char *text = measure_text(reader, node);
    double corner, most = fmin(layout->size.width, layout->size.height) / 2;
    if (!text)
        return;
    if (layout->shape != CARD_RECT)
        diag_help(diag_report(reader.diagnostics, &code_conflicting_keys, node->span,
                              "only a `rect` has corners to round"),
                  "leave out `corner`, or `shape`");
    else if (length_parse_at(text, layout->dpi, &corner) || corner < 0 || corner > most)
        diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                              "`%s` is not a length from 0 to %g mm, half the card's shorter side",
                              text, most),
                  "give the corners' radius, such as 3mm or 0.125in");
    else
        layout->corner = corner;
}

static double read_margin(ElementReader reader, const YamlNode *node) {
    const char *text = measure_text(reader, node);
    double margin = DEFAULT_MARGIN;
    if (text &&
        (length_parse_at(text, reader.layout->dpi, &margin) || margin < 0 || margin > MAX_BLEED)) {
        diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                              "`%s` is not a length from 0 to %g mm", text, MAX_BLEED),
                  "for example: 3mm, or 0.125in");
        return DEFAULT_MARGIN;
    }
    return margin;
}

bool icon_name_is_word(const char *name) {
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        if (!g_unichar_isalnum(g_utf8_get_char(at)) && !g_unichar_ismark(g_utf8_get_char(at)) &&
            !strchr("_-", *at))
            return false;
    return true;
}

static void read_icons(ElementReader reader, const YamlNode *node) {
    Layout *layout = reader.layout;
    VECTOR_EACH (pair, read_map(reader.diagnostics, node, "`icons`")->pairs) {
        const char *name = pair->key->scalar.text;
        Snippet path;
        if (!*name || strpbrk(name, ": \t\n")) {
            diag_help(diag_report(reader.diagnostics, &code_bad_name, pair->key->span,
                                  "`%s` cannot be an icon's name", name),
                      "leave out spaces and colons: `fire` is written `:fire:` in text");
        } else if (read_snippet(reader.diagnostics, pair->value, &path)) {
            names_add(&layout->icon_names, name);
            VECTOR_PUSH(reader.arena, layout->icon_paths, path);
        }
    }
}

static void read_fonts(ElementReader reader, const YamlNode *root) {
    const YamlNode *paths = yaml_get(root, "fonts");
    Snippet path;
    read_snippet(reader.diagnostics, yaml_get(root, "font"), &reader.layout->font);
    for (size_t i = 0; i < yaml_count(paths); i++)
        if (read_snippet(reader.diagnostics, yaml_item(paths, i), &path))
            VECTOR_PUSH(reader.arena, reader.layout->font_paths, path);
}

static void add_parameter(ElementReader reader, Group *group, const YamlNode *name,
                          const YamlNode *value) {
    if (!read_name(reader.diagnostics, name, "a parameter"))
        return;
    if (parameter_find(&group->parameters, name->scalar.text))
        diag_report(reader.diagnostics, &code_duplicate_key, name->span,
                    "the parameter `%s` is listed twice", name->scalar.text);
    else
        VECTOR_PUSH(reader.arena, group->parameters,
                    parameter_read(reader, name->scalar.text, value));
}

/* Gives the group's list of elements, which can be read once all groups are known. */
static const YamlNode *declare_group(ElementReader reader, const YamlPair *pair) {
    Group group = {.name = pair->key->scalar.text, .span = pair->key->span};
    const YamlNode *body = pair->value;
    if (body->kind == YAML_MAP) {
        body = keys_read(reader.arena, reader.diagnostics, body, group_keys, "a group");
        const YamlNode *parameters = yaml_get(body, "params");
        if (parameters) {
            VECTOR_EACH (name, parameters->items)
                add_parameter(reader, &group, *name, NULL);
            VECTOR_EACH (given, parameters->pairs)
                add_parameter(reader, &group, given->key, given->value);
        }
        body = keys_require(reader.diagnostics, body, "draw", "a group");
    }
    VECTOR_PUSH(reader.arena, reader.layout->groups, group);
    return body;
}

static void read_groups(ElementReader reader, const YamlNode *node) {
    const YamlNode *map = read_map(reader.diagnostics, node, "`groups`");
    const YamlNode **bodies = ARENA_ARRAY(reader.arena, const YamlNode *, map->pairs.count);
    reader.bound = true;
    for (size_t i = 0; i < map->pairs.count; i++)
        bodies[i] = declare_group(reader, &map->pairs.items[i]);
    for (size_t i = 0; i < map->pairs.count; i++)
        reader.layout->groups.items[i].elements = elements_read(reader, bodies[i]);
}

Layout *layout_read(Arena *arena, const YamlNode *deck_root, Diagnostics *diagnostics) {
    Layout *layout = ARENA_NEW(arena, Layout);
    ElementReader reader = element_reader(arena, diagnostics, layout);
    layout->size = card_sizes[0].size;
    layout->icon_names.arena = arena;
    read_dpi(reader, yaml_get(deck_root, "dpi"));
    /* Which sizes are good depends on the shape. */
    if (read_card_shape(reader, yaml_get(deck_root, "shape")))
        read_size(reader, yaml_get(deck_root, "size"));
    read_corner(reader, yaml_get(deck_root, "corner"));
    layout->bleed = read_margin(reader, yaml_get(deck_root, "bleed"));
    layout->safe = read_margin(reader, yaml_get(deck_root, "safe"));
    read_icons(reader, yaml_get(deck_root, "icons"));
    read_fonts(reader, deck_root);
    read_groups(reader, yaml_get(deck_root, "groups"));
    layout->styles = text_styles_read(reader, yaml_get(deck_root, "styles"));
    layout->keywords = keywords_read(reader, yaml_get(deck_root, "keywords"));
    layout->tuckbox = tuckbox_layout_read(reader, yaml_get(deck_root, "tuckbox"));

    const YamlNode *front = yaml_get(deck_root, "front"), *back = yaml_get(deck_root, "back");
    layout->has_front = !yaml_is_blank(front);
    layout->front = elements_read(reader, front);
    reader.on_back = true;
    layout->has_back = !yaml_is_blank(back);
    layout->back = elements_read(reader, back);
    layout->front_flows = around_check(reader, &layout->front);
    layout->back_flows = around_check(reader, &layout->back);
    return layout;
}

Elements layout_read_more(Layout *layout, Arena *arena, const char *text,
                          Diagnostics *diagnostics) {
    Source *source = ARENA_NEW(arena, Source);
    *source = (Source){"(built-in layout)", text, strlen(text)};
    ElementReader reader = element_reader(arena, diagnostics, layout);
    reader.bound = true;
    return elements_read(reader, yaml_read(arena, source, diagnostics));
}
