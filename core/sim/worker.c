#include "core/sim/worker.h"

#include "core/bytecode/codes.h"

#include <string.h>

/* Rules may work long without a move. So many of their steps count as one. */
enum { STEPS_IN_A_MOVE = 200 };

SimWorker *sim_worker_new(Arena *arena, const Plan *plan, const RunLabels *labels) {
    SimWorker *worker = ARENA_NEW(arena, SimWorker);
    worker->plan = plan;
    worker->labels = labels;
    worker->match = plan_match(arena, plan);
    worker->stats = plan->options.detail_games ? move_stats_new(arena, plan, labels) : NULL;
    worker->totals = totals_new(arena, labels);
    worker->result.action_uses = ARENA_ARRAY(arena, uint64_t, labels->actions.count);
    worker->match->runner->action_uses = worker->result.action_uses;
    return worker;
}

void game_fault_join(GameFault *into, const GameFault *from) {
    if (from->game && (!into->game || from->game < into->game))
        *into = *from;
}

static Status note_fault(SimWorker *worker, uint64_t number) {
    GameFault fault = {number, worker->match->runner->fault};
    if (worker->match->game->status != GAME_UNFINISHED) {
        game_fault_join(&worker->failure, &fault);
        return GAME_FAILED;
    }
    game_fault_join(&worker->unfinished, &fault);
    if (fault.fault.code == &code_too_many_steps) {
        worker->stuck++;
        game_fault_join(&worker->first_stuck, &fault);
    }
    totals_add_unfinished(worker->totals, number, fault.fault.message);
    return GAME_UNFINISHED;
}

Status sim_worker_play(SimWorker *worker, uint64_t number) {
    Match *match = worker->match;
    GameResult *result = &worker->result;
    memset(result->action_uses, 0, worker->labels->actions.count * sizeof(uint64_t));
    bool watched = number <= worker->plan->options.detail_games;
    Status status = watched ? move_stats_play(worker->stats, match, number)
                            : plan_play(worker->plan, match, NULL, number);
    if (status == GAME_ASKING)
        return status;
    if (status != GAME_OVER || !game_outcome(match->runner, match->game, &result->outcome))
        return note_fault(worker, number);
    result->number = number;
    result->seating = match->game->seating;
    result->moves = match->game->moves;
    totals_add(worker->totals, worker->labels, worker->plan->options.rotate, result);
    if (watched)
        move_stats_add_to(worker->stats, match->game, &result->outcome, worker->totals);
    return GAME_OVER;
}

uint64_t sim_worker_work(const SimWorker *worker) {
    return worker->match->work + worker->match->runner->steps_spent / STEPS_IN_A_MOVE;
}
