/* Verdicts on moves that a player can repeat at will. One such game is proof, so these need no
 * statistics. */
#ifndef CORE_ADVICE_LOOPS_H
#define CORE_ADVICE_LOOPS_H

#include "core/advice/verdict.h"

/* Searches the lineup's games, and adds the loops that `loops` lacks. False after a failure of the
 * rules, or Ctrl-C. */
bool loops_find(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                Verdicts *loops);

#endif
