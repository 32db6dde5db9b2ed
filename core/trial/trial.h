/* Tries a variant's rules before anybody relies on them: compiles them, runs their tests, and plays
 * games at every player count and with each option at its extremes. Trial game number i is game i
 * of `sim` with random bots and the default seed, so `replay` shows it.
 *
 * Work is bounded by counts and never by time, so the diagnostics are the same on any machine. */
#ifndef CORE_TRIAL_TRIAL_H
#define CORE_TRIAL_TRIAL_H

#include "core/base/diagnostics.h"
#include "core/cards/variant.h"

/* Reports static errors and what is never used. The others need a variant that passed. */
bool trial_compile(const Variant *variant, Diagnostics *diagnostics);

/* Runs one test, and adds to `*work`, which starts at 0 for a variant. False after reporting that
 * the tests have had all the work that they may. */
bool trial_scenario(const Variant *variant, const Scenario *test, uint64_t *work,
                    Diagnostics *diagnostics);

/* Reports errors at run time, endless games, leaks of hidden cards, and what play never reached.
 * `path` names the variant in `replay` commands. Gives the number of games played. */
uint64_t trial_games(const Variant *variant, const char *path, Diagnostics *diagnostics);

#endif
