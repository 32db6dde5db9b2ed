/* Plays one game of a run between bots. The game depends only on the program, the bots, the run's
 * seed and the game's number: not on who watches, nor on the games played before it. */
#ifndef CORE_BOTS_MATCH_H
#define CORE_BOTS_MATCH_H

#include "core/bots/driver.h"

typedef struct MoveHook {
    /* Called at each question, with the move that the actor is about to play. It may use the runner
     * on the game (to list moves, read scores, write texts), and gives false if that ended it. */
    bool (*on_move)(void *context, Runner *runner, Game *game, Move move);
    void *context;
    bool needs_knowledge; /* the game must be tracking */
} MoveHook;

/* One thread's memory for games of one program. */
typedef struct Match {
    Arena *arena;
    /* Set its limits, hooks and `action_uses` as needed: bots think with a runner of their own. */
    Runner *runner;
    BotDriver *driver;
    Game *game;                  /* the one under way, or the last as it ended */
    uint64_t work;               /* moves played by `match_play`, with those that bots only tried */
    Random streams[MAX_PLAYERS]; /* each seat's */
    Game *blocks[2];             /* without and with room for knowledge; made when first needed */
} Match;

Match *match_new(Arena *arena, const Program *program);

/* Takes the memory that these bots need, after which their games allocate nothing unless a question
 * offers unusually many moves. Without this call, memory is taken in the first game. */
void match_prepare(Match *match, const Bot *bots);

/* `bots` has one for each seat, and `hook` may be NULL. Gives GAME_OVER, GAME_UNFINISHED or
 * GAME_FAILED; or GAME_ASKING if the driver is spent. */
Status match_play(Match *match, const Bot *bots, const MoveHook *hook, uint64_t seed,
                  uint64_t number);

/* For a caller that steps through a game by itself, with the match's driver: seats the bots, and
 * runs a tracking game to its first question. */
void match_start(Match *match, const Bot *bots, uint64_t seed, uint64_t number);

#endif
