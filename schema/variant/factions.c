/* `factions`, but for their lists, which need the cards; and the factions that a test seats. */
#include "schema/base/codes.h"
#include "schema/variant/variant_file.h"

#include <string.h>

const Key faction_keys[] = {
    {"cards", KEY_ANY,
     "Its list: the path of a text file or a table, lines such as `2 Cinder Pup`, or a map of "
     "cards to counts."},
    {"into", KEY_SCALAR, "The zone, one `per: player`, in which its cards begin."},
    {"about", KEY_SCALAR, "How the faction plays."},
    {0},
};

static bool check_zone(const VariantDraft *draft, const Snippet *into) {
    Texts fitting = {0};
    const ZoneSpec *named = NULL;
    VECTOR_EACH (zone, draft->variant->zones) {
        named = strcmp(zone->name, into->text) == 0 ? zone : named;
        if (zone->per_player && !zone->copies.text)
            VECTOR_PUSH(draft->arena, fitting, zone->name);
    }
    if (named && named->per_player && !named->copies.text)
        return true;
    Diagnostic *fault =
        named ? diag_report(draft->diagnostics, &code_bad_value, into->span,
                            "a faction's cards cannot begin in `%s`, as %s", into->text,
                            named->per_player ? "each player has several" : "it has no owner")
              : diag_report(draft->diagnostics, &code_unknown_entry, into->span,
                            "there is no zone `%s`", into->text);
    diag_help(fault, "name a zone that has `per: player` and no `copies`");
    if (named)
        diag_note(fault, named->span, "the zone is stated here");
    else
        diag_choices(fault, into, fitting.items, fitting.count);
    return false;
}

/* A house rule keeps the keys that it leaves out. */
static const YamlNode *merged_keys(const VariantDraft *draft, const Entry *entry) {
    YamlNode *merged = yaml_new(draft->arena, YAML_MAP, entry_last(entry)->key->span);
    merged->plain = true;
    for (size_t i = entry->parts.count; i-- > 0;) {
        const YamlNode *keys = keys_read(draft->arena, draft->diagnostics,
                                         entry->parts.items[i].value, faction_keys, "a faction");
        merged->incomplete |= keys->incomplete;
        VECTOR_EACH (pair, keys->pairs)
            if (!yaml_is_blank(pair->value) && !yaml_find(merged, pair->key->scalar.text))
                VECTOR_PUSH(draft->arena, merged->pairs, *pair);
    }
    return merged;
}

static FactionEntry read_faction(VariantDraft *draft, const Entry *entry) {
    Diagnostics *diagnostics = draft->diagnostics;
    const YamlNode *keys = merged_keys(draft, entry), *name = entry_last(entry)->key;
    FactionEntry read = {{.name = entry->name, .span = name->span},
                         keys_require(diagnostics, keys, "cards", "a faction")};
    read_key_name(diagnostics, name, "a faction");
    read_text(diagnostics, yaml_get(keys, "about"), &read.faction.about);
    draft->broken |=
        !read_snippet(diagnostics, keys_require(diagnostics, keys, "into", "a faction"),
                      &read.faction.into) ||
        !check_zone(draft, &read.faction.into) || !read.cards;
    return read;
}

void read_factions(VariantDraft *draft) {
    static const EntryKind kind = {"a faction", .nested = true};
    draft->faction_names = merge_section(&draft->merger, "factions", &kind);
    VECTOR_EACH (entry, draft->faction_names.live) {
        if (draft->factions.count == MAX_FACTIONS) {
            diag_help(diag_report(draft->diagnostics, &code_input_limit,
                                  entry_last(entry)->key->span,
                                  "the game has more than the limit of %d factions", MAX_FACTIONS),
                      "keep some of them in a house rule that removes others");
            draft->broken = true;
            return;
        }
        VECTOR_PUSH(draft->arena, draft->factions, read_faction(draft, entry));
    }
}

static bool seat_faction(VariantDraft *draft, const YamlNode *item, size_t layer,
                         Seating *seating) {
    Snippet name;
    if (!read_snippet(draft->diagnostics, item, &name) ||
        !merge_need(&draft->merger, &draft->faction_names, &name, layer, "faction"))
        return false;
    for (size_t i = 0; i < draft->factions.count; i++)
        if (strcmp(draft->factions.items[i].faction.name, name.text) == 0) {
            seating->factions[seating->seats++] = (uint8_t)i;
            return true;
        }
    return false;
}

bool read_seating(VariantDraft *draft, const YamlNode *list, size_t layer, Seating *seating) {
    size_t seats = yaml_count(list);
    if (!seats || seats > MAX_PLAYERS) {
        diag_help(diag_report(draft->diagnostics, &code_bad_value, list->span,
                              "a game has from 1 to %d players, not %zu", MAX_PLAYERS, seats),
                  "name one faction for each seat");
        return false;
    }
    bool seated = true;
    for (size_t seat = 0; seat < seats; seat++)
        seated &= seat_faction(draft, yaml_item(list, seat), layer, seating);
    return seated;
}
