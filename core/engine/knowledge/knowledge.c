#include "core/engine/knowledge/knowledge.h"

#include <string.h>

typedef struct Knowledge {
    uint64_t fresh_since; /* the game's count of moves when the fresh slots were noted */
    /* For each seat: a set of serials for each slot, then the set of fresh slots. A slot is
     * fresh if it was shown or moved since the last decision: nobody has had the chance to hide it
     * among the other cards of a hand. Then the set of open slots: each of the others is settled
     * on one serial, which is in no other set, so most events need look at few slots. After
     * all seats' sets: for each seat and slot, that serial, or UNMATCHED while the slot is open.
     */
    uint64_t sets[];
} Knowledge;

/* One seat's part of it. */
typedef struct SeatKnowledge {
    const Game *game;
    uint64_t *sets, *fresh, *open;
    Serial *settled;
    size_t slots, words;
} SeatKnowledge;

size_t knowledge_size(const Program *program) {
    size_t sets = (size_t)program->players * (program->slot_count + 2);
    return sizeof(Knowledge) + sets * bitset_words(program) * sizeof(uint64_t) +
           (size_t)program->players * program->slot_count * sizeof(Serial);
}

static inline SeatKnowledge known_by(const Game *game, int seat) {
    Knowledge *knowledge = game_part(game, game->knowledge_at);
    size_t words = bitset_words(game->program), cards = game->program->slot_count;
    uint64_t *sets = knowledge->sets + (size_t)seat * (cards + 2) * words;
    Serial *settled =
        (Serial *)(knowledge->sets + (size_t)game->program->players * (cards + 2) * words);
    return (SeatKnowledge){game,
                           sets,
                           sets + cards * words,
                           sets + (cards + 1) * words,
                           settled + (size_t)seat * cards,
                           cards,
                           words};
}

static inline SeatKnowledge known_by_next(SeatKnowledge known) {
    size_t words = (known.slots + 2) * known.words;
    known.sets += words;
    known.fresh += words;
    known.open += words;
    known.settled += known.slots;
    return known;
}

static uint64_t *serials_of(SeatKnowledge known, size_t slot) {
    return known.sets + slot * known.words;
}

static void reopen(SeatKnowledge known, size_t slot) {
    bitset_add(known.open, slot);
    known.settled[slot] = UNMATCHED;
}

const uint64_t *knowledge_serials(const Game *game, int seat, Slot slot) {
    return serials_of(known_by(game, seat), slot);
}

/* `copies` gives each member's identity; without it the members are identities. */
static inline bool members_agree(const Program *program, const CardId *copies, const uint64_t *set,
                                 size_t field) {
    size_t words = bitset_words(program), first = bitset_next(set, words, 0);
    for (size_t member = first; member != NOT_FOUND; member = bitset_next(set, words, member + 1))
        if (!cards_alike(program, copies ? copies[first] : first, copies ? copies[member] : member,
                         field))
            return false;
    return true;
}

bool identities_agree(const Program *program, const uint64_t *identities, size_t field) {
    return members_agree(program, NULL, identities, field);
}

bool serials_agree(const Game *game, const uint64_t *serials, size_t field) {
    return game_copies(game) ? members_agree(game->program, game_copies(game), serials, field)
                             : identities_agree(game->program, serials, field);
}

/* The work of `settle` within the `words` of each set, from `first` on, that hold the copies. */
ALWAYS_INLINE void settle_within(SeatKnowledge known, size_t slot, size_t first, size_t words) {
    uint64_t *own = serials_of(known, slot) + first, copies[BITSET_MAX_WORDS],
             narrowest[BITSET_MAX_WORDS];
    uint64_t *sharers[MAX_GAME_CARDS];
    size_t count = 0;
    for (size_t i = 0; i < words; i++)
        copies[i] = narrowest[i] = own[i];
    for (size_t word = 0; word < known.words; word++) {
        for (uint64_t rest = known.open[word]; rest; rest &= rest - 1) {
            sharers[count] = serials_of(known, word * 64 + (size_t)__builtin_ctzll(rest)) + first;
            count += bitset_meets(sharers[count], copies, words);
        }
    }
    for (size_t i = 0; i < count; i++)
        if (!bitset_within(narrowest, sharers[i], words))
            bitset_subtract(narrowest, sharers[i], words);
    size_t serial = bitset_next(narrowest, words, 0);
    for (size_t i = 0; i < count; i++) {
        if (bitset_has(sharers[i], serial)) {
            bitset_unite(sharers[i], copies, words);
            bitset_remove(sharers[i], serial);
        }
    }
    bitset_subtract(own, copies, words);
    bitset_add(own, serial);
    known.settled[slot] = (Serial)(first * 64 + serial);
}

/* The same where the set has one serial, in this word. */
static void settle_on_only_serial(SeatKnowledge known, size_t slot, size_t word) {
    uint64_t *column = known.sets + word, serial = column[slot * known.words];
    for (size_t other = 0; other < known.slots; other++)
        column[other * known.words] &= ~serial;
    column[slot * known.words] = serial;
    known.settled[slot] = (Serial)(word * 64 + (size_t)__builtin_ctzll(serial));
}

/* Ties the slot to one of the copies in its set, and rules that copy out elsewhere. It takes the
 * copy that can be in the fewest places: whoever sees a player lay down a card like one known to be
 * in that hand no longer knows that the hand has one. */
static void settle(SeatKnowledge known, size_t slot) {
    const uint64_t *copies = serials_of(known, slot);
    size_t first = bitset_next(copies, known.words, 0) / 64, words = known.words - first;
    while (!copies[first + words - 1])
        words--;
    bitset_remove(known.open, slot);
    if (words == 1 && !(copies[first] & (copies[first] - 1)))
        settle_on_only_serial(known, slot, first);
    else if (words == 1)
        settle_within(known, slot, first, 1);
    else
        settle_within(known, slot, first, words);
}

/* Where the cards are fixed, copies of one have consecutive serials. */
static void keep_copies(SeatKnowledge known, uint64_t *serials, size_t serial) {
    const Program *program = known.game->program;
    const Card *card = program->cards[serial];
    size_t first = serial;
    while (first && program->cards[first - 1] == card)
        first--;
    bitset_keep_range(serials, known.words, first, first + card->count);
}

/* Rules out the serials that differ from the slot's in a field, or with NOT_FOUND in anything. */
static void see(SeatKnowledge known, size_t slot, size_t field) {
    if (!bitset_has(known.open, slot))
        return;
    const Game *game = known.game;
    size_t truth = game_identities(game)[slot];
    uint64_t *serials = serials_of(known, slot);
    if (field == NOT_FOUND && !game_copies(game))
        keep_copies(known, serials, truth);
    else
        for (size_t serial = bitset_next(serials, known.words, 0); serial != NOT_FOUND;
             serial = bitset_next(serials, known.words, serial + 1))
            if (!cards_alike(game->program, truth, game_identity_of(game, serial), field))
                bitset_remove(serials, serial);
    if (field == NOT_FOUND || serials_agree(game, serials, NOT_FOUND))
        settle(known, slot);
}

static void see_back(SeatKnowledge known, size_t slot) {
    const Game *game = known.game;
    if (!game->program->backs)
        return;
    uint64_t *serials = serials_of(known, slot);
    for (size_t serial = bitset_next(serials, known.words, 0); serial != NOT_FOUND;
         serial = bitset_next(serials, known.words, serial + 1))
        if (!backs_alike(game->program, game_identities(game)[slot],
                         game_identity_of(game, serial)))
            bitset_remove(serials, serial);
    if (serials_agree(game, serials, NOT_FOUND))
        settle(known, slot);
}

static bool shows(const Game *game, size_t zone, Slot slot) {
    size_t covered = zone_covered(game, zone);
    return !covered || game_cards(game, zone)[covered] == slot;
}

/* The seat sees what a slot shows that lies uncovered in this zone. */
static inline void look(SeatKnowledge known, int seat, const Zone *zone, Slot slot) {
    if (!bitset_has(known.open, slot))
        return;
    if (zone_shows_faces(zone, seat))
        see(known, slot, NOT_FOUND);
    else
        see_back(known, slot);
}

/* Any of these slots may now have the serial of any other. */
static void mix(SeatKnowledge known, const Slot *slots, size_t count) {
    for (size_t word = 0; word < known.words; word++) {
        uint64_t any = 0;
        for (size_t i = 0; i < count; i++)
            any |= serials_of(known, slots[i])[word];
        for (size_t i = 0; i < count; i++)
            serials_of(known, slots[i])[word] = any;
    }
    for (size_t i = 0; i < count; i++)
        reopen(known, slots[i]);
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
    uint64_t *played = serials_of(known, slot);
    for (size_t i = 0; i < count; i++) {
        uint64_t *kept = serials_of(known, others[i]), spare[BITSET_MAX_WORDS];
        if (cards_alike(program, identities[slot], identities[others[i]], NOT_FOUND) &&
            serials_agree(known.game, kept, NOT_FOUND)) {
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
static void watch_leave_hand(SeatKnowledge known, Slot slot, size_t hand, bool face_up) {
    Slot slots[MAX_GAME_CARDS];
    size_t count = lookalikes(known, hand, slot, slots);
    if (face_up) {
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

void knowledge_gathered(Game *game) {
    memset(game_part(game, game->knowledge_at), 0, knowledge_size(game->program));
    for (int seat = 0; seat < game->program->players; seat++) {
        SeatKnowledge known = known_by(game, seat);
        for (size_t slot = 0; slot < game->program->slot_count; slot++) {
            bitset_add(serials_of(known, slot), slot);
            known.settled[slot] = (Serial)slot;
        }
    }
}

void knowledge_moved(Game *game, Slot slot, size_t from, size_t from_index) {
    size_t left = game_lengths(game)[from], to = game_places(game)[slot];
    const Zone *source = &game->program->zones.items[from],
               *target = &game->program->zones.items[to];
    bool uncovers = source->spec->stack && left && from_index + 1 >= left,
         from_hand = zone_is_hand(source), shown = shows(game, to, slot);
    bool has_copies =
        game_copies(game) || game->program->cards[game_identities(game)[slot]]->count > 1;
    expire_fresh(game);
    SeatKnowledge known = known_by(game, 0);
    for (int seat = 0, seats = game->program->players; seat < seats;
         seat++, known = known_by_next(known)) {
        bool face_up = shown && zone_shows_faces(target, seat);
        if (from_hand && source->owner != seat && (has_copies || !face_up) &&
            !bitset_has(known.fresh, slot))
            watch_leave_hand(known, slot, from, face_up);
        bitset_add(known.fresh, slot);
        if (shown)
            look(known, seat, target, slot);
        if (uncovers)
            look(known, seat, source, game_cards(game, from)[left - 1]);
    }
}

void knowledge_shuffled(Game *game, size_t zone) {
    const Slot *slots = game_cards(game, zone);
    size_t count = game_lengths(game)[zone];
    for (int seat = 0; seat < game->program->players; seat++) {
        SeatKnowledge known = known_by(game, seat);
        mix(known, slots, count);
        for (size_t i = zone_covered(game, zone); i < count; i++)
            look(known, seat, &game->program->zones.items[zone], slots[i]);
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

void knowledge_lose_in_hand(Game *game, int seat, Slot slot) {
    SeatKnowledge known = known_by(game, seat);
    Slot slots[MAX_GAME_CARDS];
    memset(known.fresh, 0, known.words * sizeof *known.fresh);
    size_t count = lookalikes(known, game_places(game)[slot], slot, slots);
    slots[count++] = slot;
    mix(known, slots, count);
}

/* Copies look alike, so this changes nothing that the seat knows. */
static void exchange_copies(SeatKnowledge known, size_t serial, size_t other) {
    for (size_t slot = 0; slot < known.slots; slot++) {
        uint64_t *serials = serials_of(known, slot);
        if (bitset_has(serials, serial) == bitset_has(serials, other))
            continue;
        size_t had = bitset_has(serials, serial) ? serial : other, gets = serial + other - had;
        bitset_remove(serials, had);
        bitset_add(serials, gets);
        if (known.settled[slot] != UNMATCHED)
            known.settled[slot] = (Serial)gets;
    }
}

void knowledge_reusing(Game *game, Slot slot) {
    for (int seat = 0; seat < game->program->players; seat++) {
        SeatKnowledge known = known_by(game, seat);
        see(known, slot, NOT_FOUND);
        if (known.settled[slot] != game_serials(game)[slot])
            exchange_copies(known, known.settled[slot], game_serials(game)[slot]);
    }
}

void knowledge_narrow(Game *game, int seat, Slot slot, const uint64_t *serials) {
    SeatKnowledge known = known_by(game, seat);
    bitset_intersect(serials_of(known, slot), serials, known.words);
    if (serials_agree(game, serials_of(known, slot), NOT_FOUND))
        settle(known, slot);
}

const uint64_t *knowledge_open_slots(const Game *game, int seat) {
    return known_by(game, seat).open;
}

const Serial *knowledge_settled(const Game *game, int seat) {
    return known_by(game, seat).settled;
}

void knowledge_match(const Game *game, int seat, Matching *matching) {
    SeatKnowledge known = known_by(game, seat);
    matching->allowed = known.sets;
    matching->count = game->program->slot_count;
    matching->words = known.words;
    for (size_t slot = 0; slot < matching->count; slot++)
        matching->serials[slot] = UNMATCHED;
    matching_complete(matching);
}

bool knowledge_knows(const Game *game, int seat, Slot slot, size_t field) {
    if (serials_agree(game, knowledge_serials(game, seat, slot), field))
        return true;
    Matching matching;
    uint64_t possible[BITSET_MAX_WORDS];
    knowledge_match(game, seat, &matching);
    matching_possible(&matching, slot, possible);
    return serials_agree(game, possible, field);
}
