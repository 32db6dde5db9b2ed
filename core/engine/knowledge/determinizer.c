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

/* Slots that lie next to each other and have one set of serials, as most do. */
typedef struct Stretch {
    const Slot *slots;
    size_t length;
    const uint64_t *set;
    SlotGroup *group;
} Stretch;

struct Determinizer {
    size_t cards, words;
    uint16_t *known; /* by slot: its serial, or UNMATCHED */
    bool *taken;     /* by serial, while groups are served */
    Stretch *stretches;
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
    determinizer->taken = ARENA_ARRAY(arena, bool, cards);
    determinizer->stretches = ARENA_ARRAY(arena, Stretch, cards);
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

/* Lists the open slots as they lie, zone by zone, in stretches. Gives how many stretches. */
ALWAYS_INLINE size_t find_stretches(Determinizer *determinizer, const Game *game, int seat,
                                    size_t words) {
    const uint64_t *sets = knowledge_serials(game, seat, 0),
                   *open = knowledge_open_slots(game, seat);
    const uint16_t *lengths = game_lengths(game);
    Stretch *stretches = determinizer->stretches;
    size_t count = 0, unmet = bitset_count(open, words);
    for (size_t zone = 0; unmet && zone < game->program->zones.count; zone++) {
        const Slot *slot = game_cards(game, zone), *end = slot + lengths[zone];
        while (slot < end) {
            const Slot *first = slot++;
            if (!bitset_has(open, *first))
                continue;
            /* A settled slot's serial is in no other set, so a stretch ends before one. */
            const uint64_t *set = sets + *first * words;
            while (slot < end && bitset_equal(sets + *slot * words, set, words))
                slot++;
            stretches[count++] = (Stretch){first, (size_t)(slot - first), set, NULL};
            unmet -= (size_t)(slot - first);
        }
    }
    return count;
}

/* Notes the slots that can have one serial only, and drops their stretches. `known_serials` gets
 * those serials, which may still stand in other sets. */
ALWAYS_INLINE size_t keep_unknown(Determinizer *determinizer, size_t count, size_t words,
                                  uint64_t *known_serials) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Stretch stretch = determinizer->stretches[i];
        size_t serial = bitset_next(stretch.set, words, 0);
        if (bitset_next(stretch.set, words, serial + 1) != NOT_FOUND) {
            determinizer->stretches[kept++] = stretch;
            continue;
        }
        for (size_t at = 0; at < stretch.length; at++)
            determinizer->known[stretch.slots[at]] = (uint16_t)serial;
        bitset_add(known_serials, serial);
    }
    return kept;
}

/* The group with this set of serials; a new one takes its place in the order. */
ALWAYS_INLINE SlotGroup *group_for(Determinizer *determinizer, const uint64_t *allowed,
                                   size_t words) {
    for (size_t i = determinizer->group_count; i-- > 0;)
        if (bitset_equal(determinizer->groups[i].allowed, allowed, words))
            return &determinizer->groups[i];
    size_t place = determinizer->group_count++;
    SlotGroup *group = &determinizer->groups[place];
    memcpy(group->allowed, allowed, words * sizeof *allowed);
    group->choices = determinizer->choices + place * determinizer->cards;
    group->choice_count = bitset_list(allowed, words, group->choices);
    group->size = 0;
    for (; place > 0 && determinizer->order[place - 1]->choice_count > group->choice_count; place--)
        determinizer->order[place] = determinizer->order[place - 1];
    determinizer->order[place] = group;
    return group;
}

/* Gives how many stretches there are, each with its group. */
ALWAYS_INLINE size_t find_groups(Determinizer *determinizer, const Game *game, int seat,
                                 size_t words) {
    uint64_t known_serials[BITSET_MAX_WORDS], allowed[BITSET_MAX_WORDS];
    memset(known_serials, 0, words * sizeof *known_serials);
    size_t count = keep_unknown(determinizer, find_stretches(determinizer, game, seat, words),
                                words, known_serials);
    determinizer->group_count = 0;
    for (size_t i = 0; i < count; i++) {
        Stretch *stretch = &determinizer->stretches[i];
        for (size_t word = 0; word < words; word++)
            allowed[word] = stretch->set[word] & ~known_serials[word];
        stretch->group = group_for(determinizer, allowed, words);
        stretch->group->size += stretch->length;
    }
    return count;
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

static void assign_rows(Determinizer *determinizer, size_t stretches) {
    size_t rows = 0;
    for (size_t i = 0; i < determinizer->group_count; i++)
        determinizer->order[i]->first = rows += determinizer->order[i]->size;
    determinizer->matching.count = rows;
    for (size_t i = 0; i < stretches; i++) {
        Stretch stretch = determinizer->stretches[i];
        Slot *after = determinizer->slots + stretch.group->first;
        stretch.group->first -= stretch.length;
        for (size_t at = 0; at < stretch.length; at++)
            *--after = stretch.slots[at];
    }
}

/* For matchings and walks, which only groups that do not nest need. */
static void describe_rows(Determinizer *determinizer) {
    size_t words = determinizer->words;
    for (size_t i = 0; i < determinizer->group_count; i++) {
        const SlotGroup *group = determinizer->order[i];
        for (size_t row = group->first; row < group->first + group->size; row++) {
            determinizer->row_group[row] = group;
            memcpy(determinizer->row_allowed + row * words, group->allowed,
                   words * sizeof(uint64_t));
        }
    }
}

void determinizer_prepare(Determinizer *determinizer, const Game *game, int seat) {
    memcpy(determinizer->known, knowledge_settled(game, seat),
           determinizer->cards * sizeof(Serial));
    /* Most games' sets are one word, for which the loops over words fall away. */
    assign_rows(determinizer, determinizer->words == 1
                                  ? find_groups(determinizer, game, seat, 1)
                                  : find_groups(determinizer, game, seat, determinizer->words));
    determinizer->nested = groups_nest(determinizer);
    if (!determinizer->nested)
        describe_rows(determinizer);
    determinizer->dealt = false;
}

/* Each group draws from what the earlier ones left. Unless they nest, some rows may get nothing.
 */
static void serve_groups(Determinizer *determinizer, Random *random) {
    uint16_t pool[MAX_GAME_CARDS], *serials = determinizer->matching.serials;
    bool *taken = determinizer->taken;
    Random stream = *random; /* a copy can stay in a register */
    memset(taken, 0, determinizer->cards * sizeof *taken);
    for (size_t i = 0; i < determinizer->group_count; i++) {
        const SlotGroup *group = determinizer->order[i];
        const uint16_t *choices = group->choices;
        size_t left = 0, row = group->first, end = row + group->size;
        for (size_t j = 0, count = group->choice_count; j < count; j++) {
            pool[left] = choices[j];
            left += !taken[choices[j]];
        }
        for (; row < end && left; row++) {
            size_t drawn = random_index(&stream, left);
            taken[serials[row] = pool[drawn]] = true;
            pool[drawn] = pool[--left];
        }
        for (; row < end; row++)
            serials[row] = UNMATCHED;
    }
    *random = stream;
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
