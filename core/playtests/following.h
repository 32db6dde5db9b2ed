/* Plays a record's moves under the rules at hand, and tells how far they make the game that was
 * played. Under the same rules moves go by their numbers, as their words may have changed. Else, or
 * if that does not make the game, a move fits where the same seat is offered one with the same
 * text. */
#ifndef CORE_PLAYTESTS_FOLLOWING_H
#define CORE_PLAYTESTS_FOLLOWING_H

#include "core/playtests/playtest.h"

typedef enum RecordFit {
    FIT_WHOLE,     /* all moves, and the end if the record has one */
    FIT_STOPS,     /* the move after those that were played does not fit */
    FIT_OTHER_END, /* all moves fit, but the game does not end as recorded */
} RecordFit;

typedef struct Following {
    Session *session; /* played as far as the moves fit */
    size_t played;
    bool by_number;
    size_t reworded; /* moves that read otherwise than in the record */
    RecordFit fit;
    Outcome outcome; /* if the session's game is over */
} Following;

/* These need the playtest's rules to have a plan. */

/* The game as it was dealt. With `names`, the session calls people by theirs, and takes them for
 * bots. */
Session *following_begin(Arena *arena, const Playtest *playtest, bool names);
Following following_of(Arena *arena, const Playtest *playtest);

#endif
