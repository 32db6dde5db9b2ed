/* What all stages of `balance` at one player count share: the variant, the threads, and bots that
 * are trained and seated. Cards and actions are numbered together, as items: first the cards as the
 * labels have them, with all copies as one, and then the actions. Verdicts number the factions on
 * from there. */
#ifndef CORE_ADVICE_EXPERIMENTS_TESTBED_H
#define CORE_ADVICE_EXPERIMENTS_TESTBED_H

#include "core/session/restriction.h"
#include "core/sim/run.h"

/* Each has deals of its own, so that what one stage suspects by luck the next does not repeat. */
typedef enum AdviceStage {
    STAGE_STUDY, /* from game 1, as in `sim` */
    STAGE_LEVEL,
    STAGE_PROFILE,
    STAGE_CENSUS,
    STAGE_SCREENING,
    STAGE_NARROWING,
    STAGE_SUBSTITUTES,
    STAGE_CONFIRMATION,
    STAGE_SECOND_OPINION,
    STAGE_LOOPS,
    STAGE_PRICING,
    STAGE_PRICE_CHECK,
} AdviceStage;

/* Tells whoever shows progress what is done from now on. */
typedef struct Announcer {
    void (*announce)(void *context, const char *what);
    void *context;
} Announcer;

/* The compiled rules and the bots that are trained for them, which all lineups share: to equip a
 * bot costs some games even when its training is at hand. */
typedef struct Roster {
    const Program *program; /* NULL until the first lineup */
    VECTOR(Bot) bots;
} Roster;

typedef struct Testbed {
    Arena *arena;
    const Variant *variant;
    const char *path; /* names the variant in `replay` commands */
    RunOptions options;
    int players;
    double effort;
    const ThreadPool *pool;
    Announcer announcer;
    Diagnostics *diagnostics;
    Roster *roster; /* for these settings */
} Testbed;

/* Bots at a table, ready to play. */
typedef struct Lineup {
    Plan plan;
    RunLabels labels;
    const uint16_t *card_of_identity;
    const CardId *identity_of_card; /* of its first copy */
    const CardProvenance *origins;  /* by card */
} Lineup;

/* Two cards; or with one card twice, two copies. `first` is not above `second`. */
typedef struct CardPair {
    size_t first, second;
} CardPair;

typedef VECTOR(CardPair) CardPairs;

uint64_t stage_first_game(AdviceStage stage);

/* The work that so many hundredths of the budget come to. Past an effort of 1 it grows only by the
 * root, for the screening takes the rest: that is what shards share. */
double testbed_work(const Testbed *testbed, double hundredths);
double testbed_screening_work(const Testbed *testbed);
/* Roughly how long all of the budget takes one core. */
double testbed_seconds(const Testbed *testbed);

/* More deals than this tell no more, however cheap they are. */
uint64_t testbed_most_deals(const Testbed *testbed);

void testbed_announce(const Testbed *testbed, const char *what);

/* `bots` is one name, or one a seat; those then move on one seat with every game. Trains them if
 * need be. NULL after reporting errors, or after Ctrl-C. */
Lineup *lineup_new(const Testbed *testbed, const char *bots);

static inline size_t lineup_cards(const Lineup *lineup) {
    return lineup->labels.card_ids.count;
}

static inline size_t lineup_items(const Lineup *lineup) {
    return lineup_cards(lineup) + lineup->labels.actions.count;
}

const Card *lineup_card(const Lineup *lineup, size_t card);

/* Whether one card may be set against the other: they are of one deck, and if factions bring them,
 * then some faction brings both. */
bool lineup_are_peers(const Lineup *lineup, size_t card, size_t other);

/* A card's id, an action's name as reports give it, or a faction's. */
const char *lineup_item_name(const Lineup *lineup, size_t item);

Quota lineup_quota(const Lineup *lineup, size_t item, uint32_t times);

/* The `replay` command for one of its games. `restriction` may be NULL. */
const char *lineup_command(const Testbed *testbed, const Lineup *lineup, uint64_t game,
                           const Restriction *restriction);

#endif
