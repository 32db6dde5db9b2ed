/* The names of all that a run counts. Reports are made from this and the totals alone, so that
 * saved results need no variant file. */
#ifndef CORE_SIM_RUN_LABELS_H
#define CORE_SIM_RUN_LABELS_H

#include "core/sim/plan.h"

typedef VECTOR(const char *) NameList;

typedef struct Subject {
    int players;
    int teams;         /* 0 for none */
    bool lowest_wins;  /* of the scores */
    bool by_condition; /* `wins` decides, not the score */
    NameList bots;     /* by seat, in game 1 */
    NameList parts, measures;
    NameList actions;              /* `choice.action`, or a `choose`'s prompt */
    NameList card_ids, card_names; /* copies of a card are one entry */
} Subject;

Subject subject_of(Arena *arena, const Plan *plan);

/* A side is a team, or without teams a seat. Seat s plays for side s % sides. */
static inline int subject_sides(const Subject *subject) {
    return subject->teams ? subject->teams : subject->players;
}

/* Whether scores rank several sides, so that one can lead and win by a margin. */
static inline bool subject_has_race(const Subject *subject) {
    return subject->parts.count && !subject->by_condition && subject_sides(subject) > 1;
}

/* How far the best side is ahead of the next, given each seat's score. `*leader` is that side. */
int64_t subject_lead(const Subject *subject, const int64_t *scores, int *leader);

/* The first seat that has the same bot as this one. */
int subject_first_seat_of_bot(const Subject *subject, int seat);

bool subject_mixes_bots(const Subject *subject);

/* The card's name, with its id if another card has that name too. */
const char *subject_card_label(Arena *arena, const Subject *subject, size_t card);

/* By face: the card's index among the subject's. */
const uint16_t *subject_cards_by_face(Arena *arena, const Program *program);

#endif
