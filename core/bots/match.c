#include "core/bots/match.h"

Match *match_new(Arena *arena, const Program *program) {
    Match *match = ARENA_NEW(arena, Match);
    match->arena = arena;
    match->runner = runner_new(arena, program);
    match->driver = driver_new(arena, program);
    return match;
}

static Game *block_for(Match *match, bool tracking) {
    if (!match->blocks[tracking])
        match->blocks[tracking] = game_new(match->arena, match->runner->program, tracking);
    return match->blocks[tracking];
}

void match_prepare(Match *match, const Bot *bots) {
    block_for(match, bots_need_knowledge(bots, match->runner->program->players));
    driver_prepare(match->driver, bots);
}

static Game *deal(Match *match, bool tracking, uint64_t seed, uint64_t number) {
    const Program *program = match->runner->program;

    for (int seat = 0; seat < program->players; seat++)
        match->streams[seat] = random_stream(seed, number, STREAM_BOTS + (uint64_t)seat);
    match->game = block_for(match, tracking);
    game_start(match->game, seed, number);
    return match->game;
}

static void seat_bots(Match *match, const Bot *bots) {
    game_run(match->runner, match->game);
    driver_start(match->driver, bots, match->game);
}

void match_start(Match *match, const Bot *bots, uint64_t seed, uint64_t number) {
    deal(match, true, seed, number);
    seat_bots(match, bots);
}

static void play_move_by_move(Match *match, const Bot *bots, const MoveHook *hook) {
    Runner *runner = match->runner;
    Game *game = match->game;
    uint64_t work_before = driver_work(match->driver);
    seat_bots(match, bots);
    for (Move move; game->status == GAME_ASKING;) {
        int seat = game->actor;
        if (!driver_choose(match->driver, &bots[seat], runner, game, &match->streams[seat],
                           &move) ||
            driver_is_spent(match->driver) ||
            (hook && !hook->on_move(hook->context, runner, game, move)))
            break;
        driver_play(match->driver, runner, game, move);
    }
    match->work += driver_work(match->driver) - work_before;
}

Status match_play(Match *match, const Bot *bots, const MoveHook *hook, uint64_t seed,
                  uint64_t number) {
    bool thinking = bots_need_knowledge(bots, match->runner->program->players);
    Game *game = deal(match, thinking || (hook && hook->needs_knowledge), seed, number);
    if (thinking || hook || driver_is_restricted(match->driver))
        play_move_by_move(match, bots, hook);
    else
        game_run_at_random(match->runner, game, match->streams);
    match->work += game->moves;
    return game->status;
}
