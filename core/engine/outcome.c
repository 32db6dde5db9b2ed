#include "core/engine/outcome.h"

#include "core/bytecode/arithmetic.h"
#include "core/cards/sides.h"
#include "core/engine/vm/machine.h"

static bool run_for(Machine *machine, int seat, uint32_t at) {
    int64_t me = machine->registers[REGISTER_ME];
    machine->registers[REGISTER_ME] = seat;
    bool ran = machine_run(machine, at);
    machine->registers[REGISTER_ME] = me;
    return ran;
}

static bool score_seat(Machine *machine, int seat, int64_t *score, int64_t *parts) {
    return run_for(machine, seat, machine->bytecode->parts_at) &&
           score_add_up(machine, seat, score, parts);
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
    Standings standings;
    standings_of(outcome->scores, players, sides, variant->lowest_wins, &standings);
    uint32_t leading = keep_best((1u << sides) - 1, standings.totals, sides);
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
        if (!score_check_size(&machine, outcome->measures[i],
                              &game->program->variant->measures.items[i]))
            return false;
    }
    return true;
}
