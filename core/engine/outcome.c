#include "core/engine/outcome.h"

#include "core/bytecode/arithmetic.h"
#include "core/engine/vm/machine.h"

#include <assert.h>
#include <inttypes.h>

static bool check_size(Machine *machine, int64_t value, const Named *formula) {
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

/* From the parts' present values, which have just been worked out. `parts` may be NULL. */
static bool add_up(Machine *machine, int64_t seat, int64_t *score, int64_t *parts) {
    const Program *program = machine->game->program;
    const Named *formulas = program->variant->score.items;
    bool only_banked = program->banks && machine->game->status == GAME_OVER;
    int64_t total = 0;
    for (size_t i = 0; i < program->variant->score.count; i++) {
        int64_t part = only_banked && !formulas[i].at_end
                           ? 0
                           : machine->registers[machine->bytecode->parts + i];
        if (!check_size(machine, part, &formulas[i]))
            return false;
        part += banked(machine, seat)[i];
        total += part;
        if (!check_size(machine, total, &formulas[i]))
            return false;
        if (parts)
            parts[i] = part;
    }
    assert(score);
    *score = total;
    return true;
}

bool run_score(Machine *machine, const Instruction *in) {
    return add_up(machine, machine->registers[in->b], &machine->registers[in->a], NULL);
}

bool run_bank(Machine *machine, const Instruction *in) {
    const NamedList *formulas = &machine->game->program->variant->score;
    int64_t *totals = banked(machine, machine->registers[in->a]);
    for (size_t i = 0; i < formulas->count; i++) {
        int64_t part =
            formulas->items[i].at_end ? 0 : machine->registers[machine->bytecode->parts + i];
        if (!check_size(machine, part, &formulas->items[i]) ||
            !check_size(machine, totals[i] += part, &formulas->items[i]))
            return false;
    }
    return true;
}

static bool run_for(Machine *machine, int seat, uint32_t at) {
    int64_t me = machine->registers[REGISTER_ME];
    machine->registers[REGISTER_ME] = seat;
    bool ran = machine_run(machine, at);
    machine->registers[REGISTER_ME] = me;
    return ran;
}

static bool score_seat(Machine *machine, int seat, int64_t *score, int64_t *parts) {
    return run_for(machine, seat, machine->bytecode->parts_at) &&
           add_up(machine, seat, score, parts);
}

bool game_scores(Runner *runner, Game *game, int64_t scores[MAX_PLAYERS]) {
    Machine machine = machine_for(runner, game);
    for (int seat = 0; seat < game->program->players; seat++)
        if (!score_seat(&machine, seat, &scores[seat], NULL))
            return false;
    return true;
}

/* Of the sides still `leading`, one bit each, keeps those with the highest value. */
static uint32_t keep_best(uint32_t leading, const int64_t *values, int sides) {
    int64_t best = INT64_MIN;
    uint32_t kept = 0;
    for (int side = 0; side < sides; side++) {
        if (!(leading >> side & 1) || values[side] < best)
            continue;
        kept = (values[side] > best ? 0 : kept) | 1u << side;
        best = values[side];
    }
    return kept;
}

/* A side is a team, or else one player. A team's score and tiebreaks are its members' sums. */
static bool share_win(Machine *machine, Outcome *outcome) {
    const Variant *variant = machine->game->program->variant;
    int players = machine->game->program->players, sides = variant_sides(variant, players);
    int64_t totals[MAX_PLAYERS] = {0};
    for (int seat = 0; seat < players; seat++)
        totals[seat % sides] +=
            variant->lowest_wins ? -outcome->scores[seat] : outcome->scores[seat];
    uint32_t leading = keep_best((1u << sides) - 1, totals, sides);
    VECTOR_EACH (at, machine->bytecode->tiebreaks_at) {
        if (!(leading & (leading - 1)))
            break;
        int64_t values[MAX_PLAYERS] = {0};
        for (int seat = 0; seat < players; seat++) {
            if (!(leading >> seat % sides & 1))
                continue;
            if (!run_for(machine, seat, *at))
                return false;
            if (!number_add(values[seat % sides], machine->registers[machine->bytecode->result],
                            &values[seat % sides]))
                return machine_fail_arithmetic(machine, &(Instruction){.op = OP_ADD});
        }
        leading = keep_best(leading, values, sides);
    }
    uint32_t winners = (uint32_t)__builtin_popcount(leading);
    outcome->tied = winners > 1;
    for (int seat = 0; seat < players; seat++)
        outcome->wins[seat] = leading >> seat % sides & 1 ? WIN_UNITS / winners : 0;
    return true;
}

static bool judge_each(Machine *machine, Outcome *outcome) {
    outcome->tied = false;
    for (int seat = 0; seat < machine->game->program->players; seat++) {
        if (!run_for(machine, seat, machine->bytecode->wins_at))
            return false;
        outcome->wins[seat] = machine->registers[machine->bytecode->result] ? WIN_UNITS : 0;
    }
    return true;
}

bool game_outcome(Runner *runner, Game *game, Outcome *outcome) {
    Machine machine = machine_for(runner, game);
    const Bytecode *bytecode = machine.bytecode;
    for (int seat = 0; seat < game->program->players; seat++)
        if (!score_seat(&machine, seat, &outcome->scores[seat], outcome->parts[seat]))
            return false;
    if (!(bytecode->wins_at == NO_ENTRY ? share_win(&machine, outcome)
                                        : judge_each(&machine, outcome)))
        return false;
    for (size_t i = 0; i < bytecode->measures_at.count; i++) {
        if (!machine_run(&machine, bytecode->measures_at.items[i]))
            return false;
        int64_t value = game->registers[bytecode->result];
        outcome->measured[i] = value != VALUE_NONE;
        outcome->measures[i] = outcome->measured[i] ? value : 0;
        if (!check_size(&machine, outcome->measures[i], &game->program->variant->measures.items[i]))
            return false;
    }
    return true;
}
