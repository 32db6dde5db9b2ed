#include "core/engine/knowledge/determinizer.h"

#include "core/engine/knowledge/knowledge.h"
#include "core/engine/knowledge/matching.h"

#include <string.h>

enum { FIRST_WALKS_A_GROUP = 8, WALKS_A_GROUP = 2, WALK_STEPS_A_SLOT = 8 };

/* Slots that may have the same serials. They hold the rows from `first` on. */
typedef struct SlotGroup {
    uint64_t allowed[BITSET_MAX_WORDS];
    uint16_t *choices; /* the same serials as a list */
    size_t choice_count, first, size;
} SlotGroup;

struct Determinizer {
    size_t cards, words;
    uint16_t *known;    /* by slot: its serial, or UNMATCHED */
    bool *zone_is_open; /* all false between uses */
    SlotGroup *groups;
    SlotGroup **order; /* those with the fewest choices first */
    size_t group_count;
    /* Any two groups' sets are disjoint, or one holds the other. Serving the groups in order then
     * makes every deal exactly as likely. */
    bool nested;
    bool dealt;  /* the matching holds a whole deal */
    Slot *slots; /* by row */
    const SlotGroup **row_group;
    uint64_t *row_allowed;
    uint16_t *choices;
    Matching matching; /* of rows */
};

Determinizer *determinizer_new(Arena *arena, const Program *program) {
    size_t cards = program->slot_count, words = bitset_words(program);
    Determinizer *determinizer = ARENA_NEW(arena, Determinizer);
    determinizer->cards = cards;
    determinizer->words = determinizer->matching.words = words;
    determinizer->known = ARENA_ARRAY(arena, uint16_t, cards);
    determinizer->zone_is_open = ARENA_ARRAY(arena, bool, program->zones.count);
    determinizer->groups = ARENA_ARRAY(arena, SlotGroup, cards);
    determinizer->order = ARENA_ARRAY(arena, SlotGroup *, cards);
    determinizer->slots = ARENA_ARRAY(arena, Slot, cards);
    determinizer->row_group = ARENA_ARRAY(arena, const SlotGroup *, cards);
    determinizer->matching.allowed = determinizer->row_allowed =
        ARENA_ARRAY(arena, uint64_t, cards * words);
    determinizer->choices = ARENA_ARRAY(arena, uint16_t, cards * cards);
    return determinizer;
}

bool determinizer_deals_to(const Determinizer *determinizer, Slot slot) {
    return determinizer->known[slot] == UNMATCHED;
}

/* Notes the slots that can have one serial only, and lists the others. `known_serials` gets
 * those of the first kind that may still stand in other sets. */
static size_t find_unknown(Determinizer *determinizer, const Game *game, int seat,
                           uint64_t *known_serials, Slot *unknown) {
    size_t count = 0, words = determinizer->words;
    const uint64_t *sets = knowledge_serials(game, seat, 0);
    memcpy(determinizer->known, knowledge_settled(game, seat),
           determinizer->cards * sizeof(Serial));
    for (size_t i = 0, open = bitset_list(knowledge_open_slots(game, seat), words, unknown);
         i < open; i++)
        determinizer->zone_is_open[game_places(game)[unknown[i]]] = true;
    for (size_t zone = 0; zone < game->program->zones.count; zone++) {
        const Slot *slots = game_cards(game, zone);
        size_t length = determinizer->zone_is_open[zone] ? game_lengths(game)[zone] : 0;
        determinizer->zone_is_open[zone] = false;
        for (size_t i = 0; i < length; i++) {
            Slot slot = slots[i];
            if (determinizer->known[slot] != UNMATCHED)
                continue;
            size_t serial = bitset_next(sets + slot * words, words, 0);
            if (bitset_next(sets + slot * words, words, serial + 1) == NOT_FOUND) {
                determinizer->known[slot] = (uint16_t)serial;
                bitset_add(known_serials, serial);
            } else {
                unknown[count++] = slot;
            }
        }
    }
    return count;
}

/* The group with this set of serials; a new one takes its place in the order. */
static SlotGroup *group_for(Determinizer *determinizer, const uint64_t *allowed) {
    size_t bytes = determinizer->words * sizeof *allowed;
    for (size_t i = determinizer->group_count; i-- > 0;)
        if (bitset_equal(determinizer->groups[i].allowed, allowed, determinizer->words))
            return &determinizer->groups[i];
    size_t place = determinizer->group_count++;
    SlotGroup *group = &determinizer->groups[place];
    memcpy(group->allowed, allowed, bytes);
    group->choices = determinizer->choices + place * determinizer->cards;
    group->choice_count = bitset_list(allowed, determinizer->words, group->choices);
    group->size = 0;
    for (; place > 0 && determinizer->order[place - 1]->choice_count > group->choice_count; place--)
        determinizer->order[place] = determinizer->order[place - 1];
    determinizer->order[place] = group;
    return group;
}

static bool groups_nest(const Determinizer *determinizer) {
    for (size_t i = 0; i < determinizer->group_count; i++) {
        for (size_t j = i + 1; j < determinizer->group_count; j++) {
            const uint64_t *small = determinizer->order[i]->allowed,
                           *large = determinizer->order[j]->allowed;
            if (bitset_meets(small, large, determinizer->words) &&
                !bitset_within(small, large, determinizer->words))
                return false;
        }
    }
    return true;
}

void determinizer_prepare(Determinizer *determinizer, const Game *game, int seat) {
    uint64_t known_serials[BITSET_MAX_WORDS] = {0}, allowed[BITSET_MAX_WORDS] = {0};
    Slot unknown[MAX_GAME_CARDS];
    SlotGroup *group_of[MAX_GAME_CARDS];
    size_t words = determinizer->words,
           count = find_unknown(determinizer, game, seat, known_serials, unknown);
    const uint64_t *sets = knowledge_serials(game, seat, 0);
    determinizer->group_count = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t word = 0; word < words; word++)
            allowed[word] = sets[unknown[i] * words + word] & ~known_serials[word];
        group_of[i] = group_for(determinizer, allowed);
        group_of[i]->size++;
    }
    for (size_t i = 0, end = 0; i < determinizer->group_count; i++)
        determinizer->order[i]->first = end += determinizer->order[i]->size;
    for (size_t i = 0; i < count; i++) {
        size_t row = --group_of[i]->first;
        determinizer->slots[row] = unknown[i];
        determinizer->row_group[row] = group_of[i];
    }
    determinizer->matching.count = count;
    determinizer->nested = groups_nest(determinizer);
    for (size_t row = 0; !determinizer->nested && row < count; row++)
        memcpy(determinizer->row_allowed + row * words, determinizer->row_group[row]->allowed,
               words * sizeof *allowed);
    determinizer->dealt = false;
}

/* Each group draws from what the earlier ones left. Unless they nest, some rows may get nothing.
 */
static void serve_groups(Determinizer *determinizer, Random *random) {
    uint64_t taken[BITSET_MAX_WORDS] = {0};
    uint16_t pool[MAX_GAME_CARDS];
    for (size_t i = 0; i < determinizer->group_count; i++) {
        const SlotGroup *group = determinizer->order[i];
        size_t left = 0;
        for (size_t j = 0; j < group->choice_count; j++) {
            pool[left] = group->choices[j];
            left += !bitset_has(taken, group->choices[j]);
        }
        for (size_t row = group->first; row < group->first + group->size; row++) {
            determinizer->matching.serials[row] = UNMATCHED;
            if (left) {
                size_t drawn = random_index(random, left);
                determinizer->matching.serials[row] = pool[drawn];
                bitset_add(taken, pool[drawn]);
                pool[drawn] = pool[--left];
            }
        }
    }
}

/* A row gives up its serial and takes any that it may have; the row that held that one does the
 * same, and so on until the first serial is taken again. The walk back is just as likely, so
 * walks lead toward every deal being equally likely. One that takes too long is undone. */
static void walk(Determinizer *determinizer, Random *random, size_t row) {
    uint16_t holders[MAX_GAME_CARDS], serials[MAX_GAME_CARDS];
    size_t count = determinizer->matching.count, given_up = determinizer->matching.serials[row];
    for (size_t i = 0; i < count; i++) {
        serials[i] = determinizer->matching.serials[i];
        holders[serials[i]] = (uint16_t)i;
    }
    for (size_t step = 0; step < WALK_STEPS_A_SLOT * count; step++) {
        const SlotGroup *group = determinizer->row_group[row];
        Serial serial = serials[row] = group->choices[random_index(random, group->choice_count)];
        if (serial == given_up) {
            memcpy(determinizer->matching.serials, serials, count * sizeof *serials);
            return;
        }
        size_t robbed = holders[serial];
        holders[serial] = (uint16_t)row;
        row = robbed;
    }
}

static void stir(Determinizer *determinizer, Random *random, size_t walks_a_group) {
    for (size_t i = 0; i < walks_a_group * determinizer->group_count; i++) {
        const SlotGroup *group = determinizer->order[i % determinizer->group_count];
        walk(determinizer, random, group->first + random_index(random, group->size));
    }
    for (size_t i = 0; i < determinizer->group_count; i++)
        random_shuffle(random, determinizer->matching.serials + determinizer->order[i]->first,
                       determinizer->order[i]->size);
}

const Serial *determinizer_known(const Determinizer *determinizer) {
    return determinizer->known;
}

void determinizer_deal(Determinizer *determinizer, Random *random, bool evenly, Serial *serials) {
    if (determinizer->nested) {
        serve_groups(determinizer, random);
    } else if (!evenly) {
        serve_groups(determinizer, random);
        matching_complete(&determinizer->matching);
    } else if (determinizer->dealt) {
        stir(determinizer, random, WALKS_A_GROUP);
    } else {
        serve_groups(determinizer, random);
        matching_complete(&determinizer->matching);
        stir(determinizer, random, FIRST_WALKS_A_GROUP);
        determinizer->dealt = true;
    }
    memcpy(serials, determinizer->known, determinizer->cards * sizeof *serials);
    for (size_t row = 0; row < determinizer->matching.count; row++)
        serials[determinizer->slots[row]] = determinizer->matching.serials[row];
}
