/* What `play` and `replay` both start with: which game of a run is meant. */
#ifndef TOOLS_PLAY_OPENING_H
#define TOOLS_PLAY_OPENING_H

#include "core/session/session.h"
#include "tools/cli/request.h"

/* Reads `--game`, and the one player count that the run options allow. False after telling the user
 * that the call is wrong. */
bool opening_read(const Arguments *arguments, const Request *request, int *players,
                  uint64_t *number);

/* Reads `--view`, likewise. Without it, the viewer is VIEW_EVERYTHING. */
bool opening_read_viewer(const Arguments *arguments, int players, int *viewer);

/* Starts the plan's game of this number, with people in the seats whose bits are set. `restriction`
 * may be NULL. */
Session *opening_deal(Arena *arena, const Plan *plan, uint64_t number, uint32_t people,
                      const Restriction *restriction);
/* The same, and prints the variant's name, the game's number and seed, and who takes each seat. */
Session *opening_begin(Arena *arena, const Plan *plan, uint64_t number, uint32_t people,
                       const Restriction *restriction);

#endif
