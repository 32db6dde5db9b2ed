/* What was chosen when it was on offer, by people apart from bots, and how long people took over
 * each kind of question. Things go by name, as games of one group may be compiled apart. */
#ifndef CORE_PLAYTESTS_CHOICES_H
#define CORE_PLAYTESTS_CHOICES_H

#include "core/playtests/few_games.h"
#include "core/playtests/playtest.h"

typedef enum Chooser { BY_PEOPLE, BY_BOTS, CHOOSER_COUNT } Chooser;

/* An action, or all copies of a card. */
typedef struct Offer {
    const char *key, *name;     /* a card's id and its label; for an action both are its label */
    Ratio taken[CHOOSER_COUNT]; /* moves that picked it, over moves that could have */
} Offer;

typedef struct Offers {
    Names keys;
    VECTOR(Offer) list;
} Offers;

typedef struct QuestionTimes {
    const char *name;
    Readings milliseconds; /* of people's answers, without pauses */
} QuestionTimes;

typedef struct ChoiceTotals {
    Arena *arena;
    Offers actions, cards;
    Names question_names;
    VECTOR(QuestionTimes) questions;
} ChoiceTotals;

ChoiceTotals choice_totals_new(Arena *arena);

/* Adds a game whose moves have all been played in the session. */
void choice_totals_add(ChoiceTotals *totals, const Playtest *playtest, const Session *session);
/* Puts the questions in order, slowest first. Nothing is added after that. */
void choice_totals_finish(ChoiceTotals *totals);

#endif
