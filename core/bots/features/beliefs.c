#include "core/bots/features/beliefs.h"

#include <string.h>

enum { HOLDINGS_KEYS = 1 << 16, MERGED_KEYS = 2 << 16, ZONE_KEY = 3 << 16 };

static Area area_new(Arena *arena, const CardKinds *kinds, size_t key) {
    return (Area){.key = (uint32_t)key,
                  .shares = ARENA_ARRAY(arena, KindShare, kinds->count),
                  .tallies = ARENA_ARRAY(arena, float, kinds->value_count)};
}

Beliefs *beliefs_new(Arena *arena, const Program *program, const CardKinds *kinds) {
    const Variant *variant = program->variant;
    Beliefs *beliefs = ARENA_NEW(arena, Beliefs);
    *beliefs = (Beliefs){.program = program,
                         .kinds = kinds,
                         .first_areas = ARENA_ARRAY(arena, uint16_t, variant->zones.count + 1),
                         .kind_of = kinds->of,
                         .merged = ARENA_ARRAY(arena, Area, 2 * variant->zones.count),
                         .single = area_new(arena, kinds, ZONE_KEY),
                         .counts = ARENA_ARRAY(arena, float, kinds->count)};
    for (size_t i = 0; i < variant->zones.count; i++) {
        beliefs->first_areas[i] = (uint16_t)beliefs->area_count;
        beliefs->area_count += variant->zones.items[i].per_player ? (size_t)program->players : 1;
    }
    if (!program_has_fixed_cards(program)) {
        beliefs->first_areas[variant->zones.count] = (uint16_t)beliefs->area_count++;
        beliefs->kind_of = beliefs->own_kinds = ARENA_ARRAY(arena, uint16_t, program->slot_count);
    }
    beliefs->areas = ARENA_ARRAY(arena, Area, beliefs->area_count);
    beliefs->sides = ARENA_ARRAY(arena, const Area *, beliefs->area_count);
    for (size_t i = 0; i < beliefs->area_count; i++)
        beliefs->areas[i] = area_new(arena, kinds, i);
    for (size_t i = 0; i < 2 * variant->zones.count; i++)
        beliefs->merged[i] = area_new(arena, kinds, MERGED_KEYS + i);
    for (int i = 0; i < program->players; i++)
        beliefs->holdings[i] = area_new(arena, kinds, HOLDINGS_KEYS + (size_t)i);
    return beliefs;
}

static void area_begin(Area *area) {
    area->length = area->unsure = area->share_count = 0;
    area->top = area->bottom = NO_SLOT;
}

static void count_kind(Beliefs *beliefs, Area *area, uint16_t kind, float count) {
    if (beliefs->counts[kind] == 0)
        area->shares[area->share_count++].kind = kind;
    beliefs->counts[kind] += count;
}

/* So many cards may each be any of the set. */
static void count_possible(Beliefs *beliefs, Area *area, const uint64_t *set, size_t cards) {
    Serial members[MAX_GAME_CARDS];
    size_t size = 0;
    for (size_t word = 0; word < beliefs->recollection.words; word++)
        for (uint64_t rest = set[word]; rest; rest &= rest - 1)
            members[size++] = (Serial)(word * 64 + (size_t)__builtin_ctzll(rest));
    float share = (float)cards / (float)size;
    for (size_t i = 0; i < size; i++)
        count_kind(beliefs, area, beliefs->kind_of[members[i]], share);
    area->unsure += cards;
    beliefs->work += size;
}

static bool same_set(const uint64_t *a, const uint64_t *b, size_t words) {
    for (size_t i = 0; i < words; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

static void count_zone(Beliefs *beliefs, Area *area, size_t zone) {
    const Recollection *memory = &beliefs->recollection;
    const Slot *slots = game_cards(beliefs->game, zone);
    const uint16_t *kind_of = beliefs->kind_of;
    size_t length = zone == beliefs->program->nowhere ? 0 : game_lengths(beliefs->game)[zone];
    for (size_t i = 0, run; i < length; i += run) {
        Serial serial = memory->known[slots[i]];
        const uint64_t *set = memory->possible + slots[i] * memory->words;
        for (run = 1; i + run < length; run++) {
            Serial other = memory->known[slots[i + run]];
            if (serial == UNKNOWN_CARD
                    ? !same_set(set, memory->possible + slots[i + run] * memory->words,
                                memory->words)
                    : other == UNKNOWN_CARD || kind_of[other] != kind_of[serial])
                break;
        }
        if (serial == UNKNOWN_CARD)
            count_possible(beliefs, area, set, run);
        else
            count_kind(beliefs, area, kind_of[serial], (float)run);
    }
    area->length += length;
}

static void area_end(Beliefs *beliefs, Area *area) {
    const CardKinds *kinds = beliefs->kinds;
    if (!area->length)
        return;
    memset(area->tallies, 0, kinds->value_count * sizeof *area->tallies);
    memset(area->ranks, 0, sizeof area->ranks);
    for (KindShare *share = area->shares; share < area->shares + area->share_count; share++) {
        const uint8_t *values = kinds->values[share->kind];
        share->count = beliefs->counts[share->kind];
        beliefs->counts[share->kind] = 0;
        for (size_t i = 0; i < kinds->attribute_count; i++)
            area->tallies[kinds->attributes[i].first + values[i]] += share->count;
        for (size_t i = 0; i < kinds->sequence_count; i++)
            area->ranks[i][values[kinds->sequences[i].suit]] |= 1u
                                                                << values[kinds->sequences[i].rank];
    }
    beliefs->work += area->share_count * (1 + kinds->attribute_count);
}

static void note_ends(const Beliefs *beliefs, Area *area, size_t zone) {
    if (area->length && !zone_is_hand(&beliefs->program->zones.items[zone])) {
        area->bottom = game_cards(beliefs->game, zone)[0];
        area->top = game_cards(beliefs->game, zone)[area->length - 1];
    }
}

static void merge(Beliefs *beliefs, Area *into, const Area *area) {
    for (size_t i = 0; i < area->share_count; i++)
        count_kind(beliefs, into, area->shares[i].kind, area->shares[i].count);
    into->length += area->length;
    into->unsure += area->unsure;
}

static void add_side(Beliefs *beliefs, const Area *area) {
    if (area->length)
        beliefs->sides[beliefs->side_count++] = area;
}

/* The areas of one entry of `zones` that belong to the viewer's teammates, or to the rivals. */
static void form_side(Beliefs *beliefs, size_t entry, bool rivals) {
    int players = beliefs->program->players,
        sides = variant_sides(beliefs->program->variant, players);
    int members = rivals ? players - players / sides : players / sides - 1;
    const Area *areas = beliefs->areas + beliefs->first_areas[entry];
    Area *side = &beliefs->merged[2 * entry + rivals];
    area_begin(side);
    for (int offset = 1; offset < players; offset++) {
        if ((offset % sides != 0) != rivals)
            continue;
        if (members == 1)
            add_side(beliefs, &areas[offset]);
        else
            merge(beliefs, side, &areas[offset]);
    }
    area_end(beliefs, side);
    add_side(beliefs, side);
}

static void form_holdings(Beliefs *beliefs, int offset) {
    const Variant *variant = beliefs->program->variant;
    Area *holdings = &beliefs->holdings[offset];
    size_t zones = 0;
    area_begin(holdings);
    for (size_t entry = 0; entry < variant->zones.count; entry++)
        zones += variant->zones.items[entry].per_player;
    for (size_t entry = 0; zones > 1 && entry < variant->zones.count; entry++)
        if (variant->zones.items[entry].per_player)
            merge(beliefs, holdings, &beliefs->areas[beliefs->first_areas[entry] + offset]);
    area_end(beliefs, holdings);
}

void beliefs_form(Beliefs *beliefs, const Game *game, int seat, Recollection recollection) {
    const Program *program = beliefs->program;
    beliefs->game = game;
    beliefs->seat = seat;
    beliefs->recollection = recollection;
    beliefs->work = program->slot_count;
    for (size_t serial = 0; beliefs->own_kinds && serial < program->slot_count; serial++)
        beliefs->own_kinds[serial] = beliefs->kinds->of[game_identity_of(game, serial)];
    /* The zones of an area follow one another. */
    for (size_t zone = 0, first = 0; first < program->zones.count; first = zone) {
        size_t index = beliefs_area_of(beliefs, first);
        Area *area = &beliefs->areas[index];
        area_begin(area);
        while (zone < program->zones.count && beliefs_area_of(beliefs, zone) == index)
            count_zone(beliefs, area, zone++);
        area_end(beliefs, area);
        if (zone == first + 1)
            note_ends(beliefs, area, first);
    }
    beliefs->side_count = 0;
    for (size_t entry = 0; entry < program->variant->zones.count; entry++) {
        add_side(beliefs, &beliefs->areas[beliefs->first_areas[entry]]);
        if (program->variant->zones.items[entry].per_player) {
            form_side(beliefs, entry, false);
            form_side(beliefs, entry, true);
        }
    }
    for (int offset = 0; offset < program->players; offset++)
        form_holdings(beliefs, offset);
}

const Area *beliefs_of_zone(Beliefs *beliefs, size_t zone) {
    area_begin(&beliefs->single);
    count_zone(beliefs, &beliefs->single, zone);
    area_end(beliefs, &beliefs->single);
    note_ends(beliefs, &beliefs->single, zone);
    return &beliefs->single;
}

CardBelief beliefs_of_card(const Beliefs *beliefs, Slot slot) {
    const CardKinds *kinds = beliefs->kinds;
    const Recollection *memory = &beliefs->recollection;
    CardBelief card = {NOT_FOUND, {0}};
    if (memory->known[slot] != UNKNOWN_CARD) {
        card.kind = beliefs->kind_of[memory->known[slot]];
        memcpy(card.values, kinds->values[card.kind], sizeof card.values);
        return card;
    }
    size_t first = NOT_FOUND, sure = kinds->attribute_count;
    for (size_t word = 0; word < memory->words; word++) {
        for (uint64_t rest = memory->possible[slot * memory->words + word]; rest;
             rest &= rest - 1) {
            size_t kind = beliefs->kind_of[word * 64 + (size_t)__builtin_ctzll(rest)];
            if (first == NOT_FOUND) {
                card.kind = first = kind;
                memcpy(card.values, kinds->values[kind], sizeof card.values);
            }
            if (kind == first)
                continue;
            card.kind = NOT_FOUND;
            for (size_t i = 0; i < MAX_ATTRIBUTES; i++) {
                if (card.values[i] != UNSURE && card.values[i] != kinds->values[kind][i]) {
                    card.values[i] = UNSURE;
                    sure--;
                }
            }
            if (!sure)
                return card;
        }
    }
    return card;
}
