/* The instructions of a game whose cards come and go. A card that is out of the game lies in the
 * zone `nowhere`, from which the slots of created cards are taken. */
#include "core/engine/knowledge/knowledge.h"
#include "core/engine/vm/machine.h"

#define A machine->registers[in->a]
#define B machine->registers[in->b]
#define C machine->registers[in->c]

/* The slot that has been out of the game longest, of those that can be created. One that the rules
 * still hold is passed over if there is another, as they would take it for the card that it was. */
static size_t free_slot(Machine *machine) {
    const Game *game = machine->game;
    const Program *program = game->program;
    const Slot *slots = game_cards(game, program->nowhere);
    size_t oldest = NOT_FOUND;
    bool held[MAX_GAME_CARDS] = {0};
    heap_find_cards(machine, held);
    for (size_t i = 0; i < game_lengths(game)[program->nowhere]; i++) {
        if (game_serials(game)[slots[i]] < program->first_created)
            continue;
        if (!held[slots[i]])
            return slots[i];
        oldest = oldest == NOT_FOUND ? slots[i] : oldest;
    }
    return oldest;
}

bool run_create(Machine *machine, const Instruction *in) {
    Game *game = machine->game;
    size_t slot = free_slot(machine);
    if (slot == NOT_FOUND)
        return machine_fail(machine, &code_too_many_cards,
                            "`destroy` created cards once they have left play",
                            "at most %d created cards may exist at once", MAX_CREATED_CARDS);
    if (game->tracking)
        knowledge_reusing(game, (Slot)slot);
    game_copies(game)[game_serials(game)[slot]] = game_identities(game)[slot] = (CardId)B;
    card_reset_state(machine, (Slot)slot, true);
    zone_move_card(machine, (Slot)slot, (size_t)C);
    machine->work += (int64_t)(game->program->slot_count / CARDS_A_STEP);
    const Hooks *hooks = &machine->runner->hooks;
    if (machine->hidden_read && hooks->telling_creation &&
        game->program->zones.items[C].spec->see != SEE_ALL)
        hooks->telling_creation(hooks->context,
                                machine->bytecode->spans.items[in - machine->bytecode->code.items]);
    A = (int64_t)slot;
    return true;
}

bool run_destroy(Machine *machine, const Instruction *in) {
    size_t nowhere = machine->game->program->nowhere;
    if (game_places(machine->game)[A] != nowhere)
        zone_move_card(machine, (Slot)A, nowhere);
    return true;
}

bool run_named(Machine *machine, const Instruction *in) {
    const Game *game = machine->game;
    const Program *program = game->program;
    int64_t found = VALUE_NONE, last_serial = -1;
    for (int32_t earlier = 0; earlier <= in->k; earlier++) {
        found = VALUE_NONE;
        for (size_t slot = 0; slot < program->slot_count; slot++) {
            Serial serial = game_serials(game)[slot];
            if (program->cards[game_identities(game)[slot]] == program->cards[B] &&
                game_places(game)[slot] != program->nowhere && serial > last_serial &&
                (found == VALUE_NONE || serial < game_serials(game)[found]))
                found = (int64_t)slot;
        }
        machine->work += (int64_t)(program->slot_count / 32);
        if (found == VALUE_NONE)
            break;
        last_serial = game_serials(game)[found];
    }
    A = found;
    return true;
}

bool card_check_in_game(Machine *machine, int64_t slot) {
    return game_places(machine->game)[slot] != machine->game->program->nowhere ||
           machine_fail(machine, &code_card_missing,
                        "test first that it is still there, as in `card.zone != none`",
                        "this card is no longer in the game");
}
