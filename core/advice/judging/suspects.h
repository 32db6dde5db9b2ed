/* From the screening's figures to the claims that are worth testing on fresh deals. */
#ifndef CORE_ADVICE_JUDGING_SUSPECTS_H
#define CORE_ADVICE_JUDGING_SUSPECTS_H

#include "core/advice/judging/screening.h"

Claims suspects_of(const Screening *screening);

/* Whether the game cannot be played without the action, although it takes the place of no other:
 * as the only way to play a card, as a pass, or as a move that must come at the right time. Of
 * course a ban on such an action costs the game, so that is no finding. */
bool action_is_structural(const Screening *screening, size_t item);

/* Whether it is how players come by cards, and every other action of its choice is idle, or shunned
 * and without cards. */
bool action_has_no_rival(const Screening *screening, size_t item);

#endif
