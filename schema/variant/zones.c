/* Zones and state. A house rule that restates one replaces it, except that it keeps the `per`,
 * `copies`, `starts`, `columns` and `reset` that it leaves out: the inherited rules rely on them.
 */
#include "core/bytecode/limits.h"
#include "schema/base/codes.h"
#include "schema/variant/variant_file.h"

enum { MAX_COLUMNS = 32 };

const Key zone_keys[] = {
    {"per", KEY_SCALAR, "`player` gives each player such a zone, as in `me.hand`."},
    {"copies", KEY_SCALAR, "Makes a row of such zones: a number, an option or a field."},
    {"see", KEY_SCALAR, "Who sees the faces: `all` (the default), `owner`, `others` or `none`."},
    {"stack", KEY_SCALAR, "Whether only the top card shows."},
    {"starts", KEY_SCALAR | KEY_LIST, "The deck whose cards begin here, or a list of decks."},
    {"columns", KEY_SCALAR, "Shows the zone as a grid with so many columns."},
    {"about", KEY_SCALAR, "What the zone is for."},
    {0},
};

const Key state_keys[] = {
    {"per", KEY_SCALAR, "`player` or `card` gives each of them such a variable."},
    {"start", KEY_SCALAR | KEY_LIST, "The value when the game starts; `none` if left out."},
    {"reset", KEY_SCALAR,
     "`on_move` gives a card's variable its start when the card changes zone."},
    {"about", KEY_SCALAR, "What the variable means."},
    {0},
};

static void read_starts(VariantDraft *draft, ZoneSpec *zone, const YamlNode *written) {
    if (!written)
        return;
    zone->starts.items = NULL;
    zone->starts.count = zone->starts.capacity = 0;
    size_t count =
        written->kind == YAML_LIST ? written->items.count : !yaml_is_word(written, "remove");
    for (size_t i = 0; i < count; i++) {
        Snippet deck;
        if (read_snippet(draft->diagnostics,
                         written->kind == YAML_LIST ? written->items.items[i] : written, &deck))
            VECTOR_PUSH(draft->arena, zone->starts, deck);
    }
}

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
    read_starts(draft, zone, yaml_get(keys, "starts"));
    int64_t columns = zone->columns;
    if (yaml_is_word(yaml_get(keys, "columns"), "remove"))
        columns = 0;
    else
        read_number(diagnostics, yaml_get(keys, "columns"), 1, MAX_COLUMNS, &columns);
    zone->columns = (int)columns;
    if (see && !zone->per_player && (zone->see == SEE_OWNER || zone->see == SEE_OTHERS)) {
        diag_help(diag_report(diagnostics, &code_bad_value, see->span,
                              "`see: %s` needs a zone that has an owner", see->scalar.text),
                  "add `per: player`, or write `all` or `none`");
        draft->broken = true;
    }
}

void read_zones(VariantDraft *draft) {
    static const EntryKind kind = {"a zone", .identifier = true};
    draft->zones = merge_section(&draft->merger, "zones", &kind);
    VECTOR_EACH (entry, draft->zones.live) {
        ZoneSpec zone = {.name = entry->name, .span = entry_last(entry)->key->span};
        VECTOR_EACH (statement, entry->parts)
            restate_zone(draft, &zone, statement->value);
        VECTOR_PUSH(draft->arena, draft->variant->zones, zone);
    }
}

static void read_reset(VariantDraft *draft, StateSpec *state, const YamlNode *written) {
    static const char *const resets[] = {"never", "on_move", NULL};
    int on_move = state->resets_on_move;
    read_word(draft->diagnostics, written, resets, &on_move);
    state->resets_on_move = on_move && state->scope == STATE_CARD;
    if (written && on_move && state->scope != STATE_CARD)
        diag_help(diag_report(draft->diagnostics, &code_bad_value, written->span,
                              "`reset: on_move` is for a variable that each card has"),
                  "add `per: card`, or take `reset` out");
}

static void read_start(VariantDraft *draft, const YamlNode *written, Datum *start) {
    if (!written || written->kind != YAML_LIST) {
        read_datum(draft->diagnostics, written, start);
        return;
    }
    if (written->items.count > MIN_LIST_CAPACITY) {
        diag_help(diag_report(draft->diagnostics, &code_bad_value, written->span,
                              "a list in `state` may start with at most %d items",
                              MIN_LIST_CAPACITY),
                  "start it shorter, or keep a value for each card with `per: card`");
        return;
    }
    Datum *items = ARENA_ARRAY(draft->arena, Datum, written->items.count);
    for (size_t i = 0; i < written->items.count; i++)
        read_datum(draft->diagnostics, written->items.items[i], &items[i]);
    *start = (Datum){.kind = DATUM_LIST, .count = (uint32_t)written->items.count, .items = items};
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
        read_reset(draft, state, yaml_get(keys, "reset"));
    }
    read_start(draft, start, &state->start);
}

void read_state(VariantDraft *draft) {
    static const EntryKind kind = {"a variable", .identifier = true};
    draft->state = merge_section(&draft->merger, "state", &kind);
    VECTOR_EACH (entry, draft->state.live) {
        StateSpec state = {.name = entry->name, .span = entry_last(entry)->key->span};
        VECTOR_EACH (statement, entry->parts) {
            restate_variable(draft, &state, statement->value);
            state.declared_in |= (FileSet)1 << statement->layer;
        }
        VECTOR_PUSH(draft->arena, draft->variant->state, state);
    }
}
