#include "schema/layout/layout_element.h"

#include "schema/base/codes.h"
#include "schema/layout/layout_value.h"

#include <glib.h>
#include <string.h>

ElementReader element_reader(Arena *arena, Diagnostics *diagnostics, Layout *layout) {
    return (ElementReader){.arena = arena,
                           .diagnostics = diagnostics,
                           .layout = layout,
                           .keys = ARENA_ARRAY(arena, const Key *, OWNER_COUNT)};
}

static Snippet snippet_part(Arena *arena, const Snippet *whole, size_t from, size_t to) {
    return (Snippet){.text = arena_strndup(arena, whole->text + from, to - from),
                     .span = snippet_span(whole, from, to),
                     .offsets = whole->offsets ? whole->offsets + from : NULL};
}

static Value *new_value(ElementReader reader, Snippet snippet) {
    Value *value = ARENA_NEW(reader.arena, Value);
    *value = (Value){.snippet = snippet, .hole = NOT_FOUND};
    return value;
}

static Value *formula_value(ElementReader reader, Snippet snippet, FormulaKind kind) {
    Value *value = new_value(reader, snippet);
    value->hole = reader.layout->holes.count;
    VECTOR_PUSH(reader.arena, reader.layout->holes,
                (Hole){snippet, kind, reader.bound, reader.on_back});
    return value;
}

Value *template_value(ElementReader reader, const YamlNode *scalar, FormulaKind kind) {
    return strpbrk(scalar->scalar.text, "{}") ? formula_value(reader, scalar->scalar, kind)
                                              : new_value(reader, scalar->scalar);
}

/* Lists within the list are opened, since points may come in pairs. */
static void add_items(ElementReader reader, Value *value, const YamlNode *list) {
    VECTOR_EACH (item, list->items) {
        if ((*item)->kind == YAML_LIST)
            add_items(reader, value, *item);
        else if (read_shape(reader.diagnostics, *item, KEY_SCALAR, "an item of this list"))
            VECTOR_PUSH(reader.arena, value->items,
                        template_value(reader, *item, FORMULA_PLAIN_TEXT));
    }
}

static const Value *gradient_value(ElementReader reader, const YamlNode *node) {
    size_t errors = reader.diagnostics->error_reports;
    const YamlNode *map =
        keys_read(reader.arena, reader.diagnostics, node, gradient_keys, "a gradient");
    const YamlNode *linear = yaml_get(map, "linear"), *radial = yaml_get(map, "radial");
    const YamlNode *angle = yaml_get(map, "angle");
    Value *value = new_value(reader, (Snippet){.span = node->span});
    value->gradient = linear ? PAINT_LINEAR : PAINT_RADIAL;
    value->angle = angle ? template_value(reader, angle, FORMULA_PLAIN_TEXT) : NULL;
    if (!linear != !radial)
        add_items(reader, value, linear ? linear : radial);
    if (value->items.count >= 2)
        return value;
    if (reader.diagnostics->error_reports == errors)
        diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                              "a gradient needs `linear` or `radial`, with two colours or more"),
                  "for example: {linear: [skyblue, white], angle: 90}");
    return NULL;
}

/* Each colour is followed by the one that takes its place. */
static const Value *swaps_value(ElementReader reader, const YamlNode *map) {
    Value *value = new_value(reader, (Snippet){.span = map->span});
    VECTOR_EACH (pair, map->pairs)
        if (read_shape(reader.diagnostics, pair->value, KEY_SCALAR, "the new colour")) {
            VECTOR_PUSH(reader.arena, value->items,
                        template_value(reader, pair->key, FORMULA_PLAIN_TEXT));
            VECTOR_PUSH(reader.arena, value->items,
                        template_value(reader, pair->value, FORMULA_PLAIN_TEXT));
        }
    return value;
}

static const Value *plain_value(ElementReader reader, const YamlNode *node) {
    if (node->kind == YAML_SCALAR)
        return template_value(reader, node, FORMULA_PLAIN_TEXT);
    if (node->kind == YAML_MAP)
        return gradient_value(reader, node);
    size_t errors = reader.diagnostics->error_reports;
    Value *value = new_value(reader, (Snippet){.span = node->span});
    add_items(reader, value, node);
    return reader.diagnostics->error_reports == errors ? value : NULL;
}

/* loop = name {"," name} "in" formula */
static const Value *loop_value(ElementReader reader, Element *element, const YamlNode *node) {
    const Snippet *loop = &node->scalar;
    const char *in = strstr(loop->text, " in ");
    if (!in) {
        diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                              "`for` needs a name, `in`, and a set or list"),
                  "for example: `for: side in thorns`, or `for: i in range(3)`");
        return NULL;
    }
    size_t end = (size_t)(in - loop->text);
    for (size_t from = 0; from < end;) {
        from += strspn(loop->text + from, " ");
        size_t to = MIN(from + strcspn(loop->text + from, ","), end), last = to;
        from = MIN(from, to);
        while (last > from && loop->text[last - 1] == ' ')
            last--;
        const YamlNode *name =
            yaml_scalar(reader.arena, snippet_part(reader.arena, loop, from, last));
        if (read_name(reader.diagnostics, name, "a loop's variable"))
            VECTOR_PUSH(reader.arena, element->variables, name->scalar.text);
        from = to + 1;
    }
    size_t start = end + strlen(" in") + strspn(in + strlen(" in"), " ");
    return formula_value(reader, snippet_part(reader.arena, loop, start, strlen(loop->text)),
                         FORMULA_VALUE);
}

Parameter parameter_read(ElementReader reader, const char *name, const YamlNode *value) {
    Parameter parameter = {.name = name};
    if (!value || !read_shape(reader.diagnostics, value, KEY_SCALAR, "a parameter's value"))
        return parameter;
    const char *text = value->scalar.text;
    size_t length = strlen(text);
    if (text[0] == '{' && length > 2 && strpbrk(text + 1, "{}") == text + length - 1)
        parameter.value = formula_value(
            reader, snippet_part(reader.arena, &value->scalar, 1, length - 1), FORMULA_VALUE);
    else
        parameter.value = template_value(reader, value, FORMULA_TEXT);
    parameter.constant = datum_text(text);
    if (parameter.value->hole == NOT_FOUND && length > 0)
        read_datum(reader.diagnostics, value, &parameter.constant);
    return parameter;
}

const Parameter *parameter_find(const Parameters *parameters, const char *name) {
    VECTOR_EACH (parameter, *parameters)
        if (strcmp(parameter->name, name) == 0)
            return parameter;
    return NULL;
}

static const Group *find_group(ElementReader reader, const YamlNode *name) {
    Suggestion nearest = {.typed = name->scalar.text};
    VECTOR_EACH (group, reader.layout->groups) {
        if (strcmp(group->name, name->scalar.text) == 0)
            return group;
        suggestion_offer(&nearest, group->name);
    }
    Diagnostic *unknown = diag_report(reader.diagnostics, &code_bad_value, name->span,
                                      "there is no group `%s`", name->scalar.text);
    diag_suggest(diag_help(unknown, "define it under the deck's `groups`"), name->span, &nearest);
    return NULL;
}

static void read_arguments(ElementReader reader, Element *element, const YamlNode *with) {
    const Group *group = element->group;
    Key *keys = ARENA_ARRAY(reader.arena, Key, group->parameters.count + 1);
    for (size_t i = 0; i < group->parameters.count; i++)
        keys[i] = (Key){group->parameters.items[i].name, KEY_SCALAR, "A parameter."};
    size_t errors = reader.diagnostics->error_reports;
    const YamlNode *given = keys_read(reader.arena, reader.diagnostics, with, keys,
                                      arena_printf(reader.arena, "the group `%s`", group->name));
    bool sound = reader.diagnostics->error_reports == errors;
    VECTOR_EACH (parameter, group->parameters) {
        const YamlNode *value = yaml_get(given, parameter->name);
        if (value)
            VECTOR_PUSH(reader.arena, element->arguments,
                        parameter_read(reader, parameter->name, value));
        else if (parameter->value)
            VECTOR_PUSH(reader.arena, element->arguments, *parameter);
        else if (sound)
            diag_help(diag_report(reader.diagnostics, &code_missing_key, element->span,
                                  "the group `%s` needs a value for `%s`", group->name,
                                  parameter->name),
                      "add `with: {%s: …}`", parameter->name);
    }
}

/* `owner` is a kind of element, or one of the maps. */
static const YamlNode *read_keys(ElementReader reader, const YamlNode *node, unsigned owner) {
    if (!reader.keys[owner])
        reader.keys[owner] = layout_keys_of(reader.arena, 1u << owner);
    const char *what = owner == MAP_ARRANGE ? "`arrange`"
                       : owner == MAP_SHADOW
                           ? "`shadow`"
                           : arena_printf(reader.arena, "a `%s` element", element_names[owner]);
    return keys_read(reader.arena, reader.diagnostics, node, reader.keys[owner], what);
}

static void read_properties(ElementReader reader, Element *element, const YamlNode *map,
                            unsigned owner);

/* The element that one word stands for: an ellipse, or a picture that fills the box. */
static const YamlNode *mask_in_full(ElementReader reader, const YamlNode *word) {
    Arena *arena = reader.arena;
    YamlNode *map = yaml_new(arena, YAML_MAP, word->span);
    if (strcmp(word->scalar.text, "ellipse") == 0) {
        yaml_add_word(arena, map, "ellipse", "all");
    } else if (!strpbrk(word->scalar.text, ".:{")) {
        diag_help(diag_report(reader.diagnostics, &code_bad_value, word->span, "`%s` is not a mask",
                              word->scalar.text),
                  "write `ellipse`, a picture's file, or an element such as {polygon: 6}");
        return NULL;
    } else {
        yaml_add_word(arena, map, "image", "");
        map->pairs.items[0].value = word;
        yaml_add_word(arena, map, "fit", "stretch");
    }
    return map;
}

static const Value *read_value(ElementReader reader, Element *element, const LayoutKey *row,
                               const YamlNode *node) {
    switch (row->type) {
    case VALUE_RICH_TEXT:
        return template_value(reader, node, FORMULA_PIECES);
    case VALUE_CONDITION:
        return formula_value(reader, node->scalar, FORMULA_CONDITION);
    case VALUE_LOOP:
        return loop_value(reader, element, node);
    case VALUE_ELEMENTS:
        reader.in_stack = element->kind == ELEMENT_STACK;
        element->children = elements_read(reader, node);
        return NULL;
    case VALUE_MASK:
        reader.in_stack = false;
        element->mask =
            elements_read(reader, node->kind == YAML_SCALAR ? mask_in_full(reader, node) : node);
        return new_value(reader, (Snippet){.span = node->span});
    case VALUE_GROUP_NAME:
        element->group = find_group(reader, node);
        return NULL;
    case VALUE_SWAPS:
        return swaps_value(reader, node);
    case VALUE_ARGUMENTS:
        return NULL;
    default:
        break;
    }
    if (node->kind != YAML_MAP || row->type == VALUE_PAINT)
        return plain_value(reader, node);
    unsigned map = row->property == PROPERTY_SHADOW ? MAP_SHADOW : MAP_ARRANGE;
    read_properties(reader, element, read_keys(reader, node, map), map);
    return map == MAP_SHADOW ? new_value(reader, (Snippet){.text = "true", .span = node->span})
                             : element->values[PROPERTY_ARRANGE];
}

static void read_properties(ElementReader reader, Element *element, const YamlNode *map,
                            unsigned owner) {
    bool repeats = reader.bound || yaml_get(map, "for") || yaml_get(map, "repeat");
    for (const LayoutKey *row = layout_keys; row->owners; row++) {
        const YamlPair *pair = row->owners & 1u << owner ? yaml_find(map, row->key.name) : NULL;
        if (!pair)
            continue;
        if (element->values[row->property]) {
            diag_help(diag_report(reader.diagnostics, &code_conflicting_keys, pair->key->span,
                                  "`%s` means the same as `%s`, which is given too", row->key.name,
                                  layout_key(1u << owner, row->property)->key.name),
                      "take out one of the two");
            continue;
        }
        ElementReader inner = reader;
        if (row->property != PROPERTY_FOR && row->property != PROPERTY_REPEAT)
            inner.bound = repeats;
        element->values[row->property] = read_value(inner, element, row, pair->value);
    }
}

static bool find_kind(ElementReader reader, const YamlNode *node, ElementKind *kind) {
    const YamlNode *found = NULL;
    VECTOR_EACH (pair, node->pairs)
        for (ElementKind each = 0; each < ELEMENT_KIND_COUNT; each++) {
            if (strcmp(pair->key->scalar.text, element_names[each]) != 0)
                continue;
            if (found) {
                diag_help(diag_report(reader.diagnostics, &code_conflicting_keys, pair->key->span,
                                      "one element cannot be both `%s` and `%s`",
                                      found->scalar.text, element_names[each]),
                          "start a new element with `- `");
                return false;
            }
            found = pair->key;
            *kind = each;
        }
    if (found)
        return true;
    size_t errors = reader.diagnostics->error_reports;
    keys_read(reader.arena, reader.diagnostics, node,
              layout_keys_of(reader.arena, OWNER_ARRANGE - 1), "an element");
    if (reader.diagnostics->error_reports == errors)
        diag_help(
            diag_report(reader.diagnostics, &code_missing_key, node->span,
                        "this element does not say what it is"),
            "give it one of text, image, rect, ellipse, line, polygon, path, qr, group, stack and "
            "use");
    return false;
}

/* Keys that would silently do nothing. */
static void check_company(ElementReader reader, const Element *element, const YamlNode *map) {
    const YamlPair *loop = yaml_find(map, "for"), *repeat = yaml_find(map, "repeat");
    const YamlPair *arrange = yaml_find(map, "arrange"), *size = yaml_find(map, "size");
    if (loop && repeat)
        diag_help(diag_report(reader.diagnostics, &code_conflicting_keys, repeat->key->span,
                              "an element takes `for` or `repeat`, not both"),
                  "put it in a `group`, and give the group one of them");
    if (arrange && !loop && !repeat)
        diag_report(reader.diagnostics, &code_missing_key, arrange->key->span,
                    "`arrange` needs `for` or `repeat` beside it");
    if (arrange && arrange->value->kind == YAML_MAP && !element->values[PROPERTY_ARRANGE])
        keys_require(reader.diagnostics, arrange->value, "as", "`arrange`");
    if (yaml_find(map, "around_gap") && !yaml_find(map, "around"))
        diag_report(reader.diagnostics, &code_missing_key, yaml_find(map, "around_gap")->key->span,
                    "`around_gap` needs `around` beside it");
    if (size && !reader.in_stack)
        diag_help(diag_report(reader.diagnostics, &code_unknown_key, size->key->span,
                              "`size` is only for the elements of a `stack`"),
                  element->kind == ELEMENT_TEXT ? "a text's size goes in its font: `font: Bold 14`"
                                                : "give the width and height in the box");
}

typedef struct ValueCheck {
    ValueReader value_reader;
    Diagnostics *diagnostics;
} ValueCheck;

static const char *pass_over(const ValueReader *value_reader, const Value *value) {
    (void)value_reader, (void)value;
    return NULL;
}

static Diagnostic *report(const ValueReader *value_reader, const Value *value,
                          const char *message) {
    return diag_report(((const ValueCheck *)value_reader)->diagnostics, &code_bad_value,
                       value->snippet.span, "%s", message);
}

static void check_values(ElementReader reader, const Element *element) {
    ValueCheck checking = {
        {reader.arena, reader.layout, element, reader.layout->size, true, pass_over, report},
        reader.diagnostics};
    for (Property property = 0; property < PROPERTY_COUNT; property++)
        if (element->values[property])
            value_check(&checking.value_reader,
                        layout_key(1u << element->kind | OWNER_MAPS, property));
}

static const char *label_of(Arena *arena, ElementKind kind, const YamlNode *map) {
    enum { LONGEST = 32 };
    const YamlNode *name = yaml_get(map, "name");
    const char *text = (name ? name : yaml_get(map, element_names[kind]))->scalar.text;
    if (!text)
        return element_names[kind];
    size_t length = strcspn(text, "\n");
    if (g_utf8_strlen(text, (gssize)length) > LONGEST)
        length = (size_t)(g_utf8_offset_to_pointer(text, LONGEST) - text);
    return arena_printf(arena, "%s `%.*s%s`", element_names[kind], (int)length, text,
                        text[length] && text[length + 1] ? "…" : "");
}

static const Element *element_read(ElementReader reader, const YamlNode *node) {
    ElementKind kind = ELEMENT_TEXT;
    if (!read_shape(reader.diagnostics, node, KEY_MAP, "an element") ||
        !find_kind(reader, node, &kind))
        return NULL;
    const YamlNode *map = read_keys(reader, node, kind);
    const YamlNode *content = yaml_get(map, element_names[kind]);
    if (!content)
        return NULL;
    Element *element = ARENA_NEW(reader.arena, Element);
    element->kind = kind;
    element->span = content->span;
    element->label = label_of(reader.arena, kind, map);
    read_properties(reader, element, map, kind);
    check_company(reader, element, map);
    check_values(reader, element);
    reader.bound |= element->values[PROPERTY_FOR] || element->values[PROPERTY_REPEAT];
    if (element->group)
        read_arguments(reader, element, yaml_get(map, "with"));
    return element;
}

Elements elements_read(ElementReader reader, const YamlNode *list) {
    Elements elements = {0};
    for (size_t i = 0; i < yaml_count(list); i++) {
        const Element *element = element_read(reader, yaml_item(list, i));
        if (element)
            VECTOR_PUSH(reader.arena, elements, element);
        reader.layout->lacks_elements |= !element;
    }
    return elements;
}
