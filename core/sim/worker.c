#include "core/sim/worker.h"

#include <string.h>

/* Rules may work long without a move. So many of their steps count as one. */
enum { STEPS_IN_A_MOVE = 200 };

Scorer *scorer_new(Arena *arena, const Plan *plan, const Subject *subject) {
    Scorer *scorer = ARENA_NEW(arena, Scorer);
    scorer->plan = plan;
    scorer->subject = subject;
    scorer->match = plan_match(arena, plan);
    scorer->watcher = plan->terms.detail_games ? watcher_new(arena, plan, subject) : NULL;
    scorer->totals = totals_new(arena, subject);
    scorer->result.action_uses = ARENA_ARRAY(arena, uint64_t, subject->actions.count);
    scorer->match->runner->action_uses = scorer->result.action_uses;
    return scorer;
}

void mishap_join(Mishap *into, const Mishap *from) {
    if (from->game && (!into->game || from->game < into->game))
        *into = *from;
}

static Status note_mishap(Scorer *scorer, uint64_t number) {
    Mishap mishap = {number, scorer->match->runner->fault};
    if (scorer->match->game->status != GAME_UNFINISHED) {
        mishap_join(&scorer->failure, &mishap);
        return GAME_FAILED;
    }
    mishap_join(&scorer->unfinished, &mishap);
    totals_add_unfinished(scorer->totals, number, mishap.fault.message);
    return GAME_UNFINISHED;
}

Status scorer_play(Scorer *scorer, uint64_t number) {
    Match *match = scorer->match;
    Result *result = &scorer->result;
    memset(result->action_uses, 0, scorer->subject->actions.count * sizeof(uint64_t));
    bool watched = number <= scorer->plan->terms.detail_games;
    Status status = watched ? watcher_play(scorer->watcher, match, number)
                            : plan_play(scorer->plan, match, NULL, number);
    if (status == GAME_ASKING)
        return status;
    if (status != GAME_OVER || !game_outcome(match->runner, match->game, &result->outcome))
        return note_mishap(scorer, number);
    result->number = number;
    result->moves = match->game->moves;
    totals_add(scorer->totals, scorer->subject, scorer->plan->terms.rotate, result);
    if (watched)
        watcher_tally(scorer->watcher, match->game, &result->outcome, scorer->totals);
    return GAME_OVER;
}

uint64_t scorer_work(const Scorer *scorer) {
    return scorer->match->work + scorer->match->runner->steps_spent / STEPS_IN_A_MOVE;
}
