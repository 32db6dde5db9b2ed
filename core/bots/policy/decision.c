#include "core/bots/policy/decision.h"

void thought_draw_sample(Thought *thought) {
    sampler_draw(thought->sampler, thought->random, thought->sample);
}

Status thought_play(Thought *thought, Game *game, Move move) {
    if (thought->runner->steps_spent > thought->last_step)
        return game->status = GAME_UNFINISHED;
    thought->work++;
    return game_play(thought->runner, game, move);
}

bool thought_try(Thought *thought, Move move, Worth *worth) {
    Game *trial = thought->trial;
    game_copy(trial, thought->sample);
    /* Seeded by the sample, so that every move meets the same answers. */
    Random others = {hash_step(trial->chance.state, 0)};
    while (game_awaits_others(trial))
        if (thought_play(thought, trial, move) != GAME_ASKING ||
            !game_draw_move(thought->runner, trial, &others, &move))
            return false;
    thought_play(thought, trial, move);
    Worth worths[MAX_PLAYERS];
    if (!goal_judge(thought->runner, trial, worths))
        return false;
    *worth = worths[thought->seat];
    return true;
}

void best_offer(Best *best, Random *random, size_t index, double value) {
    if (!best->ties || value > best->value)
        *best = (Best){index, 1, value};
    else if (value == best->value && random_below(random, ++best->ties) == 0)
        best->index = index;
}
