#include "core/engine/knowledge/knowledge.h"

#include <string.h>

typedef struct Knowledge {
    uint64_t fresh_since; /* the game's count of moves when the fresh slots were noted */
    /* For each seat: a set of identities for each slot, then the set of fresh slots. A slot is
     * fresh if it was shown or moved since the last decision: nobody has had the chance to hide it
     * among the other cards of a hand. Then the set of open slots: each of the others is settled
     * on one identity, which is in no other set, so most events need look at few slots. After
     * all seats' sets: for each seat and slot, that identity, or UNMATCHED while the slot is open.
     */
    uint64_t sets[];
} Knowledge;

/* One seat's part of it. */
typedef struct SeatKnowledge {
    const Game *game;
    uint64_t *sets, *fresh, *open;
    CardId *settled;
    size_t words;
} SeatKnowledge;

size_t knowledge_size(const Program *program) {
    size_t sets = (size_t)program->players * (program->card_count + 2);
    return sizeof(Knowledge) + sets * bitset_words(program) * sizeof(uint64_t) +
           (size_t)program->players * program->card_count * sizeof(CardId);
}

static inline SeatKnowledge known_by(const Game *game, int seat) {
    Knowledge *knowledge = game_part(game, game->knowledge_at);
    size_t words = bitset_words(game->program), cards = game->program->card_count;
    uint64_t *sets = knowledge->sets + (size_t)seat * (cards + 2) * words;
    CardId *settled =
        (CardId *)(knowledge->sets + (size_t)game->program->players * (cards + 2) * words);
    return (SeatKnowledge){game,
                           sets,
                           sets + cards * words,
                           sets + (cards + 1) * words,
                           settled + (size_t)seat * cards,
                           words};
}

static uint64_t *identities_of(SeatKnowledge known, size_t slot) {
    return known.sets + slot * known.words;
}

static void reopen(SeatKnowledge known, size_t slot) {
    bitset_add(known.open, slot);
    known.settled[slot] = UNMATCHED;
}

const uint64_t *knowledge_identities(const Game *game, int seat, Slot slot) {
    return identities_of(known_by(game, seat), slot);
}

bool identities_agree(const Program *program, const uint64_t *identities, size_t field) {
    size_t words = bitset_words(program), first = bitset_next(identities, words, 0);
    for (size_t identity = first; identity != NOT_FOUND;
         identity = bitset_next(identities, words, identity + 1))
        if (!cards_alike(program, first, identity, field))
            return false;
    return true;
}

/* The work of `settle` within the `words` of each set, from `first` on, that hold the copies. */
static inline __attribute__((always_inline)) void settle_within(SeatKnowledge known, size_t slot,
                                                                size_t first, size_t words) {
    uint64_t *own = identities_of(known, slot) + first, copies[BITSET_MAX_WORDS],
             narrowest[BITSET_MAX_WORDS];
    uint64_t *sharers[MAX_GAME_CARDS];
    size_t count = 0;
    for (size_t i = 0; i < words; i++)
        copies[i] = narrowest[i] = own[i];
    for (size_t word = 0; word < known.words; word++) {
        for (uint64_t rest = known.open[word]; rest; rest &= rest - 1) {
            sharers[count] =
                identities_of(known, word * 64 + (size_t)__builtin_ctzll(rest)) + first;
            count += bitset_meets(sharers[count], copies, words);
        }
    }
    for (size_t i = 0; i < count; i++)
        if (!bitset_within(narrowest, sharers[i], words))
            bitset_subtract(narrowest, sharers[i], words);
    size_t identity = bitset_next(narrowest, words, 0);
    for (size_t i = 0; i < count; i++) {
        if (bitset_has(sharers[i], identity)) {
            bitset_unite(sharers[i], copies, words);
            bitset_remove(sharers[i], identity);
        }
    }
    bitset_subtract(own, copies, words);
    bitset_add(own, identity);
    known.settled[slot] = (CardId)(first * 64 + identity);
}

/* Ties the slot to one of the copies in its set, and rules that copy out elsewhere. It takes the
 * copy that can be in the fewest places: whoever sees a player lay down a card like one known to be
 * in that hand no longer knows that the hand has one. */
static void settle(SeatKnowledge known, size_t slot) {
    const uint64_t *copies = identities_of(known, slot);
    size_t first = bitset_next(copies, known.words, 0) / 64, words = known.words - first;
    while (!copies[first + words - 1])
        words--;
    bitset_remove(known.open, slot);
    if (words == 1)
        settle_within(known, slot, first, 1);
    else
        settle_within(known, slot, first, words);
}

/* Copies of a card have consecutive identities. */
static void keep_copies(SeatKnowledge known, uint64_t *identities, size_t identity) {
    const Program *program = known.game->program;
    const Card *card = program->cards[identity];
    size_t first = identity;
    while (first && program->cards[first - 1] == card)
        first--;
    bitset_keep_range(identities, known.words, first, first + card->count);
}

/* Rules out the identities that differ from the slot's in a field, or with NOT_FOUND in anything.
 */
static void see(SeatKnowledge known, size_t slot, size_t field) {
    if (!bitset_has(known.open, slot))
        return;
    const Program *program = known.game->program;
    size_t truth = game_identities(known.game)[slot];
    uint64_t *identities = identities_of(known, slot);
    if (field == NOT_FOUND)
        keep_copies(known, identities, truth);
    else
        for (size_t identity = bitset_next(identities, known.words, 0); identity != NOT_FOUND;
             identity = bitset_next(identities, known.words, identity + 1))
            if (!cards_alike(program, truth, identity, field))
                bitset_remove(identities, identity);
    if (field == NOT_FOUND || identities_agree(program, identities, NOT_FOUND))
        settle(known, slot);
}

static void see_back(SeatKnowledge known, size_t slot) {
    const Deck *deck = known.game->program->variant->deck;
    for (size_t field = 0; field < deck->fields.count; field++)
        if (deck->fields.items[field].on_back)
            see(known, slot, field);
}

static bool shows(const Game *game, size_t zone, Slot slot) {
    size_t covered = zone_covered(game, zone);
    return !covered || game_cards(game, zone)[covered] == slot;
}

/* The seat sees what the slot shows where it lies. */
static inline void look(const Game *game, int seat, Slot slot) {
    size_t zone = game_places(game)[slot];
    if (!bitset_has(known_by(game, seat).open, slot) || !shows(game, zone, slot))
        return;
    if (zone_shows_faces(&game->program->zones.items[zone], seat))
        see(known_by(game, seat), slot, NOT_FOUND);
    else
        see_back(known_by(game, seat), slot);
}

/* Any of these slots may now have the identity of any other. */
static void mix(SeatKnowledge known, const Slot *slots, size_t count) {
    uint64_t any[BITSET_MAX_WORDS] = {0};
    for (size_t i = 0; i < count; i++)
        bitset_unite(any, identities_of(known, slots[i]), known.words);
    for (size_t i = 0; i < count; i++) {
        bitset_unite(identities_of(known, slots[i]), any, known.words);
        reopen(known, slots[i]);
    }
}

/* The slots in a hand that could be mistaken for `slot`, which has just left it. */
static size_t lookalikes(SeatKnowledge known, size_t hand, Slot slot, Slot *found) {
    const Game *game = known.game;
    const CardId *identities = game_identities(game);
    size_t count = 0;
    for (size_t i = 0; i < game_lengths(game)[hand]; i++) {
        Slot other = game_cards(game, hand)[i];
        if (other != slot && !bitset_has(known.fresh, other) &&
            backs_alike(game->program, identities[slot], identities[other]))
            found[count++] = other;
    }
    return count;
}

/* A card was played face up from among `others`. If one of those is known to be a copy of it, that
 * may be the one that went. */
static void mistake_for_copy(SeatKnowledge known, Slot slot, const Slot *others, size_t count) {
    const Program *program = known.game->program;
    const CardId *identities = game_identities(known.game);
    uint64_t *played = identities_of(known, slot);
    for (size_t i = 0; i < count; i++) {
        uint64_t *kept = identities_of(known, others[i]), spare[BITSET_MAX_WORDS];
        if (cards_alike(program, identities[slot], identities[others[i]], NOT_FOUND) &&
            identities_agree(program, kept, NOT_FOUND)) {
            memcpy(spare, kept, known.words * sizeof *spare);
            memcpy(kept, played, known.words * sizeof *spare);
            memcpy(played, spare, known.words * sizeof *spare);
            reopen(known, slot);
            reopen(known, others[i]);
            return;
        }
    }
}

/* A player may hold a hand in any order, so others cannot tell by its place which card left. On
 * the table, in a stack, or in a hand that faces away from its owner, places are plain to all. */
static void watch_leave(const Game *game, int seat, Slot slot, size_t from) {
    const Zone *zones = game->program->zones.items, *hand = &zones[from];
    SeatKnowledge known = known_by(game, seat);
    if (!zone_is_hand(hand) || hand->owner == seat || bitset_has(known.fresh, slot))
        return;
    Slot slots[MAX_GAME_CARDS];
    size_t count = lookalikes(known, from, slot, slots), to = game_places(game)[slot];
    if (zone_shows_faces(&zones[to], seat) && shows(game, to, slot)) {
        mistake_for_copy(known, slot, slots, count);
    } else {
        slots[count++] = slot;
        mix(known, slots, count);
    }
}

static void expire_fresh(Game *game) {
    Knowledge *knowledge = game_part(game, game->knowledge_at);
    if (knowledge->fresh_since == game->moves)
        return;
    knowledge->fresh_since = game->moves;
    for (int seat = 0; seat < game->program->players; seat++) {
        SeatKnowledge known = known_by(game, seat);
        memset(known.fresh, 0, known.words * sizeof *known.fresh);
    }
}

void knowledge_gathered(Game *game, size_t zone) {
    (void)zone; /* deck order is known to all, whatever the zone shows */
    memset(game_part(game, game->knowledge_at), 0, knowledge_size(game->program));
    for (int seat = 0; seat < game->program->players; seat++) {
        SeatKnowledge known = known_by(game, seat);
        for (size_t slot = 0; slot < game->program->card_count; slot++) {
            bitset_add(identities_of(known, slot), slot);
            known.settled[slot] = (CardId)slot;
        }
    }
}

void knowledge_moved(Game *game, Slot slot, size_t from, size_t from_index) {
    size_t left = game_lengths(game)[from];
    bool uncovers = game->program->zones.items[from].spec->stack && left && from_index + 1 >= left;
    expire_fresh(game);
    for (int seat = 0; seat < game->program->players; seat++) {
        watch_leave(game, seat, slot, from);
        bitset_add(known_by(game, seat).fresh, slot);
        look(game, seat, slot);
        if (uncovers)
            look(game, seat, game_cards(game, from)[left - 1]);
    }
}

void knowledge_shuffled(Game *game, size_t zone) {
    const Slot *slots = game_cards(game, zone);
    size_t count = game_lengths(game)[zone];
    for (int seat = 0; seat < game->program->players; seat++) {
        mix(known_by(game, seat), slots, count);
        for (size_t i = 0; i < count; i++)
            look(game, seat, slots[i]);
    }
}

void knowledge_revealed(Game *game, Slot slot, uint32_t seats, size_t field) {
    expire_fresh(game);
    for (int seat = 0; seat < game->program->players; seat++) {
        if (seats >> seat & 1) {
            see(known_by(game, seat), slot, field);
            bitset_add(known_by(game, seat).fresh, slot);
        }
    }
}

void knowledge_narrow(Game *game, int seat, Slot slot, const uint64_t *identities) {
    SeatKnowledge known = known_by(game, seat);
    bitset_intersect(identities_of(known, slot), identities, known.words);
    if (identities_agree(game->program, identities_of(known, slot), NOT_FOUND))
        settle(known, slot);
}

const uint64_t *knowledge_open_slots(const Game *game, int seat) {
    return known_by(game, seat).open;
}

const CardId *knowledge_settled(const Game *game, int seat) {
    return known_by(game, seat).settled;
}

void knowledge_match(const Game *game, int seat, Matching *matching) {
    SeatKnowledge known = known_by(game, seat);
    matching->allowed = known.sets;
    matching->count = game->program->card_count;
    matching->words = known.words;
    for (size_t slot = 0; slot < matching->count; slot++)
        matching->identities[slot] = UNMATCHED;
    matching_complete(matching);
}

bool knowledge_knows(const Game *game, int seat, Slot slot, size_t field) {
    if (identities_agree(game->program, knowledge_identities(game, seat, slot), field))
        return true;
    Matching matching;
    uint64_t possible[BITSET_MAX_WORDS];
    knowledge_match(game, seat, &matching);
    matching_possible(&matching, slot, possible);
    return identities_agree(game->program, possible, field);
}
