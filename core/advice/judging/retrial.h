/* Claims put to the test on deals that had no part in raising them. */
#ifndef CORE_ADVICE_JUDGING_RETRIAL_H
#define CORE_ADVICE_JUDGING_RETRIAL_H

#include "core/advice/judging/claim.h"

typedef struct Retrial {
    const GameProfile *profile;
    Claims claims;
    size_t *places; /* by claim: its experiment in the series, or its pair in the census */
    Series *series;
    Census *census;
} Retrial;

/* Those that play give NULL or false after a failure of the rules, or Ctrl-C. */

Retrial *retrial_play(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                      Claims claims, uint64_t first_game, double work);

/* As that, but it looks at the figures RETRIAL_EARLY_LOOKS times on the way. An experiment whose
 * claims are all hopeless or past `z_early` is stopped, which leaves more work for the close ones.
 */
enum { RETRIAL_EARLY_LOOKS = 2 };
Retrial *retrial_settle(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                        Claims claims, double z_early, double work);

/* Drops the least likely claims, in rounds, until there are few enough to be settled with
 * `final_work`. Gives in `*dropped` how many still looked true. */
bool retrial_narrow(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                    Claims *claims, double work, double final_work, size_t *dropped);

/* Whether a side that goes without did better with the claim's substitute than by its own lights.
 */
bool retrial_substituted(const Retrial *retrial, size_t index);

/* To go without is then to play with the substitute. */
ArmMeans retrial_arms(const Retrial *retrial, size_t index);

/* The `replay` command for a game that shows the claim; NULL if there was none. */
const char *retrial_command(const Retrial *retrial, size_t index);

#endif
