#include "core/bots/policy/decision.h"

Decision *decision_new(Arena *arena, const Program *program) {
    Decision *decision = ARENA_NEW(arena, Decision);
    *decision = (Decision){.moves = move_list_new(arena),
                           .sampler = sampler_new(arena, program),

                           .runner = runner_new(arena, program),
                           .sample = game_new(arena, program, true),
                           .trial = game_new(arena, program, true)};
    /* The limit on moves is no rule of the game, and must not sway its last moves. */
    decision->runner->limits.max_moves = UINT32_MAX;
    return decision;
}

void decision_draw_sample(Decision *decision) {
    sampler_draw(decision->sampler, decision->random, decision->sample);
}

Status decision_play(Decision *decision, Game *game, Move move) {
    if (decision->runner->steps_spent > decision->last_step)
        return game->status = GAME_UNFINISHED;
    decision->work++;
    return game_play(decision->runner, game, move);
}

bool decision_try_move(Decision *decision, Move move, Utility *utility) {
    Game *trial = decision->trial;
    game_copy(trial, decision->sample);
    /* Seeded by the sample, so that every move meets the same answers. */
    Random others = {hash_step(trial->chance.state, 0)};
    while (game_awaits_others(trial))
        if (decision_play(decision, trial, move) != GAME_ASKING ||
            !game_draw_move(decision->runner, trial, &others, &move))
            return false;
    decision_play(decision, trial, move);
    Utility utilities[MAX_PLAYERS];
    if (!evaluate_position(decision->runner, trial, utilities))
        return false;
    *utility = utilities[decision->seat];
    return true;
}

bool decision_rate_move(Decision *decision, size_t strategy, size_t move, int64_t *value) {
    decision->work++;
    if (game_rate_move(decision->runner, decision->sample, strategy, decision->moves->items[move],
                       value))
        return true;
    decision->failed_move = move;
    decision->failed_strategy = strategy;
    return false;
}

void best_offer(Best *best, Random *random, size_t index, double value) {
    if (!best->ties || value > best->value)
        *best = (Best){index, 1, value};
    else if (value == best->value && random_below(random, ++best->ties) == 0)
        best->index = index;
}
