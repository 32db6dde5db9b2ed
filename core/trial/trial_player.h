/* Plays single trial games of one program. A quick game only looks at where the cards go. A
 * thorough one also does at each question all that people, bots and reports would: it lists the
 * moves, writes their texts, rates them by each strategy, reads the scores, and sees that the
 * moves give nothing away. */
#ifndef CORE_TRIAL_TRIAL_PLAYER_H
#define CORE_TRIAL_TRIAL_PLAYER_H

#include "core/trial/coverage.h"

typedef enum Ending {
    ENDING_OVER,
    ENDING_FAILED,
    ENDING_ENDLESS,
    ENDING_TOO_SLOW, /* play would go on, but listing, writing or scoring passed a limit */
    ENDING_GIVEN_UP, /* at the limit on work */
} Ending;

typedef struct TrialGame {
    Ending ending;
    Fault fault;   /* unless it is over; for one given up, only the place */
    uint64_t work; /* see work.h */
    /* Leaks; a span has no source where none was seen. */
    Span created_secret;        /* a `create` that tells what a hidden card is */
    Span kept_secret;           /* an assignment that carries a hidden card across a move */
    Span telling_action;        /* an action whose moves depend on a hidden card; or its choice */
    const char *telling_name;   /* of that action, or NULL for a choice or a `choose` */
    const Zone *passed_through; /* a hand that saw cards on their way between two others; or NULL */
} TrialGame;

typedef struct TrialPlayer TrialPlayer;

/* The program should be compiled with `audit`. */
TrialPlayer *trial_player_new(Arena *arena, const Program *program, Coverage *coverage);

/* The game is thorough until it has taken `thorough_work`, and is given up at `most_work`. */
TrialGame trial_player_play(TrialPlayer *player, uint64_t number, uint64_t thorough_work,
                            uint64_t most_work);

#endif
