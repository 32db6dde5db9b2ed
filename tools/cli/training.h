/* Where a command's `expert` bots come from: the files of --trained, the user's cache, and else a
 * training that shows its progress. */
#ifndef TOOLS_CLI_TRAINING_H
#define TOOLS_CLI_TRAINING_H

#include "core/training/trainer.h"
#include "tools/cli/command.h"

/* A new trainer in the call's arena. NULL after saying why a file of --trained cannot be read. */
Trainer *request_trainer(const Arguments *arguments);

#endif
