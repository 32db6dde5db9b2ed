#include "core/bots/match.h"

Match *match_new(Arena *arena, const Program *program) {
    Match *match = ARENA_NEW(arena, Match);
    match->runner = runner_new(arena, program);
    match->driver = driver_new(arena, program);
    match->game = match->plain = game_new(arena, program, false);
    match->tracked = game_new(arena, program, true);
    return match;
}

Status match_play(Match *match, const Bot *bots, const MoveHook *hook, uint64_t seed,
                  uint64_t number) {
    Runner *runner = match->runner;
    bool tracking = hook && hook->needs_knowledge;
    for (int seat = 0; seat < runner->program->players; seat++) {
        bool random = bots[seat].kind == BOT_RANDOM;
        match->streams[seat] = random_stream(seed, number, STREAM_BOTS + (uint64_t)seat);
        runner->autopilot[seat] = random && !hook ? &match->streams[seat] : NULL;
        tracking |= !random;
    }
    Game *game = match->game = tracking ? match->tracked : match->plain;
    uint64_t decision = driver_work(match->driver);
    game_start(game, seed, number);
    game_run(runner, game);
    while (game->status == GAME_ASKING) {
        Move move;
        int seat = game->actor;
        if (bot_choose(match->driver, &bots[seat], runner, game, &match->streams[seat], &move) &&
            !driver_is_spent(match->driver) &&
            (!hook || hook->on_move(hook->context, runner, game, move)))
            game_play(runner, game, move);
        else
            break;
    }
    match->work += game->moves + driver_work(match->driver) - decision;
    return game->status;
}
