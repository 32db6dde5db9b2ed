#include "schema/variant/merge.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/yaml/keys.h"

#include <glib.h>
#include <string.h>

enum { MOST_COMPARISONS = 100000 }; /* of new names with old, in looking for near misses */

bool merge_sees(const Merger *merger, size_t layer, size_t other) {
    return merger->project->layers.items[layer].sees >> other & 1;
}

static bool removes(const Statement *statement) {
    return yaml_is_word(statement->value, "remove");
}

Statements merge_statements(const Merger *merger, const char *key) {
    Statements statements = {0};
    for (size_t layer = 0; layer < merger->project->layers.count; layer++) {
        const YamlPair *pair = yaml_find(merger->project->yaml->layers[layer], key);
        if (pair)
            VECTOR_PUSH(merger->loader->arena, statements,
                        (Statement){pair->key, pair->value, layer});
    }
    return statements;
}

void merge_report_undone(Diagnostics *diagnostics, Span later, Span earlier, const char *name) {
    Diagnostic *diagnostic =
        diag_report(diagnostics, &code_silently_undone, later,
                    "this undoes the change to `%s` in %s", name, earlier.source->path);
    diag_note(diagnostic, earlier, "this change is lost");
    diag_help(diagnostic, "state it again in the file that extends both, to say which is meant");
}

static bool builds_on_earlier(const Statement *statement) {
    static const char *const joining[] = {"also_when", "before", "after", NULL};
    const YamlNode *code = yaml_get(statement->value, "at_end");
    code = code ? code : yaml_get(statement->value, "formula");
    code = code ? code : statement->value;
    return g_strv_contains(joining, statement->key->scalar.text) ||
           (code->kind == YAML_SCALAR && strstr(code->scalar.text, "inherited("));
}

/* The first file is the game itself, whose entries are no changes. */
static void warn_undone(const Merger *merger, const Statements *history, const char *name,
                        bool only_removals) {
    for (size_t i = 1; i < history->count; i++) {
        const Statement *earlier = &history->items[i - 1], *later = &history->items[i];
        if (earlier->layer == 0 || merge_sees(merger, later->layer, earlier->layer) ||
            yaml_equal(earlier->value, later->value) ||
            (!removes(earlier) && !removes(later) && (only_removals || builds_on_earlier(later))))
            continue;
        bool settled = false;
        for (size_t k = i + 1; k < history->count; k++)
            settled |= merge_sees(merger, history->items[k].layer, earlier->layer) &&
                       merge_sees(merger, history->items[k].layer, later->layer);
        if (!settled)
            merge_report_undone(merger->loader->diagnostics, later->key->span, earlier->key->span,
                                name);
    }
}

void merge_warn_undone(const Merger *merger, const Statements *history, const char *name) {
    warn_undone(merger, history, name, false);
}

const Statement *merge_last(const Merger *merger, const char *key) {
    Statements history = merge_statements(merger, key);
    merge_warn_undone(merger, &history, key);
    const Statement *last = history.count ? &history.items[history.count - 1] : NULL;
    return last && !removes(last) && !yaml_is_blank(last->value) ? last : NULL;
}

const Entry *merge_find(const Entries *entries, const char *name) {
    size_t index = names_find(&entries->names, name);
    return index < entries->all.count ? &entries->all.items[index] : NULL;
}

const Statement *entry_last(const Entry *entry) {
    return &entry->history.items[entry->history.count - 1];
}

static Diagnostic *suggest_entry(Diagnostic *diagnostic, const Entries *entries,
                                 const Snippet *typed) {
    VECTOR(const char *) names = {0};
    if (diagnostic)
        VECTOR_EACH (entry, entries->all)
            if (!entry->removed)
                VECTOR_PUSH(diagnostic->arena, names, entry->name);
    return diag_choices(diagnostic, typed, names.items, names.count);
}

const Entry *merge_need(const Merger *merger, const Entries *entries, const Snippet *name,
                        size_t layer, const char *what) {
    const Entry *entry = merge_find(entries, name->text);
    if (entry && !entry->removed)
        return entry;
    if (merge_is_full(merger) || (entry && !merge_sees(merger, layer, entry_last(entry)->layer)))
        return NULL;
    Diagnostic *diagnostic = diag_report(merger->loader->diagnostics, &code_unknown_entry,
                                         name->span, "there is no %s `%s`", what, name->text);
    if (entry)
        diag_note(diagnostic, entry_last(entry)->key->span, "it is removed here");
    suggest_entry(diagnostic, entries, name);
    return NULL;
}

static bool differ_only_in_digits(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, G_CSET_DIGITS);
        b += strspn(b, G_CSET_DIGITS);
        if (*a != *b || !*a)
            return *a == *b;
    }
}

static Snippet bare_name(Arena *arena, const YamlNode *key, const EntryKind *kind) {
    return kind->parameters
               ? snippet_trimmed(arena, &key->scalar, 0, strcspn(key->scalar.text, "("))
               : key->scalar;
}

static bool states(const YamlNode *map, const char *name) {
    size_t length = strlen(name);
    VECTOR_EACH (pair, map->pairs) {
        const char *key = pair->key->scalar.text;
        if (strncmp(key, name, length) == 0 && (!key[length] || key[length] == '('))
            return true;
    }
    return false;
}

/* Stricter than a suggestion for an error, since `red_bonus` may well stand beside `set_bonus`. A
 * file that also states the old name knows of it. */
static bool warn_near_miss(Merger *merger, const Entries *entries, const Statement *map,
                           const Snippet *name, const EntryKind *kind) {
    Suggestion nearest = {.typed = name->text};
    VECTOR_EACH (entry, entries->all) {
        size_t first = entry->history.items[0].layer;
        if (!entry->removed && first != map->layer && merger->comparisons++ < MOST_COMPARISONS &&
            !differ_only_in_digits(entry->name, name->text))
            suggestion_offer(&nearest, entry->name);
    }
    size_t length = strlen(name->text);
    if (!nearest.best ||
        nearest.distance > (length < 3    ? 0u
                            : length < 10 ? 1u
                                          : 2u) ||
        states(map->value, nearest.best))
        return false;
    Diagnostic *diagnostic = diag_report(merger->loader->diagnostics, &code_near_miss, name->span,
                                         "`%s` adds %s, but is nearly the inherited `%s`",
                                         name->text, kind->one, nearest.best);
    diag_note(diag_suggest(diagnostic, name->span, &nearest),
              entry_last(merge_find(entries, nearest.best))->key->span, "`%s` is stated here",
              nearest.best);
    return true;
}

static void add_to_entry(Merger *merger, Entry *entry, Statement statement) {
    Arena *arena = merger->loader->arena;
    /* A file that knows nothing of a removal speaks of the entry as it was. */
    if (entry->removed && !removes(&statement) &&
        merge_sees(merger, statement.layer, entry_last(entry)->layer))
        entry->parts = (Statements){0};
    VECTOR_PUSH(arena, entry->history, statement);
    entry->removed = removes(&statement);
    if (!entry->removed)
        VECTOR_PUSH(arena, entry->parts, statement);
}

static void merge_pair(Merger *merger, Entries *entries, const Statement *map, const YamlPair *pair,
                       const EntryKind *kind) {
    Arena *arena = merger->loader->arena;
    Diagnostics *diagnostics = merger->loader->diagnostics;
    Statement statement = {pair->key, pair->value, map->layer};
    Snippet name = bare_name(arena, pair->key, kind);
    size_t index = names_find(&entries->names, name.text);
    if (index < entries->all.count) {
        Entry *entry = &entries->all.items[index];
        if (entry_last(entry)->layer != map->layer)
            add_to_entry(merger, entry, statement);
        else
            diag_note(diag_help(diag_report(diagnostics, &code_duplicate_key, pair->key->span,
                                            "`%s` is stated twice", name.text),
                                "other parameters do not make another name: rename one"),
                      entry_last(entry)->key->span, "it is first stated here");
    } else if (removes(&statement)) {
        suggest_entry(diag_report(diagnostics, &code_unknown_entry, name.span,
                                  "`%s` is not inherited, so it cannot be removed", name.text),
                      entries, &name);
    } else if ((!kind->identifier && *name.text) ||
               read_name(diagnostics, yaml_scalar(arena, name), kind->one)) {
        Entry entry = {.name = name.text,
                       .near_miss =
                           !kind->refers && warn_near_miss(merger, entries, map, &name, kind)};
        add_to_entry(merger, &entry, statement);
        names_add(&entries->names, name.text);
        VECTOR_PUSH(arena, entries->all, entry);
    }
}

bool merge_has_room(Merger *merger, const YamlNode *map) {
    size_t before = merger->statements;
    merger->statements += map->pairs.count;
    if (before <= MAX_VARIANT_ENTRIES && merger->statements > MAX_VARIANT_ENTRIES)
        diag_report(merger->loader->diagnostics, &code_input_limit,
                    map->pairs.items[MAX_VARIANT_ENTRIES - before].key->span,
                    "the variant's files have more than the limit of %d entries",
                    MAX_VARIANT_ENTRIES);
    return !merge_is_full(merger);
}

bool merge_is_full(const Merger *merger) {
    return merger->statements > MAX_VARIANT_ENTRIES;
}

Entries merge_entries(Merger *merger, const Statements *maps, const EntryKind *kind) {
    Arena *arena = merger->loader->arena;
    Entries entries = {.names = {.arena = arena}};
    VECTOR_EACH (map, *maps) {
        if (removes(map)) {
            VECTOR_EACH (entry, entries.all)
                add_to_entry(merger, entry, *map);
            continue;
        }
        const char *what = arena_printf(arena, "`%s`", map->key->scalar.text);
        const YamlNode *written = read_map(merger->loader->diagnostics, map->value, what);
        if (merge_has_room(merger, written))
            VECTOR_EACH (pair, written->pairs)
                merge_pair(merger, &entries, map, pair, kind);
    }
    VECTOR_EACH (entry, entries.all) {
        warn_undone(merger, &entry->history, entry->name, kind->nested);
        if (!entry->removed)
            VECTOR_PUSH(arena, entries.live, *entry);
        else if (!kind->refers)
            VECTOR_PUSH(arena, merger->project->removals,
                        (Snippet){entry->name, entry_last(entry)->key->span, NULL});
    }
    return entries;
}

Entries merge_section(Merger *merger, const char *key, const EntryKind *kind) {
    Statements maps = merge_statements(merger, key);
    return merge_entries(merger, &maps, kind);
}

Definition *merge_define(const Merger *merger, const YamlNode *code, size_t layer, Join join,
                         const Definition *previous) {
    Definition definition = {.sees = merger->project->layers.items[layer].sees,
                             .join = previous ? join : JOIN_REPLACE,
                             .previous = previous};
    if (!read_code(merger->loader->diagnostics, code, &definition.code))
        return NULL;
    return arena_copy(merger->loader->arena, &definition, sizeof definition);
}
