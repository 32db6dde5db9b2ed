/* Free games, counted for how much each card and action is used, and for what the luck of the
 * shuffle does. One census measures every card that is dealt, however many kinds there are. */
#ifndef CORE_ADVICE_EXPERIMENTS_CENSUS_H
#define CORE_ADVICE_EXPERIMENTS_CENSUS_H

#include "core/advice/experiments/arm_means.h"
#include "core/advice/experiments/luck.h"

/* Over all sides and games. */
typedef struct ItemTotals {
    int64_t offers, uses, blind_offers, random_uses, forced_uses;
    int64_t sides_offered, sides_using;
    int64_t from_shared, searched, arrivals; /* of a card: see `CardTravel` */
} ItemTotals;

typedef struct Census Census;

/* Of no games yet. It looks closely at these pairs, or with NULL roughly at all. */
Census *census_new(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                   uint64_t first_game, const CardPairs *pairs);

Batch *census_batch(const Census *census);

/* How many games were finished, and so counted. */
double census_games(const Census *census);
const ItemTotals *census_item(const Census *census, size_t item);

/* How often the card came by this kind of luck, and a bit for each side that it came to. */
double census_draws(const Census *census, LuckKind kind, size_t card);
uint32_t census_sides(const Census *census, LuckKind kind, size_t card);

/* Cards with the same number are drawn from one deck. Those that factions bring all have one. */
uint64_t census_deck(const Census *census, size_t card);

/* Whether the shuffle decides mostly when a side gets the card, and not whether it does. */
bool census_is_timing(const Census *census, LuckKind kind, size_t card);

/* With one more copy, and with none; or for `timing`, with the card drawn now and not later. */
ArmMeans census_luck(const Census *census, LuckKind kind, size_t card, bool timing);

/* How many copies a side that may get the card gets in a game. */
double census_copies(const Census *census, LuckKind kind, size_t card);

/* A game in which the card came to a side that then did well, or badly; 0 if there was none. */
uint64_t census_example(const Census *census, LuckKind kind, size_t card, bool well);

/* False where the two are in different factions' lists, and a side has only one faction. */
bool census_may_meet(const Census *census, CardPair pair);

/* In a rough census: what sides did with both cards, beyond what each card alone would explain. */
Reading census_synergy(const Census *census, CardPair pair);

/* For one of the pairs that it looks at closely. */
ArmMeans census_pair(const Census *census, size_t pair);
uint64_t census_pair_example(const Census *census, size_t pair);

#endif
