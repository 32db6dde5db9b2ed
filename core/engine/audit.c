/* Finds a hidden face's value that outlives a move. Bots see a game's variables as they are, so
 * such a value would tell them what the players at the table cannot know. */
#include "core/engine/knowledge.h"
#include "core/engine/machine.h"

#include <string.h>

/* What a variable's shadow register holds: all zeroes unless its value came from a hidden face. */
typedef struct Taint {
    uint64_t present : 1, token : 10, field : 13, move : 20, assigned_at : 20;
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
        if (!knowledge_knows(game, seat, taint.token, taint.field ? taint.field - 1u : NOT_FOUND))
            return true;
    return false;
}

bool run_audit(Machine *machine, const Instruction *in) {
    const Game *game = machine->game;
    int64_t *a = &machine->registers[in->a];
    if (!game->tracking)
        return true;
    if (in->op == OP_AUDIT_BEGIN) {
        *a = machine->hidden_read;
        machine->hidden_read = 0;
    } else if (in->op == OP_AUDIT_FACE) {
        Taint read = {
            .present = 1, .token = (uint64_t)*a & 0x3ff, .field = (uint64_t)(in->k + 1) & 0x1fff};
        if (!machine->hidden_read && is_hidden(game, read))
            machine->hidden_read = pack(read);
    } else if (in->op == OP_AUDIT_KEEP) {
        Taint kept = unpack(machine->hidden_read);
        kept.move = game->moves & 0xfffff;
        kept.assigned_at = (uint64_t)(in - machine->bytecode->code.items) & 0xfffff;
        *a = kept.present ? pack(kept) : 0;
        machine->hidden_read = kept.present ? machine->hidden_read : machine->registers[in->b];
    } else if (is_hidden(game, unpack(*a))) {
        machine->hidden_read = *a;
        if (unpack(*a).move != (game->moves & 0xfffff) && !machine->runner->leak.source)
            machine->runner->leak = machine->bytecode->spans.items[unpack(*a).assigned_at];
    }
    return true;
}
