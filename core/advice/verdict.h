/* What `balance` concludes of a card, a pair, an action or a faction, as plain data. */
#ifndef CORE_ADVICE_VERDICT_H
#define CORE_ADVICE_VERDICT_H

#include "core/advice/judging/claim.h"

typedef VECTOR(size_t) Items;

typedef enum VerdictTopic { ON_CARD, ON_PAIR, ON_ACTION, ON_FACTION } VerdictTopic;

/* Figures are win rates, or points where the payoff is. Effects are positive for the better. */
typedef struct Verdict {
    VerdictTopic on;
    Items items;
    Claim claim;
    uint64_t games;
    Estimate effect;
    double with, without; /* of a faction, the second is an even share */
    double apart[2];      /* of a pair: with each card alone */
    double typical;       /* the effect of a typical card */
    double use_rate;      /* of the times that it is on offer */
    uint32_t times;       /* of a pair: how many of each were forced */
    Items crowded_out;
    bool substituted; /* to go without was to take the substitute of the claim's experiment */
    bool unrivalled;  /* see `action_has_no_rival` */
    LoopGain loop_gain;
    const char *loop_finder; /* the bot in whose game the loop was found */
    Estimate beginners;      /* the effect among them */
    bool differs_for_beginners;
    const char *replay; /* a command */
} Verdict;

typedef VECTOR(Verdict) Verdicts;

static inline bool verdicts_name_faction(const Verdicts *verdicts) {
    VECTOR_EACH (verdict, *verdicts)
        if (verdict->on == ON_FACTION)
            return true;
    return false;
}

#endif
