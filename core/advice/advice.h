/* All that `balance` learns of a variant, and the order in which it does: it trains players, finds
 * the strongest, has them play, screens every card and action, and confirms what stands out. */
#ifndef CORE_ADVICE_ADVICE_H
#define CORE_ADVICE_ADVICE_H

#include "core/advice/confirmation.h"
#include "core/advice/cross_checks.h"
#include "core/advice/level.h"
#include "core/advice/prices.h"

/* One for each player count. */
typedef VECTOR(ScreeningShare) ScreeningShares;

typedef struct AdviceRequest {
    const Variant *variant;
    const char *path;   /* names the variant in `replay` commands */
    RunOptions options; /* with no `bots` for `expert`, and no `games` for what the effort allows */
    uint32_t effort;    /* as a `Bot` has it */
    const char *price_field;       /* or NULL */
    Shard shard;                   /* with a count, only that part of the screening is played */
    const ScreeningShares *shares; /* what shards have played of it, added up; or NULL */
    const ThreadPool *pool;
    Announcer announcer;
} AdviceRequest;

/* What the screening measured of a card or an action. Effects are as in a verdict. */
typedef struct ItemFigures {
    double use_rate;
    Estimate free, once, luck; /* of being free to use it, of using it once, of being dealt it */
    bool structural;           /* see `action_is_structural` */
    bool given, timing;        /* see `CardAccess` and `census_is_timing` */
} ItemFigures;

/* At one player count. After Ctrl-C, the parts that were not reached are empty. */
typedef struct CountAdvice {
    const Lineup *lineup; /* NULL until a bot is trained */
    Payoff payoff;
    Level level;
    SeatCheck seats;
    BeginnerFigures beginners;
    bool too_few_end;     /* for any experiment */
    ItemFigures *figures; /* by item; NULL without a screening */
    size_t pairs_tried, pairs_possible;
    size_t unmeasured; /* items that came up too seldom to be judged */
    bool confirmed;    /* the claims have been tested */
    Confirmation found;
    Verdicts intended;
    Prices prices;
} CountAdvice;

typedef struct Advice {
    AdviceRequest request;
    Study *study;                   /* of the strongest players */
    VECTOR(CountAdvice) by_players; /* as many as the study has */
    ScreeningShares shares;         /* of a shard, which has nothing else */
    bool interrupted;
} Advice;

/* NULL after reporting errors. */
Advice *advice_give(Arena *arena, const AdviceRequest *request, Diagnostics *diagnostics);

/* How many verdicts there are at all player counts, besides those that are intended. */
size_t advice_verdict_count(const Advice *advice);

#endif
