/* The words and reminders that a translation gives the keywords. They are written into each deck's
 * own keys, from which its layout is read later. */
#include "schema/layout/keywords.h"
#include "schema/translation/translation.h"
#include "schema/translation/translator.h"

#include <string.h>

static const Key translated_keyword_keys[] = {
    {"word", KEY_SCALAR | KEY_LIST, "Its word in this language, or several."},
    {"pattern", KEY_SCALAR | KEY_LIST, "A regular expression that finds it in this language."},
    {"text", KEY_SCALAR, "What is printed in the word's place."},
    {"reminder", KEY_SCALAR, "Printed in brackets at the end of the word's paragraph."},
    {0},
};

static YamlNode *copy_of_map(Arena *arena, const YamlNode *map) {
    YamlNode *copy = yaml_new(arena, YAML_MAP, map->span);
    VECTOR_EACH (pair, map->pairs)
        VECTOR_PUSH(arena, copy->pairs, *pair);
    return copy;
}

static void set_key(Arena *arena, YamlNode *map, const char *key, const YamlNode *value) {
    if (!value)
        return;
    VECTOR_EACH (pair, map->pairs)
        if (strcmp(pair->key->scalar.text, key) == 0) {
            pair->value = value;
            return;
        }
    VECTOR_PUSH(arena, map->pairs,
                (YamlPair){yaml_scalar(arena, (Snippet){.text = key, .span = value->span}), value});
}

static void add_under(Arena *arena, YamlNode *map, const char *key, const YamlNode *more) {
    if (!yaml_count(more))
        return;
    YamlNode *list = yaml_new(arena, YAML_LIST, more->span);
    const YamlNode *both[] = {yaml_get(map, key), more};
    for (size_t which = 0; which < COUNT_OF(both); which++)
        for (size_t i = 0; i < yaml_count(both[which]); i++)
            VECTOR_PUSH(arena, list->items, yaml_item(both[which], i));
    set_key(arena, map, key, list);
}

/* The first words stay, for the cards that are not translated. A faulty keyword stays as it is. */
static const YamlNode *translated(Arena *arena, const YamlPair *keyword, const YamlNode *keys) {
    const YamlNode *written = keyword->value;
    YamlNode *map = written->kind == YAML_MAP ? copy_of_map(arena, written)
                    : written->kind == YAML_SCALAR && !yaml_is_blank(written)
                        ? keyword_in_full(arena, written)
                        : NULL;
    if (!map)
        return written;
    if (yaml_get(keys, "pattern") && !yaml_count(yaml_get(map, "pattern")))
        add_under(arena, map, "also", keyword->key);
    add_under(arena, map, "also", yaml_get(keys, "word"));
    add_under(arena, map, "pattern", yaml_get(keys, "pattern"));
    set_key(arena, map, "text", yaml_get(keys, "text"));
    set_key(arena, map, "reminder", yaml_get(keys, "reminder"));
    return map;
}

static const YamlNode *read_entry(const Translator *translator, const YamlNode *entry) {
    Loader *loader = translator->loader;
    if (entry->kind == YAML_MAP)
        return keys_read(loader->arena, loader->diagnostics, entry, translated_keyword_keys,
                         "a translated keyword");
    YamlNode *map = yaml_new(loader->arena, YAML_MAP, entry->span);
    set_key(loader->arena, map, "word", entry);
    return map;
}

static void translate_deck(Arena *arena, ProjectYaml *yaml, const YamlNode *entries) {
    const YamlNode *written = yaml_get(yaml->deck, "keywords");
    if (!written || written->kind != YAML_MAP || written->pairs.count > MAX_KEYWORDS)
        return;
    YamlNode *keywords = copy_of_map(arena, written), *deck = copy_of_map(arena, yaml->deck);
    VECTOR_EACH (keyword, keywords->pairs) {
        const YamlNode *keys = yaml_get(entries, keyword->key->scalar.text);
        if (keys)
            keyword->value = translated(arena, keyword, keys);
    }
    set_key(arena, deck, "keywords", keywords);
    yaml->deck = deck;
}

void translate_keywords(const Translator *translator, const YamlNode *keywords) {
    Arena *arena = translator->loader->arena;
    if (!keywords->pairs.count)
        return;
    Names known = {.arena = arena};
    for (const PartDraft *part = translator->parts; part < translator->end; part++)
        VECTOR_EACH (pair,
                     read_map(NULL, yaml_get(part->project->yaml->deck, "keywords"), "")->pairs)
            names_add(&known, pair->key->scalar.text);
    YamlNode *entries = yaml_new(arena, YAML_MAP, keywords->span);
    VECTOR_EACH (pair, keywords->pairs) {
        if (names_find(&known, pair->key->scalar.text) == NOT_FOUND)
            translator_report_unknown(translator, &pair->key->scalar, "keyword", &known);
        else
            VECTOR_PUSH(arena, entries->pairs,
                        (YamlPair){pair->key, read_entry(translator, pair->value)});
    }
    for (const PartDraft *part = translator->parts; translator->active && part < translator->end;
         part++)
        translate_deck(arena, part->project->yaml, entries);
}
