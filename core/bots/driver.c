/* Hands each decision to the bot whose it is, with nothing of the game but its moves and samples.
 */
#include "core/bots/bot.h"

#include "core/bots/policy/greedy.h"
#include "core/bots/search/search.h"

/* Rules that work very long between moves must not keep a bot thinking for ever. */
enum { STEPS_A_DECISION = 100000000, STEPS_AN_ITERATION = 500000, STEPS_A_MOVE = 1024 };

struct BotDriver {
    Decision decision;
    Greedy *greedy;
    Search *search;
};

BotDriver *driver_new(Arena *arena, const Program *program) {
    BotDriver *driver = ARENA_NEW(arena, BotDriver);
    driver->decision = (Decision){
        .moves = move_list_new(arena),
        .sampler = sampler_new(arena, program),
        .runner = runner_new(arena, program),
        .sample = game_new(arena, program, true),
        .trial = game_new(arena, program, true),
        .last_work = UINT64_MAX,
    };
    /* The limit on moves is no rule of the game, and must not sway its last moves. */
    driver->decision.runner->max_moves = UINT32_MAX;
    driver->greedy = greedy_new(arena);
    driver->search = search_new(arena, program);
    return driver;
}

uint64_t driver_work(const BotDriver *driver) {
    return driver->decision.work + driver->decision.runner->steps_spent / STEPS_A_MOVE;
}

void driver_limit_work(BotDriver *driver, uint64_t work) {
    driver->decision.last_work = work;
}

bool driver_is_spent(const BotDriver *driver) {
    return driver_work(driver) > driver->decision.last_work;
}

/* The move that the strategy rates highest on a sample. If its formula fails on a move, that is
 * noted in `failed`, and the best of the moves before it must do. */
static size_t follow_strategy(Decision *decision, size_t strategy, size_t *failed) {
    Best best = {0};
    decision_draw_sample(decision);
    for (size_t i = 0; i < decision->moves->count; i++) {
        int64_t value;
        decision->work++;
        if (!game_rate_move(decision->runner, decision->sample, strategy, decision->moves->items[i],
                            &value)) {
            *failed = i;
            break;
        }
        best_offer(&best, decision->random, i, (double)value);
    }
    return best.index;
}

bool bot_choose(BotDriver *driver, const Bot *bot, Runner *runner, Game *game, Random *random,
                Move *move) {
    Decision *decision = &driver->decision;
    if (bot->kind == BOT_RANDOM)
        return game_draw_move(runner, game, random, move);
    if (!game_list_moves(runner, game, decision->moves))
        return false;
    size_t chosen = 0, failed = NOT_FOUND;
    if (decision->moves->count > 1) {
        decision->seat = game->actor;
        decision->random = random;
        decision->runner->max_steps = runner->max_steps;
        decision->last_step = decision->runner->steps_spent + STEPS_A_DECISION +
                              (uint64_t)bot->iterations * STEPS_AN_ITERATION;
        sampler_observe(decision->sampler, game, game->actor);
        if (bot->kind == BOT_GREEDY)
            chosen = greedy_choose(driver->greedy, decision);
        else if (bot->kind == BOT_SEARCH)
            chosen = search_choose(driver->search, driver->greedy, decision, bot->iterations);
        else
            chosen = follow_strategy(decision, bot->strategy, &failed);
    }
    *move = decision->moves->items[chosen];
    /* A formula that fails in the real game too is the designer's to hear of. */
    int64_t unused;
    return failed == NOT_FOUND ||
           game_rate_move(runner, game, bot->strategy, decision->moves->items[failed], &unused);
}
