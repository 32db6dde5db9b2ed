/* `--part` and `--faction`, held to the names that a project has. */
#ifndef TOOLS_PRINT_PRINT_CHOICE_H
#define TOOLS_PRINT_PRINT_CHOICE_H

#include "render/renderer/print_list.h"
#include "tools/cli/command.h"

/* False after telling the user what is wrong with the call. */
bool print_choice_read(const Arguments *arguments, const Project *project, PrintChoice *choice);

#endif
