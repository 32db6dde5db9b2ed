/* `table`: how a browser shows zones and variables. A house rule that restates an entry keeps the
 * keys that it leaves out. As none of this bears on play, what an inherited entry says falls away
 * where a house rule has made it untrue. */
#include "schema/base/codes.h"
#include "schema/library/top_keys.h"
#include "schema/variant/variant_file.h"

#include <glib.h>
#include <string.h>

enum { MAX_ROW = 9 };

/* An entry while it is read. */
typedef struct DisplayDraft {
    Display display;
    Statement under; /* with no value if there is none */
} DisplayDraft;

typedef VECTOR(DisplayDraft) DisplayDrafts;

static const Entry *live_entry(const Entries *entries, const char *name) {
    const Entry *entry = merge_find(entries, name);
    return entry && !entry->removed ? entry : NULL;
}

/* Whether the entry was last changed or removed by a file that `layer` knows nothing of. */
static bool changed_since(const VariantDraft *draft, const Entries *entries, const char *name,
                          size_t layer) {
    const Entry *entry = merge_find(entries, name);
    return entry && !merge_sees(&draft->merger, layer, entry_last(entry)->layer);
}

static bool has_subject(const VariantDraft *draft, const Entry *entry) {
    const Statement *last = entry_last(entry);
    const Entries *kinds[] = {&draft->zones, &draft->state};
    Texts names = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (live_entry(kinds[i], entry->name))
            return true;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (changed_since(draft, kinds[i], entry->name, last->layer))
            return false;
    Diagnostic *fault = diag_report(draft->diagnostics, &code_unknown_entry, last->key->span,
                                    "there is no zone or variable `%s`", entry->name);
    for (size_t i = 0; fault && i < COUNT_OF(kinds); i++)
        VECTOR_EACH (known, kinds[i]->live)
            VECTOR_PUSH(draft->arena, names, known->name);
    diag_choices(fault, &last->key->scalar, names.items, names.count);
    return false;
}

static void refuse_zone_keys(const VariantDraft *draft, const char *name, const YamlNode *keys) {
    static const char *const zone_only[] = {"row", "as", "under", NULL};
    VECTOR_EACH (pair, keys->pairs)
        if (g_strv_contains(zone_only, pair->key->scalar.text))
            diag_help(diag_report(draft->diagnostics, &code_unknown_key, pair->key->span,
                                  "`%s` is for a zone, and `%s` is a variable",
                                  pair->key->scalar.text, name),
                      "take it out: a variable can have a `label`, or `hide: true`");
}

static void read_placing(const VariantDraft *draft, DisplayDraft *entry, const YamlNode *keys,
                         size_t layer) {
    static const char *const shapes[] = {"pile", "row", "fan", "column", NULL};
    const YamlNode *row = yaml_get(keys, "row"), *shape = yaml_get(keys, "as"),
                   *under = yaml_get(keys, "under");
    int64_t number = 0;
    int word = -1;
    if (yaml_is_word(row, "remove") || read_number(draft->diagnostics, row, 1, MAX_ROW, &number))
        entry->display.row = (int)number;
    if (yaml_is_word(shape, "remove") || read_word(draft->diagnostics, shape, shapes, &word))
        entry->display.shape = (ZoneShape)(ZONE_SHAPE_PILE + word);
    if (yaml_is_word(under, "remove"))
        entry->under.value = NULL;
    else if (read_snippet(draft->diagnostics, under, &(Snippet){0}))
        entry->under = (Statement){.value = under, .layer = layer};
}

static void restate_display(const VariantDraft *draft, DisplayDraft *entry,
                            const Statement *statement) {
    Display *display = &entry->display;
    const YamlNode *keys = keys_read(draft->arena, draft->diagnostics, statement->value,
                                     display_keys, "an entry of `table`");
    if (yaml_is_word(yaml_get(keys, "label"), "remove"))
        display->label = NULL;
    else
        read_text(draft->diagnostics, yaml_get(keys, "label"), &display->label);
    if (yaml_is_word(yaml_get(keys, "hide"), "remove"))
        display->hidden = false;
    else
        read_bool(draft->diagnostics, yaml_get(keys, "hide"), &display->hidden);
    if (live_entry(&draft->zones, display->name))
        read_placing(draft, entry, keys, statement->layer);
    else if (!changed_since(draft, &draft->zones, display->name, statement->layer))
        refuse_zone_keys(draft, display->name, keys);
}

static const ZoneSpec *zone_named(const VariantDraft *draft, const char *name) {
    VECTOR_EACH (zone, draft->variant->zones)
        if (strcmp(zone->name, name) == 0)
            return zone;
    return NULL;
}

static const DisplayDraft *entry_named(const DisplayDrafts *entries, const char *name) {
    VECTOR_EACH (entry, *entries)
        if (strcmp(entry->display.name, name) == 0)
            return entry;
    return NULL;
}

static bool zones_match(const VariantDraft *draft, const DisplayDraft *entry) {
    const Snippet *name = &entry->under.value->scalar;
    size_t layer = entry->under.layer;
    if (!merge_need(&draft->merger, &draft->zones, name, layer, "zone"))
        return false;
    const ZoneSpec *lower = zone_named(draft, entry->display.name),
                   *upper = zone_named(draft, name->text);
    const char *key = lower->per_player != upper->per_player              ? "per"
                      : g_strcmp0(lower->copies.text, upper->copies.text) ? "copies"
                                                                          : NULL;
    if (key && !changed_since(draft, &draft->zones, lower->name, layer) &&
        !changed_since(draft, &draft->zones, upper->name, layer))
        diag_help(diag_report(draft->diagnostics, &code_bad_value, name->span,
                              "`%s` cannot lie under `%s`, as their `%s` differs", lower->name,
                              upper->name, key),
                  "give both zones the same `%s`, or take `under` out", key);
    return !key;
}

/* The fault is laid to `later`, which is one of the two. */
static void refuse_chain(const VariantDraft *draft, const DisplayDraft *lower,
                         const DisplayDraft *upper, const DisplayDraft *later) {
    Span span = later->under.value->span;
    if (lower == upper)
        diag_help(diag_report(draft->diagnostics, &code_bad_value, span,
                              "`%s` cannot lie under itself", lower->display.name),
                  "name the zone that lies on top of it");
    else
        diag_help(diag_report(draft->diagnostics, &code_bad_value, span,
                              "`%s` lies under `%s`, which cannot itself lie under `%s`",
                              lower->display.name, upper->display.name,
                              upper->under.value->scalar.text),
                  "zones lie only two deep: take one `under` out, or write `under: remove` for an "
                  "inherited one");
}

static void settle_under(const VariantDraft *draft, DisplayDrafts *entries) {
    VECTOR_EACH (entry, *entries)
        if (entry->under.value && !zones_match(draft, entry))
            entry->under.value = NULL;
    VECTOR_EACH (entry, *entries) {
        if (!entry->under.value)
            continue;
        const DisplayDraft *upper = entry_named(entries, entry->under.value->scalar.text);
        if (upper && upper->under.value) {
            refuse_chain(draft, entry, upper,
                         upper->under.layer > entry->under.layer ? upper : entry);
            entry->under.value = NULL;
        } else if (!upper || !upper->display.hidden) {
            entry->display.under = entry->under.value->scalar.text;
        }
    }
}

void read_displays(VariantDraft *draft) {
    static const EntryKind kind = {"an entry of `table`", .nested = true, .refers = true};
    Entries entries = merge_section(&draft->merger, "table", &kind);
    if (merge_is_full(&draft->merger))
        return;
    DisplayDrafts drafts = {0};
    VECTOR_EACH (entry, entries.live) {
        if (!has_subject(draft, entry))
            continue;
        DisplayDraft read = {
            .display = {.name = entry->name, .span = entry_last(entry)->key->span}};
        VECTOR_EACH (statement, entry->parts)
            restate_display(draft, &read, statement);
        VECTOR_PUSH(draft->arena, drafts, read);
    }
    settle_under(draft, &drafts);
    VECTOR_EACH (entry, drafts)
        VECTOR_PUSH(draft->arena, draft->variant->displays, entry->display);
}
