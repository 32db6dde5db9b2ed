/* Which games a run plays. Run options are what the designer asked for; a plan is those worked out
 * for one player count. Games are numbered from 1. */
#ifndef CORE_SIM_PLAN_H
#define CORE_SIM_PLAN_H

#include "core/bots/match.h"
#include "core/os/threads/thread_pool.h"

enum { DEFAULT_GAMES = 10000, DEFAULT_DETAIL_GAMES = 2000, DEFAULT_SEED = 1 };

/* With scores held to MAX_SCORE, sums of squares stay within 128 bits. */
#define MAX_GAMES UINT64_C(100000000000)

typedef struct RunOptions {
    uint32_t player_counts; /* bit n for n players */
    const char *bots;       /* one name, or one a seat with commas between */
    Span bots_span;         /* where a file names them */
    bool rotate;            /* the bots move on one seat with every game */
    const char *factions;   /* one a seat with commas between; NULL to go through all seatings */
    Settings settings;
    uint64_t seed, games;
    uint64_t detail_games; /* games up to this number are watched move by move */
    Limits limits;
    /* Has the command's trained players and its cache. If NULL, each plan trains its own. */
    struct Trainer *trainer;
} RunOptions;

typedef struct Plan {
    Arena *arena;
    RunOptions options;
    const Program *program;
    Bot bots[MAX_PLAYERS]; /* by seat, in game 1 */
} Plan;

/* Random bots at the variant's lowest player count, and every default. */
RunOptions run_options_default(const Variant *variant);

/* The lowest of the counts above `players`, or 0 when there is none. */
int next_player_count(uint32_t player_counts, int players);

/* Declares `players`, which is each of the counts in turn. */
#define EACH_PLAYER_COUNT(players, counts)                                                         \
    for (int players = next_player_count(counts, 0); players;                                      \
         players = next_player_count(counts, players))

/* Compiles the variant and seats the bots and the factions. False after reporting why it cannot be
 * done. */
bool plan_make(Arena *arena, const Variant *variant, const RunOptions *options, int players,
               Diagnostics *diagnostics, Plan *plan);

/* Whether any of its bots has yet to be trained. */
bool plan_needs_training(const Plan *plan);
/* Sees to that, and must come before any game. False if the pool was stopped first. */
bool plan_train(Plan *plan, const ThreadPool *pool);

/* Which of the plan's bots has this seat in this game. */
int bot_at_seat(bool rotate, int players, uint64_t number, int seat);

/* Those bots, by seat. */
void plan_seat_bots(const Plan *plan, uint64_t number, Bot seated[MAX_PLAYERS]);

/* A match with the plan's limits, prepared for its bots. */
Match *plan_match(Arena *arena, const Plan *plan);

/* Plays the plan's game of this number. `hook` may be NULL. */
Status plan_play(const Plan *plan, Match *match, const MoveHook *hook, uint64_t number);

#endif
