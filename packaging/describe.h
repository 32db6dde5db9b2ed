/* The command line as other programs need it described: man pages, and completions for three
 * shells. All are written from the tables of commands, so none can fall behind. */
#ifndef PACKAGING_DESCRIBE_H
#define PACKAGING_DESCRIBE_H

#include "core/base/buffer.h"
#include "tools/cli/command.h"

void man_overview(Buffer *out);
void man_command(Buffer *out, const Command *command);

void complete_bash(Buffer *out);
void complete_zsh(Buffer *out);
void complete_fish(Buffer *out);

#endif
