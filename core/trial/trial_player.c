#include "core/trial/trial_player.h"

#include "core/engine/sample.h"
#include "core/sim/plan.h"
#include "core/trial/passing.h"
#include "core/trial/work.h"

#include <string.h>

/* Past every seat's stream, so that sampling leaves the game as `sim` plays it. */
enum { STREAM_SAMPLES = STREAM_BOTS + MAX_PLAYERS };

struct TrialPlayer {
    Match *match;
    Coverage *coverage;
    Sampler *sampler;
    MoveList *moves;
    Outcome outcome;

    /* Of the game under way. */
    TrialGame result;
    Random samples;
    Passing passing;
    uint64_t thorough_work, most_work;
    uint64_t steps_before, priced_work;
};

TrialPlayer *trial_player_new(Arena *arena, const Program *program, Coverage *coverage) {
    TrialPlayer *player = ARENA_NEW(arena, TrialPlayer);
    player->match = match_new(arena, program);
    player->coverage = coverage;
    player->sampler = sampler_new(arena, program);
    player->moves = move_list_new(arena);
    coverage_begin(coverage, program);
    return player;
}

static uint64_t work_done(const TrialPlayer *player) {
    return player->match->runner->steps_spent - player->steps_before + player->priced_work;
}

static bool is_thorough(const TrialPlayer *player) {
    return work_done(player) < player->thorough_work;
}

static uint64_t work_for_all_cards(const Game *game) {
    return WORK_PER_CARD_PAIR * game->program->slot_count * game->program->slot_count;
}

/* For work that is done while the rules run. It stops once the game is no longer thorough, which
 * cannot wait for the next question: there may be none. */
static void pay(TrialPlayer *player, uint64_t work) {
    player->priced_work += work;
    if (!is_thorough(player)) {
        player->match->game->tracking = false;
        player->match->runner->hooks.say = NULL;
    }
}

/* Writing the line was the trial; nobody reads it. */
static void on_say(void *context, const char *line) {
    pay(context, WORK_PER_TEXT + strlen(line));
}

static void on_event(void *context, const Game *game, Event event) {
    TrialPlayer *player = context;
    coverage_see_event(player->coverage, game, event);
    const Zone *passed = passing_see(&player->passing, game, event);
    if (passed && !player->result.passed_through)
        player->result.passed_through = passed;
    bool one_card = event.kind == EVENT_MOVED || event.kind == EVENT_REVEALED;
    pay(player,
        one_card ? WORK_PER_CARD_MOVED * game->program->slot_count : work_for_all_cards(game));
}

static void on_leak(void *context, Span assignment) {
    TrialGame *result = &((TrialPlayer *)context)->result;
    if (!result->kept_secret.source)
        result->kept_secret = assignment;
}

static void on_telling_creation(void *context, Span call) {
    TrialGame *result = &((TrialPlayer *)context)->result;
    if (!result->created_secret.source)
        result->created_secret = call;
}

static bool inspect_move(TrialPlayer *player, Runner *runner, Game *game, Move move) {
    coverage_see_move(player->coverage, game, move);
    const char *text = game_move_text(runner, game, game->actor, move);
    if (!text)
        return false;
    player->priced_work += WORK_PER_TEXT + strlen(text);
    int64_t value;
    for (size_t i = 0; i < game->program->variant->strategies.count && is_thorough(player); i++)
        if (!game_rate_move(runner, game, i, move, &value))
            return false;
    return true;
}

/* `steps` is what this question took in the real game. A sample's moves are compared in one go,
 * which nothing can cut short, so each gets a share of the steps; and that must be ample, as
 * running out would look like a leak. */
static void look_for_leak(TrialPlayer *player, Runner *runner, const Game *game, uint64_t steps) {
    TrialGame *result = &player->result;
    uint64_t share = MAX_SAMPLE_WORK / (player->moves->count + 1);
    if (result->telling_action.source || share < 2 * steps)
        return;
    player->priced_work += work_for_all_cards(game) + player->moves->count * 2 * WORK_PER_TEXT;
    size_t index;
    runner->limits.max_steps = share < DEFAULT_MAX_STEPS ? (int64_t)share : DEFAULT_MAX_STEPS;
    bool same = sample_offers_same_moves(player->sampler, runner, game, &player->samples, &index);
    runner->limits.max_steps = DEFAULT_MAX_STEPS;
    if (same)
        return;
    const Action *action = index == NOT_FOUND ? NULL : &game->program->actions.items[index];
    result->telling_action = action ? action->span : game_question_span(game);
    result->telling_name = action && action->choice ? action->name : NULL;
}

static bool inspect_question(TrialPlayer *player, Runner *runner, Game *game) {
    int64_t scores[MAX_PLAYERS];
    uint64_t steps_before = runner->steps_spent;
    if (!game_scores(runner, game, scores) || !game_question_text(runner, game, game->actor) ||
        !game_list_moves(runner, game, player->moves))
        return false;
    for (size_t i = 0; i < player->moves->count && is_thorough(player); i++)
        if (!inspect_move(player, runner, game, player->moves->items[i]))
            return false;
    if (is_thorough(player))
        look_for_leak(player, runner, game, runner->steps_spent - steps_before);
    return true;
}

static void see_position(TrialPlayer *player, const Game *game) {
    if (coverage_lacks_cards(player->coverage)) {
        player->priced_work += game->program->slot_count;
        coverage_see_position(player->coverage, game);
    }
}

static bool on_move(void *context, Runner *runner, Game *game, Move move) {
    TrialPlayer *player = context;
    pay(player, WORK_PER_MOVE);
    if (work_done(player) > player->most_work) {
        player->result.ending = ENDING_GIVEN_UP;
        runner->fault = (Fault){.span = game_question_span(game)};
        game->status = GAME_UNFINISHED;
        return false;
    }
    see_position(player, game);
    coverage_see_move(player->coverage, game, move);
    if (!is_thorough(player))
        return true;

    bool alive = inspect_question(player, runner, game);

    if (!alive)
        player->result.ending = ENDING_TOO_SLOW;
    return alive;
}

TrialGame trial_player_play(TrialPlayer *player, uint64_t number, uint64_t thorough_work,
                            uint64_t most_work) {
    Bot random_bots[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        random_bots[seat] = RANDOM_BOT;
    Match *match = player->match;
    Runner *runner = match->runner;
    TrialGame *result = &player->result;
    /* Unless something else is found to have stopped it. */
    *result = (TrialGame){.ending = ENDING_ENDLESS};
    player->samples = random_stream(DEFAULT_SEED, number, STREAM_SAMPLES);
    player->passing = (Passing){0};
    player->thorough_work = thorough_work;
    player->most_work = most_work;
    player->steps_before = runner->steps_spent;
    player->priced_work = runner->program->slot_count;
    runner->hooks = (Hooks){.context = player,
                            .say = thorough_work ? on_say : NULL,
                            .viewer = VIEW_EVERYTHING,
                            .event = on_event,
                            .leak = on_leak,
                            .telling_creation = on_telling_creation};

    MoveHook hook = {on_move, player, .needs_knowledge = thorough_work > 0};
    if (match_play(match, random_bots, &hook, DEFAULT_SEED, number) == GAME_OVER) {
        see_position(player, match->game);
        bool scored = game_outcome(runner, match->game, &player->outcome);
        if (scored)
            coverage_see_outcome(player->coverage, match->game, &player->outcome);
        result->ending = scored ? ENDING_OVER : ENDING_TOO_SLOW;
    }
    if (match->game->status == GAME_FAILED)
        result->ending = ENDING_FAILED;
    if (result->ending != ENDING_OVER)
        result->fault = runner->fault;

    result->work = work_done(player);
    return *result;
}
