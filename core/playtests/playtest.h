/* One game that people played: its record, and the rules that are at hand for it today. */
#ifndef CORE_PLAYTESTS_PLAYTEST_H
#define CORE_PLAYTESTS_PLAYTEST_H

#include "core/record/record.h"
#include "core/sim/plan.h"

/* Times are in milliseconds. A move that took longer than the longest was a pause. */
enum {
    SECOND = 1000,
    MINUTE = 60 * SECOND,
    PAUSE_MINUTES = 5,
    LONGEST_MOVE = PAUSE_MINUTES * MINUTE
};

typedef enum RulesStanding { RULES_SAME, RULES_CHANGED, RULES_MISSING } RulesStanding;

typedef struct RulesAtHand {
    RulesStanding standing;
    const char *path;    /* of the variant that was found, or NULL */
    bool named;          /* by the user, so a command must name it again */
    const Plan *plan;    /* for the record's setup; NULL if there can be none */
    const char *problem; /* why not, and its cure */
} RulesAtHand;

typedef struct Playtest {
    const char *path;
    Record record;
    size_t lines; /* whole ones */
    bool torn;    /* another was cut off */
    RulesAtHand rules;
} Playtest;

typedef VECTOR(Playtest *) Playtests;

/* Of the records of one game, keeps the longest. Gives how many it left out, and puts the rest in
 * the order in which they were begun. */
size_t playtests_drop_repeats(Playtests *playtests);

/* A person's own name or else PERSON, or the bot's. */
const char *playtest_player(const Playtest *playtest, int seat);
/* `Player 1 (Ann)` or `Player 2 (greedy)`; for a person without a name, `Player 1`. */
const char *playtest_seat_label(Arena *arena, const Playtest *playtest, int seat);

size_t playtest_pauses(const Playtest *playtest);
/* In milliseconds, with each pause cut to LONGEST_MOVE. */
int64_t playtest_playing_time(const Playtest *playtest);

/* The command that shows it, quoted for a shell. */
const char *playtest_replay_command(Arena *arena, const Playtest *playtest);

#endif
