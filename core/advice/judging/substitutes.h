/* A player who never had to do without a card may not have learnt what else would serve, and then a
 * ban overstates the card. So before a card is called strong, other cards are tried in its place,
 * and the claim must hold against the best of them too. */
#ifndef CORE_ADVICE_JUDGING_SUBSTITUTES_H
#define CORE_ADVICE_JUDGING_SUBSTITUTES_H

#include "core/advice/judging/screening.h"

/* Gives a substitute to the experiment of each claim that a chosen card is strong or decisive.
 * False after a failure of the rules, or Ctrl-C. */
bool substitutes_find(const Screening *screening, Claims *claims, double work);

#endif
