/* Stands between a real game and its bots. It hands each decision to the bot whose it is, with
 * nothing of the game but its moves and samples, and tells every bot what its seat sees happen. One
 * driver serves one thread and one program, and takes memory as its bots come to need it. */
#ifndef CORE_BOTS_DRIVER_H
#define CORE_BOTS_DRIVER_H

#include "core/bots/bot.h"

typedef struct BotDriver BotDriver;
BotDriver *driver_new(Arena *arena, const Program *program);

/* Whether the games of these bots, one a seat, must track what the players know. */
bool bots_need_knowledge(const Bot *bots, int players);

/* Narrows what bots may play, for an experiment. Unlike a bot it sees the real game. */
typedef struct MoveFilter {
    /* Called at every question, before the bot. Writes the indexes of the moves that stay, rising,
     * and gives how many; with none, all stay. */
    size_t (*keep)(void *context, const Game *game, const MoveList *moves, uint32_t *kept);
    void *context;
} MoveFilter;

/* For all decisions from now on; NULL for none. */
void driver_restrict(BotDriver *driver, const MoveFilter *filter);
bool driver_is_restricted(const BotDriver *driver);

/* Takes now the memory that these bots, one a seat, would take in their first game. */
void driver_prepare(BotDriver *driver, const Bot *bots);
/* Seats the bots, one a seat, at a game that has just run to its first question. */
void driver_start(BotDriver *driver, const Bot *bots, const Game *game);
/* The bot's move for the actor of a game that is asking; any bot may be asked, seated or not. The
 * move is legal, and good until the driver or the runner is next asked for one. False when the game
 * has ended as failed or unfinished instead; the runner's fault says why. */
bool driver_choose(BotDriver *driver, const Bot *bot, Runner *runner, Game *game, Random *random,
                   Move *move);
/* Plays the move, whoever chose it, and tells the seated bots. */
void driver_play(BotDriver *driver, Runner *runner, Game *game, Move move);

/* How many moves its bots have tried out; a move that takes very long counts as several. */
uint64_t driver_work(const BotDriver *driver);
/* What their thinking has cost, in steps of the machine, of which so many take about a microsecond.
 * It is not rounded, and so adds up alike on any threads. */
enum { DRIVER_WORK_PARTS = 110 };
uint64_t driver_exact_work(const BotDriver *driver);
/* The part of that which the machine really ran. */
uint64_t driver_steps(const BotDriver *driver);
/* Once its work passes the limit the driver is spent, and its moves are no longer the bots' own. */
void driver_limit_work(BotDriver *driver, uint64_t work);
bool driver_is_spent(const BotDriver *driver);

#endif
