/* `--part` and `--faction`: which of a box's decks, pieces and lists a command is to cover. */
#ifndef TOOLS_CLI_BOX_CHOICE_H
#define TOOLS_CLI_BOX_CHOICE_H

#include "schema/model/model.h"
#include "tools/cli/command.h"

/* Each adds the names that were given: the flag may be repeated, or hold several with commas
 * between. False after telling the user what is wrong. */
bool choose_parts(const Arguments *arguments, const Project *project, Texts *keys);
bool choose_factions(const Arguments *arguments, const Project *project, Texts *names);

#endif
