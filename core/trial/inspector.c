#include "core/trial/inspector.h"

#include "core/balance/plan.h"
#include "core/engine/sample.h"
#include "core/trial/work.h"

/* A sample's moves are compared in one go, which the limit on work cannot cut short. */
enum { MOST_MOVES_SAMPLED = 2000 };

/* Past every seat's stream, so that sampling leaves the game as `sim` plays it. */
enum { STREAM_SAMPLES = STREAM_BOTS + MAX_PLAYERS };

struct Inspector {
    Match *match;
    Coverage *coverage;
    Sampler *sampler;
    MoveList *moves;
    Outcome outcome;

    /* Of the game under way. */
    TrialGame result;
    Random samples;
    uint64_t thorough_work, most_work;
    uint64_t steps_before, priced_work;
};

Inspector *inspector_new(Arena *arena, const Program *program, Coverage *coverage) {
    Inspector *inspector = ARENA_NEW(arena, Inspector);
    inspector->match = match_new(arena, program);
    inspector->coverage = coverage;
    inspector->sampler = sampler_new(arena, program);
    inspector->moves = move_list_new(arena);
    coverage_begin(coverage, program);
    return inspector;
}

static uint64_t work_done(const Inspector *inspector) {
    return inspector->match->runner->steps_spent - inspector->steps_before + inspector->priced_work;
}

static bool is_thorough(const Inspector *inspector) {
    return work_done(inspector) < inspector->thorough_work;
}

/* Writing the line was the trial; nobody reads it. */
static void hear(void *context, const char *line) {
    (void)line;
    ((Inspector *)context)->priced_work += WORK_PER_TEXT;
}

static void watch(void *context, const Game *game, Event event) {
    coverage_see_event(((Inspector *)context)->coverage, game, event);
}

static bool inspect_move(Inspector *inspector, Runner *runner, Game *game, Move move) {
    inspector->priced_work += WORK_PER_TEXT;
    coverage_see_move(inspector->coverage, game, move);
    if (!game_move_text(runner, game, move))
        return false;
    int64_t value;
    for (size_t i = 0; i < game->program->variant->strategies.count && is_thorough(inspector); i++)
        if (!game_rate_move(runner, game, i, move, &value))
            return false;
    return true;
}

static void look_for_leak(Inspector *inspector, Runner *runner, const Game *game) {
    TrialGame *result = &inspector->result;
    size_t index;
    if (result->telling_action.source || inspector->moves->count > MOST_MOVES_SAMPLED)
        return;
    inspector->priced_work += WORK_PER_CARD_SAMPLED * game->program->card_count +
                              inspector->moves->count * 2 * WORK_PER_TEXT;
    if (sample_offers_same_moves(inspector->sampler, runner, game, &inspector->samples, &index))
        return;
    const Action *action = index == NOT_FOUND ? NULL : &game->program->actions.items[index];
    result->telling_action = action ? action->span : game_question_span(game);
    result->telling_name = action && action->choice ? action->name : NULL;
}

static bool inspect_question(Inspector *inspector, Runner *runner, Game *game) {
    int64_t scores[MAX_PLAYERS];
    if (!game_scores(runner, game, scores) || !game_question_text(runner, game) ||
        !game_list_moves(runner, game, inspector->moves))
        return false;
    for (size_t i = 0; i < inspector->moves->count && is_thorough(inspector); i++)
        if (!inspect_move(inspector, runner, game, inspector->moves->items[i]))
            return false;
    if (is_thorough(inspector))
        look_for_leak(inspector, runner, game);
    return true;
}

static void see_position(Inspector *inspector, const Game *game) {
    if (coverage_lacks_cards(inspector->coverage)) {
        inspector->priced_work += game->program->card_count;
        coverage_see_position(inspector->coverage, game);
    }
}

static bool on_move(void *context, Runner *runner, Game *game, Move move) {
    Inspector *inspector = context;
    inspector->priced_work += WORK_PER_MOVE;
    if (work_done(inspector) > inspector->most_work) {
        inspector->result.ending = ENDING_GIVEN_UP;
        runner->fault = (Fault){.span = game_question_span(game)};
        game->status = GAME_UNFINISHED;
        return false;
    }
    see_position(inspector, game);
    coverage_see_move(inspector->coverage, game, move);
    if (!is_thorough(inspector))
        return true;
    runner->viewer = game->actor;
    bool alive = inspect_question(inspector, runner, game);
    runner->viewer = VIEW_EVERYTHING;
    if (!alive)
        inspector->result.ending = ENDING_TOO_SLOW;
    return alive;
}

TrialGame inspector_play(Inspector *inspector, uint64_t number, uint64_t thorough_work,
                         uint64_t most_work) {
    static const Bot random_bots[MAX_PLAYERS];
    Match *match = inspector->match;
    Runner *runner = match->runner;
    TrialGame *result = &inspector->result;
    /* Unless something else is found to have stopped it. */
    *result = (TrialGame){.ending = ENDING_ENDLESS};
    inspector->samples = random_stream(DEFAULT_SEED, number, STREAM_SAMPLES);
    inspector->thorough_work = thorough_work;
    inspector->most_work = most_work;
    inspector->steps_before = runner->steps_spent;
    inspector->priced_work = runner->program->card_count;
    runner->say = thorough_work ? hear : NULL;
    runner->watch = watch;
    runner->say_context = runner->watch_context = inspector;
    runner->leak = (Span){0};

    Observer observer = {on_move, inspector, .needs_knowledge = thorough_work > 0};
    if (match_play(match, random_bots, &observer, DEFAULT_SEED, number) == GAME_OVER) {
        see_position(inspector, match->game);
        bool scored = game_outcome(runner, match->game, &inspector->outcome);
        if (scored)
            coverage_see_outcome(inspector->coverage, match->game, &inspector->outcome);
        result->ending = scored ? ENDING_OVER : ENDING_TOO_SLOW;
    }
    if (match->game->status == GAME_FAILED)
        result->ending = ENDING_FAILED;
    if (result->ending != ENDING_OVER)
        result->fault = runner->fault;
    result->kept_face = runner->leak;
    result->work = work_done(inspector);
    return *result;
}
