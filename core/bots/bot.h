/* The bots by name, as the command line and `expect` give them. Every bot plays any variant. */
#ifndef CORE_BOTS_BOT_H
#define CORE_BOTS_BOT_H

#include "core/bots/policy/policy.h"

extern const Policy random_policy;
#define RANDOM_BOT ((Bot){.policy = &random_policy, .name = "random"})

/* Reads `random`, `greedy`, `search`, `search:N`, `expert`, `expert:N` or the name of one of the
 * variant's strategies, which hides a built-in one. */
bool bot_parse(Arena *arena, const Variant *variant, const char *name, Bot *bot,
               BotProblem *problem);

/* Takes the first name off a list with commas between them; NULL when none is left. */
const char *bot_list_next(Arena *arena, const char **list);

/* Reads names with commas between them, one for all seats or one a seat, and fills every seat. */
bool bots_parse(Arena *arena, const Variant *variant, const char *names, int players,
                Bot bots[MAX_PLAYERS], BotProblem *problem);

#endif
