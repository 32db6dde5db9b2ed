#include "core/engine/observation.h"

#include "core/base/hash.h"
#include "core/engine/knowledge/knowledge.h"
#include "core/engine/variables.h"

#include <string.h>

struct Observer {
    const Program *program;
    size_t words; /* in a set of identities */
    const CardId *first_copy;
    /* Sets of identities: each alone, those that share each back, and all. */
    uint64_t *alone, *same_back, *any;
    VariableReader *variables;

    Observation observation;
    SeenZone *zones;
    SeenCard *cards;    /* zone after zone */
    uint16_t *numbers;  /* by slot: its place among those */
    uint64_t *possible; /* a set for each of those, where it is worked out from memory */
    uint64_t *holders;  /* by serial: a hash of the places that may have it */
    uint64_t one_card[BITSET_MAX_WORDS];
};

Observer *observer_new(Arena *arena, const Program *program) {
    size_t cards = program->card_count, slots = program->slot_count, words = bitset_words(program);
    Observer *observer = ARENA_NEW(arena, Observer);
    *observer = (Observer){.program = program,
                           .words = words,
                           .first_copy = first_copies(arena, program),
                           .alone = ARENA_ARRAY(arena, uint64_t, cards * words),
                           .same_back = ARENA_ARRAY(arena, uint64_t, cards * words),
                           .any = ARENA_ARRAY(arena, uint64_t, words),
                           .variables = variable_reader_new(arena, program),
                           .zones = ARENA_ARRAY(arena, SeenZone, program->zones.count),
                           .cards = ARENA_ARRAY(arena, SeenCard, slots),
                           .numbers = ARENA_ARRAY(arena, uint16_t, slots),
                           .possible = ARENA_ARRAY(arena, uint64_t, slots * words),
                           .holders = ARENA_ARRAY(arena, uint64_t, slots)};
    for (size_t identity = 0; identity < cards; identity++) {
        bitset_add(observer->alone + identity * words, identity);
        bitset_add(observer->same_back + back_of(program, identity) * words, identity);
        bitset_add(observer->any, identity);
    }
    return observer;
}

bool seen_field(const Program *program, const SeenCard *seen, size_t field, Datum *value) {
    if (!seen->card && !identities_agree(program, seen->possible, field))
        return false;
    const Card *card = seen->card
                           ? seen->card
                           : program->cards[bitset_next(seen->possible, bitset_words(program), 0)];
    *value = card->values[field];
    return true;
}

/* Copies look alike, so the first stands for all. */
static SeenCard known_card(const Observer *observer, Slot slot, size_t identity) {
    return (SeenCard){observer->program->cards[identity],
                      observer->alone + observer->first_copy[identity] * observer->words, slot};
}

/* Leaves in `possible` the serials that are not ruled out, by memory or by elimination. */
static SeenCard recall(const Observer *observer, const Game *game, const Matching *matching,
                       Slot slot, uint64_t *possible) {
    const uint64_t *remembered = matching->allowed + slot * observer->words;
    if (!serials_agree(game, remembered, NOT_FOUND)) {
        matching_possible(matching, slot, possible);
        if (!serials_agree(game, possible, NOT_FOUND))
            return (SeenCard){NULL, possible, slot};
    }
    return known_card(observer, slot, game_identity_of(game, matching->serials[slot]));
}

/* Turns a set of serials into the set of their identities. */
static void name_identities(const Observer *observer, const Game *game, uint64_t *set) {
    Serial serials[MAX_GAME_CARDS];
    if (!game_copies(game))
        return;
    size_t count = bitset_list(set, observer->words, serials);
    memset(set, 0, observer->words * sizeof *set);
    for (size_t i = 0; i < count; i++)
        bitset_add(set, game_identity_of(game, serials[i]));
}

SeenCard observe_card(Observer *observer, const Game *game, int viewer, Slot slot) {
    if (viewer == VIEW_EVERYTHING ||
        serials_agree(game, knowledge_serials(game, viewer, slot), NOT_FOUND))
        return known_card(observer, slot, game_identities(game)[slot]);
    Matching matching;
    knowledge_match(game, viewer, &matching);
    SeenCard seen = recall(observer, game, &matching, slot, observer->one_card);
    name_identities(observer, game, observer->one_card);
    return seen;
}

/* Fills in the zones, and each card's slot. Gives a hash of how many cards lie where. */
static uint64_t lay_out(Observer *observer, const Game *game) {
    uint64_t hash = 0;
    uint16_t number = 0;
    for (size_t zone = 0; zone < game->program->zones.count; zone++) {
        size_t count = game_lengths(game)[zone];
        const Slot *slots = game_cards(game, zone);
        observer->zones[zone] =
            (SeenZone){&game->program->zones.items[zone], observer->cards + number, count,
                       zone_covered(game, zone)};
        hash = hash_mix(hash, count);
        for (size_t i = 0; i < count; i++) {
            observer->cards[number].slot = slots[i];
            observer->numbers[slots[i]] = number++;
        }
    }
    return hash;
}

/* This and the next fill in the cards, and go on with the hash. */
static uint64_t see_cards(Observer *observer, const Game *game, int viewer, uint64_t hash) {
    const CardId *identities = game_identities(game);
    SeenCard *card = observer->cards;
    for (size_t i = 0; i < game->program->zones.count; i++) {
        const SeenZone *zone = &observer->zones[i];
        bool faces = viewer == VIEW_EVERYTHING || zone_shows_faces(zone->zone, viewer);
        size_t covered = viewer == VIEW_EVERYTHING ? 0 : zone->covered;
        for (size_t at = 0; at < zone->count; at++, card++) {
            CardId identity = identities[card->slot], back = back_of(game->program, identity);
            if (at < covered) {
                *card = (SeenCard){NULL, observer->any, card->slot};
            } else if (faces) {
                *card = known_card(observer, card->slot, identity);
                hash = hash_mix(hash, observer->first_copy[identity]);
            } else {
                *card = (SeenCard){NULL, observer->same_back + back * observer->words, card->slot};
                hash = hash_mix(hash, MAX_GAME_CARDS + (uint64_t)back);
            }
        }
    }
    return hash;
}

/* Each serial is hashed with the places that may have it, and those hashes are added up: so it
 * makes no difference if two copies of a card change their numbers. */
static uint64_t recall_cards(Observer *observer, const Game *game, int viewer, uint64_t hash) {
    size_t count = game->program->slot_count, words = observer->words;
    uint64_t accounted[BITSET_MAX_WORDS] = {0};
    Matching matching;
    knowledge_match(game, viewer, &matching);
    memset(observer->holders, 0, count * sizeof *observer->holders);
    for (size_t number = 0; number < count; number++) {
        SeenCard *card = &observer->cards[number];
        *card = recall(observer, game, &matching, card->slot, observer->possible + number * words);
        if (card->card) {
            bitset_add(accounted, matching.serials[card->slot]);
            observer->holders[matching.serials[card->slot]] = hash_mix(0, number);
        }
    }
    for (size_t number = 0; number < count; number++) {
        uint64_t *possible = observer->possible + number * words;
        if (observer->cards[number].card)
            continue;
        bitset_subtract(possible, accounted, words);
        for (size_t serial = bitset_next(possible, words, 0); serial != NOT_FOUND;
             serial = bitset_next(possible, words, serial + 1))
            observer->holders[serial] = hash_mix(observer->holders[serial], number);
        name_identities(observer, game, possible);
    }
    uint64_t sum = 0;
    for (size_t serial = 0; serial < count; serial++)
        sum += hash_mix(observer->holders[serial],
                        observer->first_copy[game_identity_of(game, serial)]);
    return hash_mix(hash, sum);
}

const Observation *observe(Observer *observer, const Game *game, int viewer) {
    Observation *observation = &observer->observation;
    *observation = (Observation){.program = game->program,
                                 .viewer = viewer,
                                 .actor = game->status == GAME_ASKING ? game->actor : NOBODY,
                                 .zones = observer->zones};
    uint64_t key = lay_out(observer, game);
    key = game->tracking && viewer != VIEW_EVERYTHING ? recall_cards(observer, game, viewer, key)
                                                      : see_cards(observer, game, viewer, key);
    key = hash_mix(hash_mix(key, game->status), (uint64_t)observation->actor);

    observation->values = variables_read(observer->variables, game, viewer, observer->numbers,
                                         &observation->value_count);
    for (size_t i = 0; i < observation->value_count; i++)
        key = hash_mix(key, (uint64_t)observation->values[i]);
    observation->key = key;
    return observation;
}
