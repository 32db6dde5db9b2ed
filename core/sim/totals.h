/* All that is counted over the games of a run, in whole numbers and in memory that does not grow
 * with the games. Every figure lies in one of three flat arrays, so that totals are joined and
 * saved without naming each. */
#ifndef CORE_SIM_TOTALS_H
#define CORE_SIM_TOTALS_H

#include "core/engine/outcome.h"
#include "core/sim/run_labels.h"
#include "core/stats/histogram.h"
#include "core/stats/moments.h"

enum { MAX_NAMED_UNFINISHED = 20 };

/* Wins in WIN_UNITS. The products give the variance of any blend of seats: see `wins_blend`. */
typedef struct Wins {
    uint64_t sums[MAX_PLAYERS];
    uint64_t products[MAX_PLAYERS][MAX_PLAYERS];
} Wins;

/* Scores, likewise. Nothing here but wide numbers, nor in the one below. */
typedef struct Scores {
    Wide sums[MAX_PLAYERS];
    Wide products[MAX_PLAYERS][MAX_PLAYERS];
} Scores;

/* Counted only where the variant plays for score. */
typedef struct ScoreTotals {
    Scores by_seat, by_bot;
} ScoreTotals;

enum { SCORE_CELLS = sizeof(ScoreTotals) / sizeof(Wide) };

/* Nothing here but counts: the whole is read as an array of them. */
typedef struct Counts {
    uint64_t finished, unfinished;
    uint64_t tied, unwon;
    Wins by_seat;
    Wins by_bot; /* by the seat that the bot has in game 1 */
    uint64_t lengths[HISTOGRAM_SIZE], scores[HISTOGRAM_SIZE], margins[HISTOGRAM_SIZE];
} Counts;

/* Nothing here but moments, nor in the two below. */
typedef struct GameMoments {
    Moments moves, margin;
    Moments scores[MAX_PLAYERS], team_scores[MAX_PLAYERS];
    /* The rest come from the games that are watched move by move. */
    Moments watched;       /* for each, 1 if it was watched closely and else 0 */
    Ratio choices, forced; /* over moves */
    Moments lead_changes;
    Moments comebacks; /* 1 where the side that led at half time did not win */
} GameMoments;

typedef struct PartMoments {
    Moments table; /* summed over the seats */
    Ratio winners; /* summed over the winners, over how many they are; from watched games */
} PartMoments;

/* From the games that are watched. */
typedef struct CardMoments {
    Moments seen, chosen; /* 1 for a game in which any copy was */
    Ratio taken;          /* moves that picked it, over moves that could have */
    Ratio holder_wins;    /* wins of the last player to have each copy, over such copies */
    Ratio chooser_wins;   /* wins of the players for whom it was picked, over those players */
} CardMoments;

/* Each over the seats that the faction had. */
typedef struct FactionMoments {
    Ratio wins, score;
} FactionMoments;

typedef enum ExtremeKind { ODD_LONGEST, ODD_SHORTEST, ODD_WIDEST, EXTREME_COUNT } ExtremeKind;

/* Of equals, the game with the lowest number. */
typedef struct Extreme {
    uint64_t game; /* 0 for none */
    int64_t value;
} Extreme;

typedef struct Totals {
    Counts *counts;
    ScoreTotals *scores;
    GameMoments *game;
    PartMoments *parts;
    Moments *measures, *actions;
    CardMoments *cards;
    FactionMoments *factions;
    Ratio *matchups; /* by faction, then by rival: its wins where another side had that rival */

    Moments *moments; /* where all of those moments lie */
    size_t moment_count;

    Extreme extremes[EXTREME_COUNT];
    uint64_t unfinished_games[MAX_NAMED_UNFINISHED]; /* the lowest numbers, rising; then zeroes */
    char unfinished_reason[FAULT_MESSAGE_SIZE];      /* of the first of them */
} Totals;

enum { COUNT_CELLS = sizeof(Counts) / sizeof(uint64_t) };

Totals *totals_new(Arena *arena, const RunLabels *labels);

/* Both are of the same run. */
void totals_join(Totals *into, const Totals *from);

/* A finished game. */
typedef struct GameResult {
    uint64_t number;
    uint32_t moves;
    Seating seating;
    Outcome outcome;
    uint64_t *action_uses;
} GameResult;

/* What the seats that had one faction came to. */
typedef struct FactionResult {
    int64_t seats, wins, score;
} FactionResult;

/* Only the seats that played against `rival` count, unless that is NOT_FOUND. */
FactionResult result_of_faction(const GameResult *result, const RunLabels *labels, size_t faction,
                                size_t rival);

void totals_add(Totals *totals, const RunLabels *labels, bool rotate, const GameResult *result);
/* Apart from that, since a run adds them only for the games that it watches. */
void totals_add_winners_parts(Totals *totals, const RunLabels *labels, const Outcome *outcome);
void totals_add_unfinished(Totals *totals, uint64_t number, const char *reason);

static inline uint64_t totals_games(const Totals *totals) {
    return totals->counts->finished + totals->counts->unfinished;
}

/* The moments that adding up each game's wins with these weights would have given. */
Moments wins_blend(const Wins *wins, uint64_t games, const int weights[MAX_PLAYERS]);
Moments scores_blend(const Scores *scores, uint64_t games, const int weights[MAX_PLAYERS]);

#endif
