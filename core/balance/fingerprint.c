#include "core/balance/fingerprint.h"

#include "core/base/hash.h"

#include <inttypes.h>

uint64_t fingerprint_text(const char *text) {
    uint64_t hash = 0xcbf29ce484222325u;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3u;
    return hash;
}

static void add_text(Buffer *out, const char *text) {
    buffer_printf(out, "%s\x1f", text ? text : "");
}

static void add_datum(Buffer *out, Datum datum) {
    datum_write(out, datum);
    buffer_printf(out, "\x1f%d", (int)datum.kind);
}

static void add_data(Buffer *out, const Data *data) {
    VECTOR_EACH (datum, *data)
        add_datum(out, *datum);
}

static void add_definition(Buffer *out, const Definition *definition) {
    for (; definition; definition = definition->previous) {
        add_text(out, definition->head.text);
        add_text(out, definition->code.text);
        buffer_printf(out, "%d %" PRIu64, (int)definition->join, definition->sees);
    }
    buffer_add(out, "\x1e");
}

static void add_named(Buffer *out, const NamedList *list) {
    VECTOR_EACH (named, *list) {
        add_text(out, named->name);
        add_text(out, named->at_end ? "at_end" : NULL);
        add_definition(out, named->definition);
    }
    buffer_add(out, "\x1e");
}

static void add_deck(Buffer *out, const Deck *deck) {
    VECTOR_EACH (field, deck->fields) {
        add_text(out, field->name);
        add_text(out, field->on_back ? "back" : NULL);
        add_data(out, &field->values);
    }
    VECTOR_EACH (card, deck->cards) {
        buffer_printf(out, "%s\x1f%" PRIu32 " ", card->id, card->count);
        for (size_t field = 0; field < deck->fields.count; field++)
            add_datum(out, card->values[field]);
    }
    VECTOR_EACH (lookup, deck->lookups) {
        add_text(out, lookup->name);
        VECTOR_EACH (key, lookup->keys)
            add_text(out, *key);
        add_data(out, &lookup->values);
    }
}

static void add_table(Buffer *out, const Variant *variant) {
    VECTOR_EACH (option, variant->options) {
        add_text(out, option->name);
        for (int players = variant->min_players; players <= variant->max_players; players++)
            add_datum(out, option->defaults[players]);
    }
    VECTOR_EACH (zone, variant->zones) {
        buffer_printf(out, "%s %d %d %d", zone->name, zone->per_player, zone->stack,
                      (int)zone->see);
        add_text(out, zone->copies.text);
    }
    VECTOR_EACH (state, variant->state) {
        buffer_printf(out, "%s %d %" PRIu64, state->name, (int)state->scope, state->declared_in);
        add_datum(out, state->start);
    }
}

static void add_rules(Buffer *out, const Variant *variant) {
    add_named(out, &variant->rules);
    add_named(out, &variant->score);
    add_named(out, &variant->measures);
    VECTOR_EACH (choice, variant->choices) {
        add_text(out, choice->head.text);
        VECTOR_EACH (action, choice->actions) {
            add_text(out, action->name);
            add_text(out, action->pick.text);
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
static void add_box(Buffer *out, const Variant *variant) {
    const Deck *deck = variant->deck;
    for (size_t i = 0; deck->decks.count > 1 && i < deck->decks.count; i++) {
        buffer_printf(out, "%s\x1f%zu ", deck->decks.items[i].key, deck->decks.items[i].first_card);
        VECTOR_EACH (field, deck->decks.items[i].own->fields)
            if (field->on_back)
                buffer_printf(out, "%s on back\x1f", field->name);
    }
    VECTOR_EACH (field, deck->fields)
        VECTOR_EACH (parameter, field->takes)
            buffer_printf(out, "%s takes %s\x1f", field->name, parameter->text);
    VECTOR_EACH (zone, variant->zones)
        VECTOR_EACH (key, zone->starts)
            buffer_printf(out, "%s starts %s\x1f", zone->name, key->text);
    VECTOR_EACH (state, variant->state)
        if (state->resets_on_move)
            buffer_printf(out, "%s resets\x1f", state->name);
    VECTOR_EACH (faction, deck->factions) {
        buffer_printf(out, "%s into %s", faction->name, faction->into.text);
        VECTOR_EACH (line, faction->cards)
            buffer_printf(out, " %" PRIu32 "x%zu", line->count, line->card);
        buffer_add(out, "\x1e");
    }
}

static uint64_t fingerprint_variant(const Variant *variant) {
    Buffer out = {.arena = arena_new()};
    buffer_printf(&out, "%s\x1f%d %d", variant->name, variant->teams, variant->lowest_wins);
    add_deck(&out, variant->deck);
    add_table(&out, variant);
    add_rules(&out, variant);
    add_box(&out, variant);
    uint64_t hash = fingerprint_text(buffer_text(&out));
    arena_free(out.arena);
    return hash;
}

uint64_t fingerprint_run(const Variant *variant, const Settings *settings, uint32_t player_counts) {
    Diagnostics unread = {.arena = arena_new()};
    const Variant *fewest =
        variant_for(unread.arena, variant, variant->min_players, settings, &unread);
    uint64_t first = fewest ? fingerprint_variant(fewest) : 0, hash = first;
    /* Counts that have the same deck as the fewest then cost nothing. */
    variant = fewest ? fewest : variant;
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        const Variant *own = player_counts >> players & 1
                                 ? variant_for(unread.arena, variant, players, settings, &unread)
                                 : NULL;
        uint64_t other = own && own != fewest ? fingerprint_variant(own) : first;
        hash = other == first ? hash : hash_mix(hash, other);
    }
    arena_free(unread.arena);
    return hash;
}
