#include "core/balance/fingerprint.h"

#include "core/base/hash.h"
#include "core/lang/code_text.h"

#include <inttypes.h>
#include <string.h>

/* The text that is hashed. For a record it has no comments, no title and nothing of the art. */
typedef struct Digest {
    Buffer text;
    bool for_record;
    Names words; /* for a record: every name in the code */
} Digest;

static void add_text(Digest *out, const char *text) {
    buffer_printf(&out->text, "%s\x1f", text ? text : "");
}

static void add_datum(Digest *out, Datum datum) {
    datum_write(&out->text, datum);
    buffer_printf(&out->text, "\x1f%d", (int)datum.kind);
}

static void add_data(Digest *out, const Data *data) {
    VECTOR_EACH (datum, *data)
        add_datum(out, *datum);
}

static void add_code(Digest *out, const char *code) {
    if (!out->for_record || !code) {
        add_text(out, code);
        return;
    }
    Buffer bare = {.arena = out->text.arena};
    for (const char *at = code; *at;) {
        const char *next = at + strspn(at, " ");
        size_t length = *at == '"' || *at == '\'' ? code_quoted_length(at) : 1;
        if (*next == '#' || (next > at && (*next == '\n' || !*next)))
            length = strcspn(at, "\n");
        else if (*at != '\n' || (bare.length && bare.chars[bare.length - 1] != '\n'))
            buffer_append(&bare, at, length = next > at ? (size_t)(next - at) : length);
        at += length;
    }
    if (!bare.length || bare.chars[bare.length - 1] != '\n')
        buffer_add(&bare, "\n");
    code_add_names(&out->words, buffer_text(&bare));
    add_text(out, buffer_text(&bare));
}

static void add_definition(Digest *out, const Definition *definition) {
    for (; definition; definition = definition->previous) {
        add_text(out, definition->head.text);
        add_code(out, definition->code.text);
        buffer_printf(&out->text, "%d %" PRIu64, (int)definition->join, definition->sees);
    }
    buffer_add(&out->text, "\x1e");
}

static void add_named(Digest *out, const NamedList *list) {
    VECTOR_EACH (named, *list) {
        add_text(out, named->name);
        add_text(out, named->at_end ? "at_end" : NULL);
        add_definition(out, named->definition);
    }
    buffer_add(&out->text, "\x1e");
}

static bool is_unread(const Digest *out, const char *name) {
    return out->for_record && names_find(&out->words, name) == NOT_FOUND;
}

static bool is_picture_path(Datum value) {
    static const char *const endings[] = {".svg", ".png", ".jpg", ".jpeg", ".webp",
                                          ".SVG", ".PNG", ".JPG", ".JPEG", ".WEBP"};
    const char *ending = value.kind == DATUM_TEXT ? strrchr(value.text, '.') : NULL;
    size_t length = ending ? strcspn(ending, "#") : 0; /* `icons.svg#sun` is a part of one */
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (length == strlen(endings[i]) && strncmp(ending, endings[i], length) == 0)
            return true;
    return false;
}

/* By field: whether it only names the cards' pictures. */
static const bool *find_art(Digest *out, const Deck *deck) {
    bool *art = ARENA_ARRAY(out->text.arena, bool, deck->fields.count);
    for (size_t i = 0; i < deck->fields.count; i++) {
        const Field *field = &deck->fields.items[i];
        if (!field->on_back && is_unread(out, field->name))
            VECTOR_EACH (card, deck->cards)
                art[i] |= is_picture_path(card->values[i]);
    }
    return art;
}

static void add_effects(Digest *out, const Deck *deck) {
    for (size_t i = 0; i < deck->fields.count; i++)
        if (deck->fields.items[i].is_rule)
            VECTOR_EACH (card, deck->cards)
                add_code(out, card->values[i].kind == DATUM_TEXT ? card->values[i].text : NULL);
}

static void add_deck(Digest *out, const Deck *deck) {
    const bool *art = find_art(out, deck);
    VECTOR_EACH (field, deck->fields) {
        if (art[field - deck->fields.items])
            continue;
        add_text(out, field->name);
        add_text(out, field->on_back ? "back" : NULL);
        if (!(out->for_record && field->is_rule))
            add_data(out, &field->values);
    }
    VECTOR_EACH (card, deck->cards) {
        buffer_printf(&out->text, "%s\x1f%" PRIu32 " ", card->id, card->count);
        for (size_t field = 0; field < deck->fields.count; field++)
            if (!art[field] && !(out->for_record && deck->fields.items[field].is_rule))
                add_datum(out, card->values[field]);
    }
    VECTOR_EACH (lookup, deck->lookups) {
        if (is_unread(out, lookup->name))
            continue;
        add_text(out, lookup->name);
        VECTOR_EACH (key, lookup->keys)
            add_text(out, *key);
        add_data(out, &lookup->values);
    }
}

static void add_table(Digest *out, const Variant *variant) {
    VECTOR_EACH (option, variant->options) {
        add_text(out, option->name);
        for (int players = variant->min_players; players <= variant->max_players; players++)
            add_datum(out, option->defaults[players]);
    }
    VECTOR_EACH (zone, variant->zones) {
        buffer_printf(&out->text, "%s %d %d %d", zone->name, zone->per_player, zone->stack,
                      (int)zone->see);
        add_code(out, zone->copies.text);
    }
    VECTOR_EACH (state, variant->state) {
        buffer_printf(&out->text, "%s %d %" PRIu64, state->name, (int)state->scope,
                      state->declared_in);
        add_datum(out, state->start);
    }
}

static void add_rules(Digest *out, const Variant *variant) {
    add_named(out, &variant->rules);
    add_named(out, &variant->score);
    add_named(out, &variant->measures);
    VECTOR_EACH (choice, variant->choices) {
        add_text(out, choice->head.text);
        VECTOR_EACH (action, choice->actions) {
            add_text(out, action->name);
            add_code(out, action->pick.text);
            add_definition(out, action->when);
            add_definition(out, action->effect);
        }
    }
    VECTOR_EACH (tiebreak, variant->tiebreaks)
        add_definition(out, *tiebreak);
    add_definition(out, variant->wins);
    VECTOR_EACH (strategy, variant->strategies) {
        add_text(out, strategy->name);
        add_named(out, &strategy->formulas);
    }
}

/* Adds nothing for a game of one deck that uses none of this, whose old shards so stay good. */
static void add_box(Digest *out, const Variant *variant) {
    const Deck *deck = variant->deck;
    for (size_t i = 0; deck->decks.count > 1 && i < deck->decks.count; i++) {
        buffer_printf(&out->text, "%s\x1f%zu ", deck->decks.items[i].key,
                      deck->decks.items[i].first_card);
        VECTOR_EACH (field, deck->decks.items[i].own->fields)
            if (field->on_back)
                buffer_printf(&out->text, "%s on back\x1f", field->name);
    }
    VECTOR_EACH (field, deck->fields)
        VECTOR_EACH (parameter, field->takes)
            buffer_printf(&out->text, "%s takes %s\x1f", field->name, parameter->text);
    VECTOR_EACH (zone, variant->zones)
        VECTOR_EACH (key, zone->starts)
            buffer_printf(&out->text, "%s starts %s\x1f", zone->name, key->text);
    VECTOR_EACH (state, variant->state)
        if (state->resets_on_move)
            buffer_printf(&out->text, "%s resets\x1f", state->name);
    VECTOR_EACH (faction, deck->factions) {
        buffer_printf(&out->text, "%s into %s", faction->name, faction->into.text);
        VECTOR_EACH (line, faction->cards)
            buffer_printf(&out->text, " %" PRIu32 "x%zu", line->count, line->card);
        buffer_add(&out->text, "\x1e");
    }
}

/* For a record the code comes first, as it tells which parts of the deck are read. */
static uint64_t fingerprint_variant(const Variant *variant, bool for_record) {
    Arena *arena = arena_new();
    Digest out = {{.arena = arena}, for_record, {.arena = arena}};
    buffer_printf(&out.text, "%s\x1f%d %d", for_record ? "" : variant->name, variant->teams,
                  variant->lowest_wins);
    if (for_record) {
        add_rules(&out, variant);
        add_effects(&out, variant->deck);
        add_table(&out, variant);
        add_deck(&out, variant->deck);
    } else {
        add_deck(&out, variant->deck);
        add_table(&out, variant);
        add_rules(&out, variant);
    }
    add_box(&out, variant);
    uint64_t hash = hash_fnv1a(buffer_text(&out.text));
    arena_free(arena);
    return hash;
}

static uint64_t fingerprint_counts(const Variant *variant, const Settings *settings,
                                   uint32_t player_counts, bool for_record) {
    Diagnostics unread = {.arena = arena_new()};
    const Variant *fewest =
        variant_for(unread.arena, variant, variant->min_players, settings, &unread);
    uint64_t first = fewest ? fingerprint_variant(fewest, for_record) : 0, hash = first;
    /* Counts that have the same deck as the fewest then cost nothing. */
    variant = fewest ? fewest : variant;
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        const Variant *own = player_counts >> players & 1
                                 ? variant_for(unread.arena, variant, players, settings, &unread)
                                 : NULL;
        uint64_t other = own && own != fewest ? fingerprint_variant(own, for_record) : first;
        hash = other == first ? hash : hash_mix(hash, other);
    }
    arena_free(unread.arena);
    return hash;
}

uint64_t fingerprint_run(const Variant *variant, const Settings *settings, uint32_t player_counts) {
    return fingerprint_counts(variant, settings, player_counts, false);
}

uint64_t fingerprint_for_record(const Variant *variant) {
    return fingerprint_counts(variant, NULL, variant->player_counts, true);
}
