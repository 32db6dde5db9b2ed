/* The instructions that add up and bank scores. */
#include "core/engine/vm/machine.h"

#include <assert.h>
#include <inttypes.h>

bool score_check_size(Machine *machine, int64_t value, const Named *formula) {
    if (value >= -MAX_SCORE && value <= MAX_SCORE)
        return true;
    machine_fail(machine, &code_bad_arithmetic, "scale it down, or cap it with `min`",
                 "`%s` comes to %" PRId64 ", and may be at most %" PRId64 " either way",
                 formula->name, value, MAX_SCORE);
    machine->runner->fault.span = formula->span;
    return false;
}

static int64_t *banked(const Machine *machine, int64_t seat) {
    return &machine->registers[machine->bytecode->banked +
                               (size_t)seat * machine->game->program->variant->score.count];
}

bool score_add_up(Machine *machine, int64_t seat, int64_t *score, int64_t *parts) {
    const Program *program = machine->game->program;
    const Named *formulas = program->variant->score.items;
    bool only_banked = program->banks && machine->game->status == GAME_OVER;
    int64_t total = 0;
    for (size_t i = 0; i < program->variant->score.count; i++) {
        int64_t part = only_banked && !formulas[i].at_end
                           ? 0
                           : machine->registers[machine->bytecode->parts + i];
        if (!score_check_size(machine, part, &formulas[i]))
            return false;
        part += banked(machine, seat)[i];
        total += part;
        if (!score_check_size(machine, total, &formulas[i]))
            return false;
        if (parts)
            parts[i] = part;
    }
    assert(score);
    *score = total;
    return true;
}

bool run_score(Machine *machine, const Instruction *in) {
    return score_add_up(machine, machine->registers[in->b], &machine->registers[in->a], NULL);
}

bool run_bank(Machine *machine, const Instruction *in) {
    const NamedList *formulas = &machine->game->program->variant->score;
    int64_t *totals = banked(machine, machine->registers[in->a]);
    for (size_t i = 0; i < formulas->count; i++) {
        int64_t part =
            formulas->items[i].at_end ? 0 : machine->registers[machine->bytecode->parts + i];
        if (!score_check_size(machine, part, &formulas->items[i]) ||
            !score_check_size(machine, totals[i] += part, &formulas->items[i]))
            return false;
    }
    return true;
}
