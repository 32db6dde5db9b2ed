/* Turns what happened in trial games into diagnostics: each fault once, in the first game that
 * showed it, with the command that replays that game. */
#ifndef CORE_TRIAL_REPORTER_H
#define CORE_TRIAL_REPORTER_H

#include "core/trial/trial_player.h"

/* One way to set the game up. */
typedef struct Trial {
    int players;
    const Option *option; /* the one that is not at its default, or NULL */
    Datum value;
} Trial;

typedef struct TrialReporter {
    Arena *arena;
    Diagnostics *diagnostics;
    const char *path;
    VECTOR(Fault) reported;
} TrialReporter;

/* "with 3 players and `hands` at 12". */
const char *trial_in_words(Arena *arena, const Trial *trial);

/* Reports a game's leaks, and whatever but endless play kept it from its end. */
void trial_report_game(TrialReporter *reporter, const Trial *trial, uint64_t number,
                       const TrialGame *game);

/* The games of one trial, and the first of them that was endless. */
typedef struct TrialCounts {
    uint64_t over, endless, failed;
    uint64_t first_endless;
    Fault stopped_by;
} TrialCounts;

/* Weighs the endless games of one trial. True if they are an error. */
bool trial_report_endless(TrialReporter *reporter, const Variant *variant, const Trial *trial,
                          const TrialCounts *counts);

#endif
