/* Zones and state. A house rule that restates one replaces it, except that it keeps the `per` and
 * `copies` that it leaves out: the inherited rules could not run without them. */
#include "schema/base/codes.h"
#include "schema/variant/variant_file.h"

const Key zone_keys[] = {
    {"per", KEY_SCALAR, "`player` gives each player such a zone, as in `me.hand`."},
    {"copies", KEY_SCALAR, "Makes a row of such zones: a number, an option or a field."},
    {"see", KEY_SCALAR, "Who sees the faces: `all` (the default), `owner`, `others` or `none`."},
    {"stack", KEY_SCALAR, "Whether only the top card shows."},
    {"about", KEY_SCALAR, "What the zone is for."},
    {0},
};

const Key state_keys[] = {
    {"per", KEY_SCALAR, "`player` or `card` gives each of them such a variable."},
    {"start", KEY_SCALAR, "The value when the game starts; `none` if left out."},
    {"about", KEY_SCALAR, "What the variable means."},
    {0},
};

static void restate_zone(VariantDraft *draft, ZoneSpec *zone, const YamlNode *written) {
    static const char *const owners[] = {"game", "player", NULL};
    static const char *const sights[] = {[SEE_ALL] = "all",
                                         [SEE_OWNER] = "owner",
                                         [SEE_OTHERS] = "others",
                                         [SEE_NONE] = "none",
                                         NULL};
    Diagnostics *diagnostics = draft->diagnostics;
    const YamlNode *keys = keys_read(draft->arena, diagnostics, written, zone_keys, "a zone");
    const YamlNode *per = yaml_get(keys, "per"), *see = yaml_get(keys, "see");
    int per_player = per ? true : zone->per_player, sight = SEE_ALL;
    read_word(diagnostics, per, owners, &per_player);
    read_word(diagnostics, see, sights, &sight);
    zone->per_player = per_player;
    zone->see = (Sight)sight;
    zone->stack = false;
    read_bool(diagnostics, yaml_get(keys, "stack"), &zone->stack);
    if (yaml_is_word(yaml_get(keys, "copies"), "remove"))
        zone->copies = (Snippet){0};
    else
        read_code(diagnostics, yaml_get(keys, "copies"), &zone->copies);
    if (see && !zone->per_player && (zone->see == SEE_OWNER || zone->see == SEE_OTHERS)) {
        diag_help(diag_report(diagnostics, &code_bad_value, see->span,
                              "`see: %s` needs a zone that has an owner", see->scalar.text),
                  "add `per: player`, or write `all` or `none`");
        draft->broken = true;
    }
}

void read_zones(VariantDraft *draft) {
    static const EntryKind kind = {"a zone", .identifier = true};
    Entries entries = merge_section(&draft->merger, "zones", &kind);
    VECTOR_EACH (entry, entries.live) {
        ZoneSpec zone = {.name = entry->name, .span = entry_last(entry)->key->span};
        VECTOR_EACH (statement, entry->parts)
            restate_zone(draft, &zone, statement->value);
        VECTOR_PUSH(draft->arena, draft->variant->zones, zone);
    }
}

static void restate_variable(VariantDraft *draft, StateSpec *state, const YamlNode *written) {
    static const char *const scopes[] = {
        [STATE_GAME] = "game", [STATE_PLAYER] = "player", [STATE_CARD] = "card", NULL};
    const YamlNode *start = written;
    if (written->kind == YAML_MAP) {
        const YamlNode *keys =
            keys_read(draft->arena, draft->diagnostics, written, state_keys, "a variable");
        int scope = (int)state->scope;
        draft->broken |= yaml_get(keys, "per") &&
                         !read_word(draft->diagnostics, yaml_get(keys, "per"), scopes, &scope);
        state->scope = (StateScope)scope;
        start = yaml_get(keys, "start");
    }
    if (start && start->kind == YAML_LIST)
        diag_help(diag_report(draft->diagnostics, &code_wrong_shape, start->span,
                              "state cannot be a list"),
                  "keep cards in a zone, and other things in state `per: player` or `per: card`");
    else
        read_datum(draft->diagnostics, start, &state->start);
}

void read_state(VariantDraft *draft) {
    static const EntryKind kind = {"a variable", .identifier = true};
    Entries entries = merge_section(&draft->merger, "state", &kind);
    VECTOR_EACH (entry, entries.live) {
        StateSpec state = {.name = entry->name, .span = entry_last(entry)->key->span};
        VECTOR_EACH (statement, entry->parts) {
            restate_variable(draft, &state, statement->value);
            state.declared_in |= (FileSet)1 << statement->layer;
        }
        VECTOR_PUSH(draft->arena, draft->variant->state, state);
    }
}
