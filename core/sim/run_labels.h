/* The names of all that a run counts. Reports are made from this and the totals alone, so that
 * saved results need no variant file. */
#ifndef CORE_SIM_RUN_LABELS_H
#define CORE_SIM_RUN_LABELS_H

#include "core/cards/seating.h"
#include "core/sim/plan.h"

typedef struct RunLabels {
    int players;
    int teams;            /* 0 for none */
    bool lowest_wins;     /* of the scores */
    bool by_condition;    /* `wins` decides, not the score */
    bool plays_for_score; /* the points themselves count */
    Texts bots;           /* by seat, in game 1 */
    Texts parts, measures;
    uint64_t plain_measures;    /* bit n: measure n is a number, even if it is only ever 0 or 1 */
    Texts actions;              /* `choice.action`, or a `choose`'s prompt */
    Texts card_ids, card_names; /* copies of a card are one entry */
    Texts card_details; /* the fields of each card that has no name, else ""; or none at all */
    /* By card: the first that comes into play in the same way, from one deck or in the same
     * factions' lists. NULL if all do. */
    const uint16_t *card_groups;
    Texts factions;  /* all that the game has */
    Seating seating; /* of every game; with no seats, games go through all seatings */
} RunLabels;

RunLabels run_labels_of(Arena *arena, const Plan *plan);

/* A side is a team, or without teams a seat. Seat s plays for side s % sides. */
static inline int labels_sides(const RunLabels *labels) {
    return labels->teams ? labels->teams : labels->players;
}

/* Whether scores rank several sides, so that one can lead and win by a margin. */
static inline bool labels_rank_sides(const RunLabels *labels) {
    return labels->parts.count && !labels->by_condition && labels_sides(labels) > 1;
}

/* Whether factions are compared by their points: a lone side with a score always wins. */
static inline bool labels_score_factions(const RunLabels *labels) {
    return labels->plays_for_score ||
           (labels->parts.count && !labels->by_condition && labels_sides(labels) == 1);
}

/* How far the best side is ahead of the next, given each seat's score. `*leader` is that side. */
int64_t labels_lead(const RunLabels *labels, const int64_t *scores, int *leader);

/* The first seat that has the same bot as this one. */
int labels_first_seat_of_bot(const RunLabels *labels, int seat);

bool labels_mixes_bots(const RunLabels *labels);

/* Whether the faction is in any of the run's seatings. */
bool labels_seat_faction(const RunLabels *labels, size_t faction);

/* `with random players`, or `with greedy and random players`. */
const char *labels_whose_play(Arena *arena, const RunLabels *labels);

/* The card's name, with its id if another card has that name too. */
const char *labels_card_label(Arena *arena, const RunLabels *labels, size_t card);

/* What tells a card that has only an id; or "". */
const char *labels_card_details(const RunLabels *labels, size_t card);
/* By identity: the card's index among the labels. */
const uint16_t *labels_cards_by_identity(Arena *arena, const Program *program);

/* How a card comes into play. */
typedef struct CardProvenance {
    size_t deck;
    uint64_t lists;  /* a bit for each faction that brings it, of those that may be seated */
    uint32_t copies; /* in its deck, or in the list that has most; 0 if it is only created */
} CardProvenance;

/* By the card's index among the labels. */
const CardProvenance *labels_card_origins(Arena *arena, const Program *program);

#endif
