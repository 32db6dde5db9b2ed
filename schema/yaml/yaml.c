#include "schema/yaml/yaml.h"

#include <string.h>

const YamlPair *yaml_find(const YamlNode *map, const char *key) {
    if (map)
        VECTOR_EACH (pair, map->pairs)
            if (strcmp(pair->key->scalar.text, key) == 0)
                return pair;
    return NULL;
}

const YamlNode *yaml_get(const YamlNode *map, const char *key) {
    const YamlPair *pair = yaml_find(map, key);
    return pair ? pair->value : NULL;
}

bool yaml_is_blank(const YamlNode *node) {
    return !node || yaml_is_word(node, "");
}

bool yaml_is_word(const YamlNode *node, const char *word) {
    return node && node->kind == YAML_SCALAR && node->plain && strcmp(node->scalar.text, word) == 0;
}

size_t yaml_count(const YamlNode *node) {
    return yaml_is_blank(node) ? 0 : node->kind == YAML_LIST ? node->items.count : 1;
}

const YamlNode *yaml_item(const YamlNode *node, size_t index) {
    return node->kind == YAML_LIST ? node->items.items[index] : node;
}

size_t yaml_weight(const YamlNode *node) {
    enum { BYTES_A_VALUE = 64 };
    size_t weight = 1 + (node->kind == YAML_SCALAR ? strlen(node->scalar.text) / BYTES_A_VALUE : 0);
    VECTOR_EACH (item, node->items)
        weight += yaml_weight(*item);
    VECTOR_EACH (pair, node->pairs)
        weight += yaml_weight(pair->key) + yaml_weight(pair->value);
    return weight;
}

bool yaml_equal(const YamlNode *a, const YamlNode *b) {
    if (a->kind != b->kind || a->items.count != b->items.count || a->pairs.count != b->pairs.count)
        return false;
    for (size_t i = 0; i < a->items.count; i++)
        if (!yaml_equal(a->items.items[i], b->items.items[i]))
            return false;
    for (size_t i = 0; i < a->pairs.count; i++)
        if (!yaml_equal(a->pairs.items[i].key, b->pairs.items[i].key) ||
            !yaml_equal(a->pairs.items[i].value, b->pairs.items[i].value))
            return false;
    return a->kind != YAML_SCALAR || strcmp(a->scalar.text, b->scalar.text) == 0;
}

YamlNode *yaml_new(Arena *arena, YamlKind kind, Span span) {
    YamlNode *node = ARENA_NEW(arena, YamlNode);
    node->kind = kind;
    node->span = span;
    return node;
}

YamlNode *yaml_scalar(Arena *arena, Snippet text) {
    YamlNode *node = yaml_new(arena, YAML_SCALAR, text.span);
    node->plain = true;
    node->scalar = text;
    return node;
}

void yaml_add(Arena *arena, YamlNode *map, const char *key, const YamlNode *value) {
    VECTOR_PUSH(arena, map->pairs,
                (YamlPair){yaml_scalar(arena, (Snippet){.text = key, .span = map->span}), value});
}

void yaml_add_word(Arena *arena, YamlNode *map, const char *key, const char *word) {
    yaml_add(arena, map, key, yaml_scalar(arena, (Snippet){.text = word, .span = map->span}));
}
