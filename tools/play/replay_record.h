/* What `replay` does with the record of a game that people played. */
#ifndef TOOLS_PLAY_REPLAY_RECORD_H
#define TOOLS_PLAY_REPLAY_RECORD_H

#include "tools/cli/command.h"

ExitCode replay_record(const Arguments *arguments, const char *path);

#endif
