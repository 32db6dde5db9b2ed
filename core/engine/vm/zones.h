/* The commonest ways in which cards move. They are inline, and take the places of a game's arrays
 * as values, so that native code can make constants of them. */
#ifndef CORE_ENGINE_VM_ZONES_H
#define CORE_ENGINE_VM_ZONES_H

#include "core/engine/vm/machine.h"

typedef struct Zones {
    uint16_t *lengths; /* by zone */
    Slot *cards;       /* `room` for each zone */
    size_t room;
    uint16_t *places; /* by slot */
    const CardId *identities;
} Zones;

static inline Zones zones_of(const Game *game) {
    return (Zones){game_lengths(game), game_cards(game, 0), game->program->slot_count,
                   game_places(game), game_identities(game)};
}

ALWAYS_INLINE Slot *zones_cards(Zones zones, size_t zone) {
    return zones.cards + zone * zones.room;
}

/* All else that a move brings about, for a machine that `notes_moves`. */
void zone_note_move(Machine *machine, Slot slot, size_t from, size_t from_index);

#if defined(__SSE2__) || defined(__ARM_NEON)
enum { HAS_VECTORS = 1 };
#else
enum { HAS_VECTORS = 0 };
#endif

enum { SLOT_LANES = 8, FEW_CARDS = 2 * SLOT_LANES };
typedef int16_t __attribute__((vector_size(SLOT_LANES * sizeof(Slot)), aligned(2))) SlotLanes;
typedef uint64_t __attribute__((vector_size(sizeof(SlotLanes)))) WordLanes;

/* A loop that ends at a card chosen by chance is mispredicted every time, so this has no branch.
 * It reads FEW_CARDS + 1 slots. */
ALWAYS_INLINE size_t take_out_of_few(Slot *cards, size_t last, Slot slot) {
    const SlotLanes low = {0, 1, 2, 3, 4, 5, 6, 7}, high = low + SLOT_LANES;
    SlotLanes *now = (SlotLanes *)cards, *next = (SlotLanes *)(cards + 1);
    WordLanes found = (WordLanes)(((now[0] == (int16_t)slot) & (low <= (int16_t)last) & low) |
                                  ((now[1] == (int16_t)slot) & (high <= (int16_t)last) & high));
    uint64_t folded = found[0] | found[1];
    folded |= folded >> 32;
    int16_t index = (int16_t)(folded | folded >> 16);
    SlotLanes first = now[0] ^ ((now[0] ^ next[0]) & (low >= index)),
              second = now[1] ^ ((now[1] ^ next[1]) & (high >= index));
    now[0] = first;
    now[1] = second;
    return (size_t)index;
}

/* Closes the gap that the slot leaves, and gives where it lay. */
ALWAYS_INLINE size_t zones_take_out(Zones zones, Slot slot, size_t zone) {
    Slot *cards = zones_cards(zones, zone);
    size_t index = --zones.lengths[zone];
    if (HAS_VECTORS && index < FEW_CARDS && zones.room > FEW_CARDS)
        return take_out_of_few(cards, index, slot);
    for (Slot carried = cards[index]; carried != slot;) {
        Slot below = cards[--index];
        cards[index] = carried;
        carried = below;
    }
    return index;
}

ALWAYS_INLINE void zones_put_on_top(Zones zones, Slot slot, size_t zone) {
    zones_cards(zones, zone)[zones.lengths[zone]++] = slot;
    zones.places[slot] = (uint16_t)zone;
}

ALWAYS_INLINE void zones_move_card(Machine *machine, Zones zones, Slot slot, size_t zone) {
    size_t from = zones.places[slot], from_index = zones_take_out(zones, slot, from);
    zones_put_on_top(zones, slot, zone);
    if (machine->notes_moves)
        zone_note_move(machine, slot, from, from_index);
}

/* Gives how many cards were dealt. */
ALWAYS_INLINE int64_t zones_deal(Machine *machine, Zones zones, size_t from, size_t to,
                                 int64_t count) {
    int64_t dealt = 0;
    for (; dealt < count && zones.lengths[from] && from != to; dealt++) {
        size_t index = --zones.lengths[from];
        Slot slot = zones_cards(zones, from)[index];
        zones_put_on_top(zones, slot, to);
        if (machine->notes_moves)
            zone_note_move(machine, slot, from, index);
    }
    return dealt;
}

#endif
