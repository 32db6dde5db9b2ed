/* Scores and winners. A function here that gives false has ended the game as failed or
 * unfinished. */
#ifndef CORE_ENGINE_OUTCOME_H
#define CORE_ENGINE_OUTCOME_H

#include "core/engine/game.h"

/* One whole win. Any number of tied players up to ten divides it. */
enum { WIN_UNITS = 2520 };

typedef struct Outcome {
    int64_t scores[MAX_PLAYERS];
    /* With teams, a team's score is its members' sum, and each member gets the team's share. */
    uint32_t wins[MAX_PLAYERS];
    bool tied; /* several players, or teams, share one win */
    int64_t parts[MAX_PLAYERS][MAX_SCORE_PARTS];
    int64_t measures[MAX_MEASURES];
    bool measured[MAX_MEASURES]; /* false where a measure gave none: left out of its mean */
} Outcome;

/* Every seat's score at any point of a game; the final one once it is over. */
bool game_scores(Runner *runner, Game *game, int64_t scores[MAX_PLAYERS]);

/* Everything about a game that is over. */
bool game_outcome(Runner *runner, Game *game, Outcome *outcome);

#endif
