/* A hash of all that a training depends on, and of little else: art, names, the wording of moves
 * and of the log, comments, measures, tests and strategies do not count. */
#ifndef CORE_TRAINING_PLAY_FINGERPRINT_H
#define CORE_TRAINING_PLAY_FINGERPRINT_H

#include "core/bots/features/survey.h"

/* `settings` are those that the survey's program was compiled with. */
uint64_t play_fingerprint(const Survey *survey, const Settings *settings);

#endif
