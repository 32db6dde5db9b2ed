#include "schema/library/file_kind.h"

#include "schema/base/limits.h"
#include "schema/library/top_keys.h"
#include "schema/table/json_tree.h"
#include "schema/table/table.h"

#include <glib.h>
#include <string.h>

static const char *const ONLY_IN_VARIANTS[] = {"variant", "extends", "players", "zones", "rules",
                                               "choices", "options", "score",   NULL};
static const char *const ONLY_IN_DECKS[] = {"fields", "front", "back", "back_shows", "size", NULL};

static size_t count_keys(const YamlNode *root, const char *const *keys) {
    size_t count = 0;
    for (; *keys; keys++)
        count += yaml_find(root, *keys) != NULL;
    return count;
}

FileKind file_kind_of(const YamlNode *root) {
    const YamlNode *cards = yaml_get(root, "cards");
    size_t variant = count_keys(root, ONLY_IN_VARIANTS);
    size_t deck = count_keys(root, ONLY_IN_DECKS) + (cards && cards->kind != YAML_MAP);
    if (yaml_find(root, "variant") || variant > deck)
        return FILE_VARIANT;
    return deck || cards || yaml_find(root, "deck") ? FILE_DECK : FILE_FOREIGN;
}

/* Broken YAML still shows its top-level keys: the words before a colon at the start of a line. */
static const YamlNode *skim(Arena *arena, const Source *source) {
    enum { MOST_KEYS = 100 };
    YamlNode *map = yaml_new(arena, YAML_MAP, (Span){0});
    for (const char *at = source->text; *at && map->pairs.count < MOST_KEYS;
         at += strcspn(at, "\n"), at += *at == '\n') {
        size_t length = strspn(at, G_CSET_a_2_z "_");
        if (!length || at[length] != ':')
            continue;
        Snippet key = {.text = arena_strndup(arena, at, length)};
        const char *value = at + length + 1;
        Snippet rest = {.text = g_strstrip(arena_strndup(arena, value, strcspn(value, "\n")))};
        VECTOR_PUSH(arena, map->pairs,
                    (YamlPair){yaml_scalar(arena, key), yaml_scalar(arena, rest)});
    }
    return map;
}

static const YamlNode *peek(const Loader *loader, Arena *arena, const char *path) {
    Loader aside = loader_aside(loader, arena);
    const Source *source = loader_source(&aside, path, (Span){0});
    if (!source)
        return NULL;
    const YamlNode *root = source->length <= MEGABYTE ? yaml_read(arena, source, NULL) : NULL;
    return root ? root : skim(arena, source);
}

bool file_is_translation(const YamlNode *root) {
    static const char *const keys[] = {"deck",   "variant", "about",    "labels", "cards",
                                       "tables", "texts",   "rulebook", NULL};
    const YamlNode *cards = yaml_get(root, "cards");
    return count_keys(root, keys) == root->pairs.count &&
           (yaml_find(root, "labels") || yaml_find(root, "texts") || yaml_find(root, "rulebook") ||
            (cards && cards->kind == YAML_MAP));
}

bool file_is_for_include(const YamlNode *root) {
    return count_keys(root, shared_keys) && file_kind_of(root) == FILE_FOREIGN;
}

/* Other tools have a `table` too, such as that of a database. */
static bool is_known(const Key *keys, const YamlPair *pair) {
    if (strcmp(pair->key->scalar.text, "table") != 0 || keys != variant_keys)
        return keys_find(keys, pair->key->scalar.text);
    bool ours = yaml_is_word(pair->value, "remove");
    VECTOR_EACH (entry, pair->value->pairs) {
        ours |= yaml_is_word(entry->value, "remove");
        VECTOR_EACH (inner, entry->value->pairs)
            ours |= keys_find(display_keys, inner->key->scalar.text) != NULL;
    }
    return ours;
}

/* Other tools have `extends`, `rules`, `options` and `cards` too, so one key alone proves little.
 */
static FileKind kind_of_found(const YamlNode *root) {
    if (!root || !root->pairs.count || file_is_translation(root))
        return FILE_FOREIGN;
    FileKind kind = file_kind_of(root);
    const YamlNode *name = yaml_get(root, kind == FILE_VARIANT ? "variant" : "deck");
    const YamlNode *parent = yaml_get(root, "extends");
    const Key *keys = kind == FILE_VARIANT ? variant_keys : deck_keys;
    size_t known = 0;
    VECTOR_EACH (pair, root->pairs)
        known += is_known(keys, pair);
    static const char *const telling[] = {"cards", "fields", "extends", "zones", NULL};
    if (name && name->kind == YAML_SCALAR)
        return count_keys(root, telling) || 2 * known >= root->pairs.count ? kind : FILE_FOREIGN;
    if (kind == FILE_DECK)
        return yaml_find(root, "cards") && known == root->pairs.count ? kind : FILE_FOREIGN;
    bool house_rule = yaml_count(parent) && known == root->pairs.count &&
                      known > 1u + (yaml_find(root, "rules") != NULL);
    bool game = (yaml_find(root, "deck") && known > 2) ||
                (yaml_find(root, "zones") && yaml_find(root, "players"));
    return house_rule || game ? kind : FILE_FOREIGN;
}

/* `{"version": 2, "cards": […]}` is another program's, unless a key is a slip for one of ours. */
static bool wraps_cards(const YamlNode *root) {
    size_t foreign = 0;
    VECTOR_EACH (pair, root->pairs) {
        const char *name = pair->key->scalar.text;
        Suggestion nearest = {.typed = name};
        for (const Key *key = deck_keys; key->name; key++)
            suggestion_offer(&nearest, key->name);
        if (strcmp(name, "cards") == 0 || *name == '.' || g_str_has_prefix(name, "x-"))
            continue;
        if (nearest.best || keys_find(deck_keys, name))
            return false;
        foreign++;
    }
    return foreign > 0;
}

/* Not all JSON gets past libyaml, and a deck that does not must not pass for a table. */
static const YamlNode *skim_json(Loader *aside, const Source *source) {
    const JsonValue *root = json_tree_read(aside, aside->arena, source);
    YamlNode *map = yaml_new(aside->arena, YAML_MAP, (Span){0});
    if (root && root->shape == JSON_SHAPE_OBJECT)
        EACH_MEMBER (member, root)
            VECTOR_PUSH(aside->arena, map->pairs,
                        (YamlPair){yaml_scalar(aside->arena, member->key),
                                   yaml_new(aside->arena, YAML_LIST, (Span){0})});
    return map;
}

/* Cards under their ids, of which one may be `back` or `size`. */
static bool holds_only_objects(const YamlNode *root) {
    VECTOR_EACH (pair, root->pairs)
        if (pair->value->kind != YAML_MAP)
            return false;
    return !yaml_find(root, "cards") && !yaml_find(root, "deck");
}

static bool json_is_table(const Loader *loader, Arena *arena, const char *path) {
    Loader aside = loader_aside(loader, arena);
    const Source *source = loader_source(&aside, path, (Span){0});
    if (!source)
        return false;
    const char *start = source->text + strspn(source->text, " \t\n");
    if (*start != '{') /* nothing, or a comment, is best explained as a fault of JSON */
        return *start == '[' || *start == '/' || !*start;
    const YamlNode *root = source->length <= MAX_YAML_BYTES ? yaml_read(arena, source, NULL) : NULL;
    root = root ? root : skim_json(&aside, source);
    FileKind kind = file_kind_of(root);
    return kind == FILE_FOREIGN
               ? !file_is_for_include(root)
               : holds_only_objects(root) || (kind == FILE_DECK && wraps_cards(root));
}

bool file_is_table(Loader *loader, const char *path) {
    static const YamlNode IS_TABLE;
    if (!path_has_extension(path, ".json"))
        return path_is_table(path);
    /* A project that is put together again is not read again. */
    const char *key = arena_printf(loader->arena, "is a table: %s", path);
    if (loader->parsed)
        return loader_recall(loader, key) != NULL;
    Arena *arena = arena_new();
    bool is_table = json_is_table(loader, arena, path);
    arena_free(arena);
    return is_table && loader_keep(loader, key, &IS_TABLE);
}

FileKind file_kind_at(const Loader *loader, const char *path) {
    if (path_has_extension(path, ".json")) /* most are other tools' */
        return FILE_FOREIGN;
    if (!path_is_yaml(path))
        return path_is_table(path) && !path_has_extension(path, ".txt") ? FILE_TABLE : FILE_FOREIGN;
    Arena *arena = arena_new();
    FileKind kind = kind_of_found(peek(loader, arena, path));
    arena_free(arena);
    return kind;
}

bool file_has_key(const Loader *loader, const char *path, const char *key) {
    Arena *arena = arena_new();
    bool found = yaml_find(peek(loader, arena, path), key) != NULL;
    arena_free(arena);
    return found;
}
