/* The instructions that move, shuffle and show cards. */
#include "core/engine/vm/zones.h"

#include "core/engine/knowledge/knowledge.h"
#include "core/engine/position/opening.h"

#include <inttypes.h>
#include <string.h>

#define A machine->registers[in->a]
#define B machine->registers[in->b]
#define C machine->registers[in->c]

static void tell(const Machine *machine, Event event) {
    const Hooks *hooks = &machine->runner->hooks;
    if (hooks->event)
        hooks->event(hooks->context, machine->game, event);
}

void card_reset_state(Machine *machine, Slot slot, bool all) {
    VECTOR_EACH (state, machine->bytecode->card_states)
        if (all || state->resets_on_move)
            machine->registers[state->first + slot] = state->start;
}

void zone_note_move(Machine *machine, Slot slot, size_t from, size_t from_index) {
    if (machine->bytecode->resets_on_move && game_places(machine->game)[slot] != from)
        card_reset_state(machine, slot, false);
    if (!machine->game->tracking)
        return;
    knowledge_moved(machine->game, slot, from, from_index);
    tell(machine, (Event){.kind = EVENT_MOVED, .slot = slot, .zone = from});
}

size_t zone_index_of(const Game *game, Slot slot) {
    size_t zone = game_places(game)[slot], index = game_lengths(game)[zone];
    const Slot *cards = game_cards(game, zone);
    while (cards[--index] != slot)
        continue;
    return index;
}

void zone_move_card(Machine *machine, Slot slot, size_t zone) {
    zones_move_card(machine, zones_of(machine->game), slot, zone);
}

/* `index` counts in the zone as it is without the card. */
static bool insert(Machine *machine, Slot slot, size_t zone, int64_t index) {
    Game *game = machine->game;
    size_t from = game_places(game)[slot],
           length = game_lengths(game)[zone] - (size_t)(from == zone);
    if ((uint64_t)index > length)
        return machine_fail(machine, &code_out_of_range,
                            "`at` runs from 0, the bottom, to the number of cards there",
                            "a card cannot go at index %" PRId64 " of a zone with %zu", index,
                            length);
    size_t from_index = zones_take_out(zones_of(game), slot, from);
    zones_put_on_top(zones_of(game), slot, zone);
    Slot *place = game_cards(game, zone) + index;
    memmove(place + 1, place, (length - (size_t)index) * sizeof slot);
    *place = slot;
    if (machine->notes_moves)
        zone_note_move(machine, slot, from, from_index);
    return true;
}

bool run_insert_card(Machine *machine, const Instruction *in) {
    return insert(machine, (Slot)A, (size_t)B, C);
}

bool run_move_cards(Machine *machine, const Instruction *in) {
    const List *cards = heap_list(machine, A);
    size_t zone = (size_t)B;
    for (uint32_t i = 0; i < cards->length; i++) {
        if (cards->items[i] == VALUE_NONE)
            return machine_fail(machine, &code_none_used,
                                "leave it out, as in `[c for c in cards if c != none]`",
                                "one of the cards to move is none");
        if (!card_check_in_game(machine, cards->items[i]))
            return false;
        /* Cards that are to be inserted and lie there already first get out of the way. */
        if (C == VALUE_NONE || game_places(machine->game)[cards->items[i]] == zone)
            zone_move_card(machine, (Slot)cards->items[i], zone);
    }
    for (uint32_t i = 0; C != VALUE_NONE && i < cards->length; i++)
        if (!insert(machine, (Slot)cards->items[i], zone, C + i))
            return false;
    machine->work += (int64_t)(cards->length * (1 + machine->game->program->slot_count / 64));
    return true;
}

/* Moves the bottom `count` cards, in order. */
static void move_bottom(Machine *machine, size_t from, size_t to, size_t count) {
    Game *game = machine->game;
    const Zones zones = zones_of(game);
    Slot *cards = zones_cards(zones, from);
    machine->work += (int64_t)(count / CARDS_A_STEP);
    if (machine->notes_moves) {
        while (count--)
            zone_move_card(machine, cards[0], to);
        return;
    }
    for (size_t i = 0; i < count; i++)
        zones_put_on_top(zones, cards[i], to);
    size_t left = game_lengths(game)[from] - count;
    game_lengths(game)[from] = (uint16_t)left;
    if (left)
        memmove(cards, cards + count, left * sizeof *cards);
}

bool run_move_zone(Machine *machine, const Instruction *in) {
    if (A != B)
        move_bottom(machine, (size_t)A, (size_t)B, game_lengths(machine->game)[A]);
    return true;
}

bool run_swap(Machine *machine, const Instruction *in) {
    size_t theirs = game_lengths(machine->game)[B];
    run_move_zone(machine, in);
    if (A != B)
        move_bottom(machine, (size_t)B, (size_t)A, theirs);
    return true;
}

/* Each card's `state`, and whatever holds the card, follows it to the slot of its serial. */
static void renumber_by_serial(Machine *machine) {
    size_t count = machine->game->program->slot_count;
    const Serial *serials = game_serials(machine->game);
    VECTOR_EACH (state, machine->bytecode->card_states) {
        int64_t values[MAX_GAME_CARDS];
        memcpy(values, machine->registers + state->first, count * sizeof *values);
        for (size_t slot = 0; slot < count; slot++)
            machine->registers[state->first + serials[slot]] = values[slot];
    }
    heap_renumber(machine, serials);
    machine->work += (int64_t)(count * (1 + machine->bytecode->card_states.count) / CARDS_A_STEP);
}

bool run_gather(Machine *machine, const Instruction *in) {
    Game *game = machine->game;
    size_t count = game->program->slot_count, nowhere = game->program->nowhere;
    size_t zone = A == VALUE_NONE ? NOT_FOUND : (size_t)A;
    uint16_t was[MAX_GAME_CARDS], goes[MAX_GAME_CARDS];
    for (size_t slot = 0; slot < count; slot++) {
        Serial serial = game_serials(game)[slot];
        was[serial] = game_places(game)[slot];
        goes[serial] = was[serial] == nowhere ? was[serial] : (uint16_t)zone;
    }
    renumber_by_serial(machine);
    if (zone == NOT_FOUND)
        opening_lay_out(game);
    else
        opening_lay_out_in(game, goes);
    for (size_t slot = 0; machine->bytecode->resets_on_move && slot < count; slot++)
        if (game_places(game)[slot] != was[slot])
            card_reset_state(machine, (Slot)slot, false);
    if (game->tracking) {
        knowledge_gathered(game);
        tell(machine, (Event){.kind = EVENT_GATHERED, .zone = zone});
    }
    return true;
}

/* The slots stay where they lie and the identities change hands, so a slot tells nothing of its
 * identity.
 */
bool run_shuffle(Machine *machine, const Instruction *in) {
    Game *game = machine->game;
    size_t zone = (size_t)A, length = game_lengths(game)[zone], count = game->program->slot_count;
    const Slot *cards = game_cards(game, zone);
    Slot order[MAX_GAME_CARDS], renumbered[MAX_GAME_CARDS];
    uint16_t old_serials[MAX_GAME_CARDS], *serials = game_serials(game);
    memcpy(order, cards, length * sizeof *cards);
    memcpy(old_serials, serials, count * sizeof *serials);
    random_shuffle(&game->chance, order, length);
    for (size_t slot = 0; length < count && slot < count; slot++)
        renumbered[slot] = (Slot)slot;
    for (size_t i = 0; i < length; i++) {
        serials[cards[i]] = old_serials[order[i]];
        renumbered[order[i]] = cards[i];
    }
    game_follow_serials(game);
    heap_renumber(machine, renumbered);
    VECTOR_EACH (state, machine->bytecode->card_states)
        for (size_t i = 0; i < length; i++)
            machine->registers[state->first + cards[i]] = state->start;
    machine->work += (int64_t)(count * (1 + machine->bytecode->card_states.count) / CARDS_A_STEP);
    if (game->tracking) {
        knowledge_shuffled(game, zone);
        tell(machine, (Event){.kind = EVENT_SHUFFLED, .zone = zone});
    }
    return true;
}

bool run_roll(Machine *machine, const Instruction *in) {
    if (B < 1)
        return machine_fail(machine, &code_out_of_range,
                            "`roll(n)` gives 1 to n, so n must be at least 1",
                            "a die cannot have %" PRId64 " sides", B);
    A = 1 + (int64_t)random_below(&machine->game->chance, (uint64_t)B);
    return true;
}

bool run_reveal(Machine *machine, const Instruction *in) {
    Event event = {
        .kind = EVENT_REVEALED, .slot = (Slot)A, .field = in->k < 0 ? NOT_FOUND : (size_t)in->k};
    event.seats = B == NOBODY ? (1u << machine->game->program->players) - 1 : 1u << B;
    knowledge_revealed(machine->game, event.slot, event.seats, event.field);
    tell(machine, event);
    return true;
}

bool run_slot(Machine *machine, const Instruction *in) {
    const CardId *identities = game_identities(machine->game);
    int64_t slot = 0;
    /* A deal that inference merely supposes may lack the card. */
    while (identities[slot] != B && slot + 1 < (int64_t)machine->game->program->slot_count)
        slot++;
    machine->work += (int64_t)(machine->game->program->slot_count / 32);
    A = slot;
    return true;
}
