/* Finds a hidden card's value that outlives a move. Bots see a game's variables as they are, so
 * such a value would tell them what the players at the table cannot know. */
#include "core/engine/knowledge/knowledge.h"
#include "core/engine/vm/machine.h"

#include <string.h>

/* What a variable's shadow register holds: all zeroes unless its value came from a hidden card, or
 * is itself a card. For a list of cards, `field` is their fingerprint. */
typedef struct Taint {
    uint64_t present : 1, is_card : 1, slot : 10, field : 12, move : 20, assigned_at : 20;
} Taint;

static Taint unpack(int64_t word) {
    Taint taint;
    memcpy(&taint, &word, sizeof taint);
    return taint;
}

static int64_t pack(Taint taint) {
    int64_t word;
    memcpy(&word, &taint, sizeof word);
    return word;
}

static bool is_hidden(const Game *game, Taint taint) {
    for (int seat = 0; taint.present && seat < game->program->players; seat++)
        if (!knowledge_knows(game, seat, taint.slot, taint.field ? taint.field - 1u : NOT_FOUND))
            return true;
    return false;
}

static int64_t stamped(const Machine *machine, const Instruction *in, Taint taint) {
    taint.move = machine->game->moves & 0xfffff;
    taint.assigned_at = (uint64_t)(in - machine->bytecode->code.items) & 0xfffff;
    return taint.present ? pack(taint) : 0;
}

/* Never 0, which marks a single card. */
static uint64_t fingerprint(const List *cards) {
    enum { PRIME = 4093, FACTOR = 1031 };
    uint64_t sum = 0;
    for (uint32_t i = 0; i < cards->length; i++)
        sum = (sum * FACTOR + ((uint64_t)cards->items[i] & 0x3ff)) % PRIME;
    return sum + 1;
}

/* A hidden card of a list whose slots have changed since it was stored, or none. */
static int64_t followed_card(const Machine *machine, Taint taint, const List *cards) {
    if (fingerprint(cards) == taint.field)
        return VALUE_NONE;
    for (uint32_t i = 0; i < cards->length; i++)
        if (cards->items[i] != VALUE_NONE &&
            is_hidden(machine->game,
                      (Taint){.present = 1, .slot = (uint64_t)cards->items[i] & 0x3ff}))
            return cards->items[i];
    return VALUE_NONE;
}

static void use(Machine *machine, Taint taint, int64_t value) {
    bool is_list = taint.is_card && taint.field;
    if (is_list && value != VALUE_NONE) {
        value = followed_card(machine, taint, heap_list(machine, value));
        taint.field = 0;
    }
    /* A card with another slot than it was stored with has been followed through a shuffle. */
    if (taint.is_card && (value == VALUE_NONE || (!is_list && (uint64_t)value == taint.slot)))
        return;
    if (taint.is_card)
        taint.slot = (uint64_t)value & 0x3ff;
    if (!is_hidden(machine->game, taint))
        return;
    if (!taint.is_card)
        machine->hidden_read = pack(taint);
    const Hooks *hooks = &machine->runner->hooks;
    if (taint.move != (machine->game->moves & 0xfffff) && hooks->leak)
        hooks->leak(hooks->context, machine->bytecode->spans.items[taint.assigned_at]);
}

bool run_audit(Machine *machine, const Instruction *in) {
    int64_t *a = &machine->registers[in->a], b = machine->registers[in->b];
    if (!machine->game->tracking)
        return true;
    if (in->op == OP_AUDIT_BEGIN) {
        *a = machine->hidden_read;
        machine->hidden_read = 0;
    } else if (in->op == OP_AUDIT_IDENTITY) {
        Taint read = {
            .present = 1, .slot = (uint64_t)*a & 0x3ff, .field = (uint64_t)(in->k + 1) & 0xfff};
        if (!machine->hidden_read && is_hidden(machine->game, read))
            machine->hidden_read = pack(read);
    } else if (in->op == OP_AUDIT_KEEP) {
        *a = stamped(machine, in, unpack(machine->hidden_read));
        machine->hidden_read = *a ? machine->hidden_read : b;
    } else if (in->op == OP_AUDIT_HOLD) {
        Taint held = {.present = b != VALUE_NONE, .is_card = 1, .slot = (uint64_t)b & 0x3ff};
        if (held.present && in->k)
            held.field = fingerprint(heap_list(machine, b)) & 0xfff;
        *a = stamped(machine, in, held);
    } else {
        use(machine, unpack(*a), b);
    }
    return true;
}
