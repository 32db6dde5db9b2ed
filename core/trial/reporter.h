/* Turns what happened in trial games into findings: each fault once, in the first game that showed
 * it, with the command that replays that game. */
#ifndef CORE_TRIAL_REPORTER_H
#define CORE_TRIAL_REPORTER_H

#include "core/trial/trial_player.h"

/* One way to set the game up. */
typedef struct Trial {
    int players;
    const Option *option; /* the one that is not at its default, or NULL */
    Datum value;
} Trial;

typedef struct Verdicts {
    Arena *arena;
    Diagnostics *diagnostics;
    const char *path;
    VECTOR(Fault) reported;
} Verdicts;

/* "with 3 players and `hands` at 12". */
const char *trial_in_words(Arena *arena, const Trial *trial);

/* Reports a game's leaks, and whatever but endless play kept it from its end. */
void verdict_on_game(Verdicts *verdicts, const Trial *trial, uint64_t number,
                     const TrialGame *game);

/* The games of one trial, and the first of them that was endless. */
typedef struct Tally {
    uint64_t over, endless, failed;
    uint64_t first_endless;
    Fault stopped_by;
} Tally;

/* Weighs the endless games of one trial. True if they are an error. */
bool verdict_on_endless(Verdicts *verdicts, const Variant *variant, const Trial *trial,
                        const Tally *tally);

#endif
