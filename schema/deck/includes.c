#include "schema/deck/includes.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/library/file_kind.h"
#include "schema/library/top_keys.h"
#include "schema/table/table.h"
#include "schema/yaml/yaml_load.h"

#include <glib.h>
#include <string.h>

typedef struct IncludeVisit {
    const char *identity;
    Span included_at;
    bool open; /* what it includes is still being read */
} IncludeVisit;

typedef struct IncludeWalk {
    Loader *loader;
    IncludeVisit visits[MAX_INCLUDED_FILES + 1]; /* the deck itself is the first */
    size_t count;
    VECTOR(const YamlNode *) files; /* the keys of each, after those of all that it includes */
} IncludeWalk;

static void report_circle(const IncludeWalk *walk, const IncludeVisit *again, const char *path,
                          Span at) {
    Diagnostic *circle = diag_report(walk->loader->diagnostics, &code_include_circle, at,
                                     "`include` goes in a circle, back to `%s`", path);
    diag_help(circle, "put what these files share in one that includes none of them");
    for (const IncludeVisit *step = again + 1; step < walk->visits + walk->count; step++)
        if (step->open)
            diag_note(circle, step->included_at, "the circle passes through here");
}

/* Another deck lends what can be shared and keeps the rest. In any other file, the rest would be
 * read by nobody. */
static const YamlNode *read_shared_keys(Loader *loader, const YamlNode *root) {
    const YamlNode *keys =
        keys_read(loader->arena, loader->diagnostics, root, deck_keys, "an included file");
    if (yaml_find(keys, "cards"))
        return keys;
    VECTOR_EACH (pair, keys->pairs)
        if (!key_is_for_include(pair->key->scalar.text))
            diag_help(diag_report(loader->diagnostics, &code_unknown_key, pair->key->span,
                                  "`include` does not share `%s`", pair->key->scalar.text),
                      "move it to each deck; an included file has `groups`, `icons`, `styles`, "
                      "`keywords`, `font`, `fonts` and `tables`");
    return keys;
}

/* NULL after errors. */
static const YamlNode *load_keys(Loader *loader, const char *path, Span at) {
    bool is_table = path_is_table(path) && !path_has_extension(path, ".json");
    const YamlNode *root = is_table ? NULL : yaml_load(loader, path, at);
    if (!is_table && (!root || file_kind_of(root) != FILE_VARIANT))
        return root ? read_shared_keys(loader, root) : NULL;
    diag_help(diag_report(loader->diagnostics, &code_wrong_file, at,
                          "`%s` is a %s, which a deck cannot include", path,
                          root ? "variant" : "table"),
              root ? "name a file with `groups`, `icons`, `fonts` or `tables`"
                   : "for its cards, list it under `cards`");
    return NULL;
}

static bool walk_includes(IncludeWalk *walk, const YamlNode *keys);

static bool visit_file(IncludeWalk *walk, const YamlNode *name) {
    Loader *loader = walk->loader;
    const char *path = loader_path_beside(loader, loader->arena, name->span, name->scalar.text);
    const char *identity = loader_identity(loader, path);
    for (const IncludeVisit *visit = walk->visits; visit < walk->visits + walk->count; visit++)
        if (strcmp(visit->identity, identity) == 0) {
            if (visit->open)
                report_circle(walk, visit, path, name->span);
            return !visit->open;
        }
    if (walk->count == COUNT_OF(walk->visits)) {
        diag_help(diag_report(loader->diagnostics, &code_input_limit, name->span,
                              "the deck includes more than the limit of %d files",
                              MAX_INCLUDED_FILES),
                  "join some of them");
        return false;
    }
    IncludeVisit *visit = &walk->visits[walk->count++];
    *visit = (IncludeVisit){identity, name->span, true};
    const YamlNode *keys = load_keys(loader, path, name->span);
    bool sound = keys && walk_includes(walk, keys);
    visit->open = false;
    return sound;
}

static bool walk_includes(IncludeWalk *walk, const YamlNode *keys) {
    Diagnostics *diagnostics = walk->loader->diagnostics;
    const YamlNode *names = yaml_get(keys, "include");
    if (yaml_count(names) > MAX_INCLUDED_FILES) {
        diag_help(diag_report(diagnostics, &code_input_limit, names->span,
                              "`include` lists more than the limit of %d files",
                              MAX_INCLUDED_FILES),
                  "join some of them");
        return false;
    }
    for (size_t i = 0; i < yaml_count(names); i++)
        if (!read_shape(diagnostics, yaml_item(names, i), KEY_SCALAR, "a file to include") ||
            !visit_file(walk, yaml_item(names, i)))
            return false;
    VECTOR_PUSH(walk->loader->arena, walk->files, keys);
    return true;
}

/* A later entry takes the place of an earlier one of its name. */
static void merge_entries(Loader *loader, YamlNode *merged, Names *names, const YamlPair *stated) {
    const char *what = arena_printf(loader->arena, "`%s`", stated->key->scalar.text);
    VECTOR_EACH (entry, read_map(loader->diagnostics, stated->value, what)->pairs) {
        size_t index = names_add(names, entry->key->scalar.text);
        if (index == merged->pairs.count)
            VECTOR_PUSH(loader->arena, merged->pairs, *entry);
        merged->pairs.items[index] = *entry;
    }
}

/* What all the files say under one key; a pair without a key if none has it. */
static YamlPair merge_key(const IncludeWalk *walk, const char *key) {
    Arena *arena = walk->loader->arena;
    bool is_list = strcmp(key, "fonts") == 0, is_single = strcmp(key, "font") == 0;
    YamlNode *merged = yaml_new(arena, is_list ? YAML_LIST : YAML_MAP, (Span){0});
    Names names = {.arena = arena};
    YamlPair last = {0};
    VECTOR_EACH (file, walk->files) {
        const YamlPair *stated = yaml_find(*file, key);
        if (!stated || yaml_is_blank(stated->value))
            continue;
        last = (YamlPair){stated->key, is_single ? stated->value : merged};
        merged->span = stated->value->span;
        for (size_t i = 0; is_list && i < yaml_count(stated->value); i++)
            VECTOR_PUSH(arena, merged->items, yaml_item(stated->value, i));
        if (!is_list && !is_single)
            merge_entries(walk->loader, merged, &names, stated);
    }
    return last;
}

const YamlNode *includes_merge(Loader *loader, const char *path, const YamlNode *keys) {
    if (!yaml_count(yaml_get(keys, "include")))
        return keys;
    IncludeWalk walk = {loader, {{loader_identity(loader, path), .open = true}}, .count = 1};
    if (!walk_includes(&walk, keys))
        return NULL;
    YamlNode *merged = arena_copy(loader->arena, keys, sizeof *keys);
    memset(&merged->pairs, 0, sizeof merged->pairs);
    VECTOR_EACH (pair, keys->pairs)
        if (!g_strv_contains(shared_keys, pair->key->scalar.text))
            VECTOR_PUSH(loader->arena, merged->pairs, *pair);
    for (const char *const *key = shared_keys; *key; key++) {
        YamlPair pair = merge_key(&walk, *key);
        if (pair.key)
            VECTOR_PUSH(loader->arena, merged->pairs, pair);
    }
    return merged;
}
