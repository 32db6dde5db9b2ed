/* What a bot is: a table of functions, and the settings that its name gives. A new kind of bot is
 * one more `Policy`, listed in core/bots/bot.c. No function here is handed the real game. */
#ifndef CORE_BOTS_POLICY_POLICY_H
#define CORE_BOTS_POLICY_POLICY_H

#include "core/bots/policy/decision.h"
#include "core/engine/inference.h"

typedef struct Policy Policy;

typedef struct Bot {
    const Policy *policy;
    const char *name;    /* as reports show it */
    uint32_t iterations; /* how much it may think, where that can be set */
    size_t strategy;     /* among the variant's, where it follows one */
    /* For a bot that learns: thousandths of the default training, which of several independent
     * trainings it is, and what it has learnt. It cannot play until a trainer has set that. */
    uint32_t effort, training;
    const void *learnt;
    /* By branch: what it infers from such a move (see inference.h). NULL if it infers nothing. */
    const ClueSet *clues;
} Bot;

/* Why a name is no bot's. */
typedef struct BotProblem {
    const char *message;
    const char *help; /* "did you mean…", or the list of bots */
} BotProblem;

/* Any function may be NULL. */
struct Policy {
    const char *name;
    uint32_t iterations, effort; /* unless its name says otherwise */
    /* Reads what follows the colon in a name such as `search:50`, and renames the bot. */
    bool (*configure)(Arena *arena, const char *argument, Bot *bot, BotProblem *problem);

    /* Memory for one seat on one thread, which the others are given. It lasts for many games, and
     * serves every bot of this policy that sits there; `bot` is the first. */
    void *(*create)(Arena *arena, const Program *program, const Bot *bot);
    /* A game begins, and this is what the seat sees of it at the first question. */
    void (*start)(void *state, const Observation *position);
    /* Moves have taken effect: one, or all the answers that were given at once. */
    void (*notice)(void *state, const PlayedMove *moves, size_t count, const Observation *position);
    /* The index of one of several moves. Without this function, the engine draws a move evenly,
     * which it can do without listing them or tracking what anybody knows. */
    size_t (*choose)(void *state, const Bot *bot, Decision *decision);
};

#endif
