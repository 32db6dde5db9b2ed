/* An `expert` for whoever cannot wait for a training. */
#ifndef CORE_TRAINING_TRAINED_AT_HAND_H
#define CORE_TRAINING_TRAINED_AT_HAND_H

#include "core/training/trainer.h"

/* As `trainer_equip` for one bot, but only from the trainer's own models and the finished ones in
 * its cache. The trainer is only read. False if there is none, and then the bot is as it was. */
bool trainer_equip_at_hand(const Trainer *trainer, Arena *arena, const Program *program,
                           const Settings *settings, Limits limits, Bot *bot);

#endif
