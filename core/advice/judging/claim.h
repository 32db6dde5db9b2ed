/* What may be wrong with a card, a pair or an action, stated so that games can bear it out. The
 * screening raises claims; those that hold on fresh deals become verdicts. */
#ifndef CORE_ADVICE_JUDGING_CLAIM_H
#define CORE_ADVICE_JUDGING_CLAIM_H

#include "core/advice/experiments/census.h"
#include "core/advice/experiments/experiment.h"

/* From the gravest. */
typedef enum VerdictKind {
    VERDICT_DECISIVE,
    VERDICT_COMBO,
    VERDICT_STRONG,
    VERDICT_DEAD,
    VERDICT_WEAK,
} VerdictKind;

/* What a claim rests on. */
typedef enum Basis {
    BASIS_BAN,    /* free play, against play without the item */
    BASIS_FORCE,  /* play with the item once, against play without it */
    BASIS_BLIND,  /* the same, for a card that is picked unseen */
    BASIS_DEALT,  /* whom the shuffle gave the card */
    BASIS_TURNED, /* on whose turn the shuffle brought it up */
    BASIS_FORCED_PAIR,
    BASIS_DEALT_PAIR,
    BASIS_LOOP,
    BASIS_SEATING, /* a faction's games in every seat, against an even share */
} Basis;

typedef struct Claim {
    VerdictKind kind;
    Basis basis;
    size_t items[2], item_count;
    Experiment experiment; /* unless it rests on the shuffle */
    bool timing;           /* see `census_is_timing` */
    Reading typical;       /* the effect of a typical card, measured in the same way */
    double strength;       /* so far */
} Claim;

typedef VECTOR(Claim) Claims;

const char *verdict_name(VerdictKind kind);

static inline bool claim_rests_on_luck(const Claim *claim) {
    return claim->basis == BASIS_DEALT || claim->basis == BASIS_TURNED ||
           claim->basis == BASIS_DEALT_PAIR;
}

static inline bool claim_is_of_weakness(const Claim *claim) {
    return claim->kind == VERDICT_DEAD || claim->kind == VERDICT_WEAK;
}

static inline LuckKind claim_luck(const Claim *claim) {
    return claim->basis == BASIS_TURNED ? LUCK_TURNED : LUCK_DEALT;
}

/* The arm that has the items, and the one that goes without. */
int claim_arm_with(const Claim *claim);
int claim_arm_without(const Claim *claim);

/* The one less the other. */
Reading claim_effect(const Claim *claim, const ArmMeans *arms, const Payoff *payoff);

/* By how many standard errors the games clear the least sure of the claim's conditions, margins
 * included. Below 0 they fall short. */
double claim_strength(const Claim *claim, const ArmMeans *arms, const Payoff *payoff);

/* By how many standard errors they so much as point the claim's way. */
double claim_leaning(const Claim *claim, const ArmMeans *arms, const Payoff *payoff);

#endif
