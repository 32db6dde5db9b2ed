/* A first look at good play, to learn what kind of game this is: what the players play for, what a
 * game costs, and which of their picks amount to having a card. To buy or draft a card is to have
 * it; to point at a rival's card, or to throw away one's own, is not. */
#ifndef CORE_ADVICE_EXPERIMENTS_PROFILE_H
#define CORE_ADVICE_EXPERIMENTS_PROFILE_H

#include "core/advice/experiments/batch.h"
#include "core/advice/experiments/payoff.h"

/* How players come to use the cards that they choose. */
typedef enum CardUse {
    USE_NONE,
    USE_TAKING,   /* from the table, or from other players */
    USE_DRAFTING, /* from a hand that then goes elsewhere */
    USE_PLAYING,  /* from their own zones; only where no card is taken */
} CardUse;

typedef struct GameProfile {
    Payoff payoff;
    double cost;        /* of a game */
    double finished;    /* the share of games that end */
    double moves;       /* in one of those */
    uint32_t max_moves; /* past which a game of an experiment is given up */
    CardUse use;
    const uint8_t *sources;  /* as a `Restriction` has them */
    const bool *plays_cards; /* by action: it picks the player's own cards */
} GameProfile;

/* NULL after a failure of the rules, or Ctrl-C. */
GameProfile *profile_take(const Testbed *testbed, const Lineup *lineup, double work);

#endif
