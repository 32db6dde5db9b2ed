/* The players that a machine can be, and their names on the command line and in `expect`. Every bot
 * plays any variant, and all but `random` see nothing but samples of the game. */
#ifndef CORE_BOTS_BOT_H
#define CORE_BOTS_BOT_H

#include "core/engine/moves.h"

typedef enum BotKind { BOT_RANDOM, BOT_GREEDY, BOT_SEARCH, BOT_STRATEGY } BotKind;

enum { DEFAULT_SEARCH_ITERATIONS = 200, MAX_SEARCH_ITERATIONS = 1000000 };

/* All zeroes but the name is `random`. */
typedef struct Bot {
    BotKind kind;
    uint32_t iterations; /* of a search */
    const char *name;    /* as reports show it */
    size_t strategy;     /* among the variant's */
} Bot;

/* Why a name is no bot's. */
typedef struct BotProblem {
    const char *message;
    const char *help;    /* "did you mean…", or the list of bots */
    const char *nearest; /* the name that was probably meant, or NULL */
} BotProblem;

/* Reads `random`, `greedy`, `search`, `search:N` or the name of one of the variant's strategies. */
bool bot_parse(Arena *arena, const Variant *variant, const char *name, Bot *bot,
               BotProblem *problem);

/* Takes the first name off a list with commas between them; NULL when none is left. */
const char *bot_list_next(Arena *arena, const char **list);

/* Reads names with commas between them, one for all seats or one a seat, and fills every seat. */
bool bots_parse(Arena *arena, const Variant *variant, const char *names, int players,
                Bot bots[MAX_PLAYERS], BotProblem *problem);

/* One thread's memory for any bots of one program. Thinking allocates nothing. */
typedef struct BotDriver BotDriver;

BotDriver *driver_new(Arena *arena, const Program *program);

/* How many moves its bots have tried in thought; a move that takes very long counts as several. */
uint64_t driver_work(const BotDriver *driver);

/* Once its work passes the limit the mind is spent, and its moves are no longer the bots' own. */
void driver_limit_work(BotDriver *driver, uint64_t work);
bool driver_is_spent(const BotDriver *driver);

/* The bot's move for the actor of a game that is asking, and tracking unless the bot is `random`.
 * The move is legal, and good until the mind or the runner is next asked for one. False when the
 * game has ended as failed or unfinished instead; the runner's fault says why. */
bool bot_choose(BotDriver *driver, const Bot *bot, Runner *runner, Game *game, Random *random,
                Move *move);

#endif
