/* `--part` and `--faction`: which of a box's decks, pieces and lists a command is to cover. */
#ifndef TOOLS_CLI_BOX_CHOICE_H
#define TOOLS_CLI_BOX_CHOICE_H

#include "schema/model/model.h"
#include "tools/cli/command.h"

/* A truth for each of the project's parts: all of them without `--part`, which may be repeated or
 * hold several names with commas between. NULL after telling the user what is wrong. */
const bool *choose_parts(const Arguments *arguments, const Project *project);

/* Gives NULL in `faction` without `--faction`. False after telling the user what is wrong. */
bool choose_faction(const Arguments *arguments, const Project *project, const Faction **faction);

#endif
