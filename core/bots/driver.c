/* Hands each decision to the bot whose it is, with nothing of the game but its moves and samples.
 */
#include "core/bots/bot.h"

#include "core/bots/policy/greedy.h"
#include "core/bots/search/search.h"

/* Rules that work very long between moves must not keep a bot thinking for ever. */
enum { STEPS_A_DECISION = 100000000, STEPS_AN_ITERATION = 500000, STEPS_A_MOVE = 1024 };

struct Mind {
    Thought thought;
    Greedy *greedy;
    Search *search;
};

Mind *mind_new(Arena *arena, const Program *program) {
    Mind *mind = ARENA_NEW(arena, Mind);
    mind->thought = (Thought){
        .moves = move_list_new(arena),
        .sampler = sampler_new(arena, program),
        .runner = runner_new(arena, program),
        .sample = game_new(arena, program, true),
        .trial = game_new(arena, program, true),
        .last_work = UINT64_MAX,
    };
    /* The limit on moves is no rule of the game, and must not sway its last moves. */
    mind->thought.runner->max_moves = UINT32_MAX;
    mind->greedy = greedy_new(arena);
    mind->search = search_new(arena, program);
    return mind;
}

uint64_t mind_work(const Mind *mind) {
    return mind->thought.work + mind->thought.runner->steps_spent / STEPS_A_MOVE;
}

void mind_limit_work(Mind *mind, uint64_t work) {
    mind->thought.last_work = work;
}

bool mind_is_spent(const Mind *mind) {
    return mind_work(mind) > mind->thought.last_work;
}

/* The move that the strategy rates highest on a sample. If its formula fails on a move, that is
 * noted in `failed`, and the best of the moves before it must do. */
static size_t follow_strategy(Thought *thought, size_t strategy, size_t *failed) {
    Best best = {0};
    thought_draw_sample(thought);
    for (size_t i = 0; i < thought->moves->count; i++) {
        int64_t value;
        thought->work++;
        if (!game_rate_move(thought->runner, thought->sample, strategy, thought->moves->items[i],
                            &value)) {
            *failed = i;
            break;
        }
        best_offer(&best, thought->random, i, (double)value);
    }
    return best.index;
}

bool bot_choose(Mind *mind, const Bot *bot, Runner *runner, Game *game, Random *random,
                Move *move) {
    Thought *thought = &mind->thought;
    if (bot->kind == BOT_RANDOM)
        return game_draw_move(runner, game, random, move);
    if (!game_list_moves(runner, game, thought->moves))
        return false;
    size_t chosen = 0, failed = NOT_FOUND;
    if (thought->moves->count > 1) {
        thought->seat = game->actor;
        thought->random = random;
        thought->runner->max_steps = runner->max_steps;
        thought->last_step = thought->runner->steps_spent + STEPS_A_DECISION +
                             (uint64_t)bot->iterations * STEPS_AN_ITERATION;
        sampler_observe(thought->sampler, game, game->actor);
        if (bot->kind == BOT_GREEDY)
            chosen = greedy_choose(mind->greedy, thought);
        else if (bot->kind == BOT_SEARCH)
            chosen = search_choose(mind->search, mind->greedy, thought, bot->iterations);
        else
            chosen = follow_strategy(thought, bot->strategy, &failed);
    }
    *move = thought->moves->items[chosen];
    /* A formula that fails in the real game too is the designer's to hear of. */
    int64_t unused;
    return failed == NOT_FOUND ||
           game_rate_move(runner, game, bot->strategy, thought->moves->items[failed], &unused);
}
