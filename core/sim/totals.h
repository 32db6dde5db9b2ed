/* All that is counted over the games of a run, in whole numbers and in memory that does not grow
 * with the games. Every figure lies in one of two flat arrays, so that totals are joined and saved
 * without naming each. */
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

/* Nothing here but counts: the whole is read as an array of them. */
typedef struct Counts {
    uint64_t finished, unfinished;
    uint64_t tied, unwon;
    Wins by_seat;
    Wins by_bot; /* by the seat that the bot has in game 1 */
    uint64_t lengths[HISTOGRAM_SIZE], scores[HISTOGRAM_SIZE], margins[HISTOGRAM_SIZE];
} Counts;

/* Nothing here but tallies, nor in the two below. */
typedef struct GameTallies {
    Tally moves, margin;
    Tally scores[MAX_PLAYERS], team_scores[MAX_PLAYERS];
    /* The rest come from the games that are watched move by move. */
    Tally watched;         /* for each, 1 if it was watched closely and else 0 */
    Ratio choices, forced; /* over moves */
    Tally lead_changes;
    Tally comebacks; /* 1 where the side that led at half time did not win */
} GameTallies;

typedef struct PartTallies {
    Tally table;   /* summed over the seats */
    Ratio winners; /* summed over the winners, over how many they are; from watched games */
} PartTallies;

/* From the games that are watched. */
typedef struct CardTallies {
    Tally seen, chosen; /* 1 for a game in which any copy was */
    Ratio taken;        /* moves that picked it, over moves that could have */
    Ratio holder_wins;  /* wins of the last player to have each copy, over such copies */
    Ratio chooser_wins; /* wins of the players who picked it, over those players */
} CardTallies;

typedef enum Oddity { ODD_LONGEST, ODD_SHORTEST, ODD_WIDEST, ODDITY_COUNT } Oddity;

/* Of equals, the game with the lowest number. */
typedef struct Record {
    uint64_t game; /* 0 for none */
    int64_t value;
} Record;

typedef struct Totals {
    Counts *counts;
    GameTallies *game;
    PartTallies *parts;
    Tally *measures, *actions;
    CardTallies *cards;

    Tally *tallies; /* where all of those tallies lie */
    size_t tally_count;

    Record records[ODDITY_COUNT];
    uint64_t unfinished_games[MAX_NAMED_UNFINISHED]; /* the lowest numbers, rising; then zeroes */
    char unfinished_reason[FAULT_MESSAGE_SIZE];      /* of the first of them */
} Totals;

enum { COUNT_CELLS = sizeof(Counts) / sizeof(uint64_t) };

Totals *totals_new(Arena *arena, const Subject *subject);

/* Both are of the same subject. */
void totals_join(Totals *into, const Totals *from);

/* A finished game. */
typedef struct Result {
    uint64_t number;
    uint32_t moves;
    Outcome outcome;
    uint64_t *action_uses;
} Result;

void totals_add(Totals *totals, const Subject *subject, bool rotate, const Result *result);
void totals_add_unfinished(Totals *totals, uint64_t number, const char *reason);

static inline uint64_t totals_games(const Totals *totals) {
    return totals->counts->finished + totals->counts->unfinished;
}

/* The tally that adding up each game's wins with these weights would have given. */
Tally wins_blend(const Wins *wins, uint64_t games, const int weights[MAX_PLAYERS]);

#endif
