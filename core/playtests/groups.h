/* All that `playtests` learns, as plain data. Games are added up only with those of the same rules,
 * player count and options. */
#ifndef CORE_PLAYTESTS_GROUPS_H
#define CORE_PLAYTESTS_GROUPS_H

#include "core/balance/findings.h"
#include "core/playtests/choices.h"

#define PEOPLE "people"

/* What a group's figures come from. For all but the first, that is the records alone. */
typedef enum GroupBasis {
    BASIS_RULES,
    BASIS_CHANGED,
    BASIS_MISSING,
    BASIS_UNFIT, /* the rules are the same, yet the moves do not make the recorded game */
} GroupBasis;

/* How a seat, a faction or a kind of player fared in finished games, over the seats that it had. */
typedef struct Showing {
    const char *name;
    Ratio wins, score;
    uint64_t people; /* how many of those seats were people's */
} Showing;

typedef VECTOR(Showing) Showings;

typedef struct GroupedGame {
    const Playtest *playtest;
    Status status; /* GAME_ASKING if it was left */
    int64_t scores[MAX_PLAYERS];
    uint32_t winners;
    int asked;            /* as it was left; NOBODY if that is not known */
    const char *question; /* or NULL */
} GroupedGame;

typedef struct PlaytestGroup {
    const char *variant, *fingerprint;
    Settings settings; /* by name; without those that are known to be the default */
    GroupBasis basis;
    VECTOR(GroupedGame) games;
    size_t left, stopped; /* by the people; and by a limit or a fault in the rules */

    /* Of the finished games. */
    RunLabels labels; /* without actions and cards */
    Totals *totals;
    bool scored;
    Showings seats, factions, kinds; /* the kinds are PEOPLE and each bot */
    Moments people_ahead;            /* a person's wins less a bot's, in games with both */
    Readings moves, playing_times, clock_times;

    /* Of all games. */
    Readings decision_times;
    size_t pauses, undos, hints, notes;
    size_t ratings[BEST_RATING + 1];
    Ratio rating;
    ChoiceTotals choices; /* empty without the rules */
} PlaytestGroup;

typedef struct PlaytestStudy {
    VECTOR(PlaytestGroup *) groups; /* in the order of their first games */
    size_t games;
    size_t repeats, unread; /* records that were left out */
} PlaytestStudy;

PlaytestStudy playtest_study_of(Arena *arena, Playtests playtests, size_t unread);

/* Those about the records as a whole, and those about one group. */
Findings playtest_study_findings(Arena *arena, const PlaytestStudy *study);
Findings playtest_group_findings(Arena *arena, const PlaytestStudy *study,
                                 const PlaytestGroup *group);

Estimate group_rating(const PlaytestGroup *group);
/* As a share of games if the measure is true or false, and else as a mean. */
Estimate group_measure(const PlaytestGroup *group, size_t measure);

#endif
