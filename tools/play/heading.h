/* What `play` and `replay` both start with: which game of a run is meant. */
#ifndef TOOLS_PLAY_HEADING_H
#define TOOLS_PLAY_HEADING_H

#include "tools/cli/request.h"

/* Reads `--game`, and the one player count that the run options allow. False after telling the user
 * that the call is wrong. */
bool heading_read(const Arguments *arguments, const Request *request, int *players,
                  uint64_t *number);

/* Prints the variant's name, the game's number and seed, and who takes each seat. */
void heading_print(Arena *arena, const Plan *plan, uint64_t number, const char *const *controllers);

#endif
