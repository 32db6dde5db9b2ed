/* A table with no deck file around it was not written for Deckwright, and gets more leeway. */
#include "schema/base/codes.h"
#include "schema/deck/draft.h"

#include <string.h>

static const YamlNode *first_repeated_id(const CardEntries *rows) {
    Names seen = {.arena = arena_new()};
    const YamlNode *repeated = NULL;
    VECTOR_EACH (row, *rows) {
        const YamlNode *id = yaml_get(row->map, "id");
        if (!repeated && !yaml_is_blank(id) && !names_add_new(&seen, id->scalar.text))
            repeated = id;
    }
    arena_free(seen.arena);
    return repeated;
}

void bare_table_keep_ids(DeckDraft *draft, CardEntries *rows) {
    Arena *arena = draft->loader->arena;
    const YamlNode *repeated = first_repeated_id(rows);
    if (!repeated)
        return;
    const char *name = "card_id";
    while (yaml_find(rows->items->map, name))
        name = arena_printf(arena, "%s_", name);
    VECTOR_EACH (row, *rows) {
        YamlNode *map = arena_copy(arena, row->map, sizeof *map);
        map->pairs.items = arena_copy(arena, map->pairs.items, map->pairs.count * sizeof(YamlPair));
        VECTOR_EACH (pair, map->pairs)
            if (strcmp(pair->key->scalar.text, "id") == 0)
                pair->key = yaml_scalar(arena, (Snippet){name, pair->key->span, NULL});
        row->map = map;
    }
    diag_help(diag_report(
                  draft->loader->diagnostics, &code_table_reading, repeated->span,
                  "another card has the id `%s`, so this column is read as a field to print, `%s`",
                  repeated->scalar.text, name),
              "for rules or translations to name cards by it, give each card its own");
}
