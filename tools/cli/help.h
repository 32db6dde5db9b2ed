/* `--help`, written from the tables of commands and flags. */
#ifndef TOOLS_CLI_HELP_H
#define TOOLS_CLI_HELP_H

#include "tools/cli/command.h"

#include <stdio.h>

/* What the program is, and its commands. */
void help_overview(FILE *stream);

void help_command(FILE *stream, const Command *command);

#endif
