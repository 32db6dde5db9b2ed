/* One game at the terminal, between people and bots. Each person is shown only their own view, and
 * the screen is cleared between people who know different things. */
#ifndef TOOLS_PLAY_HOT_SEAT_H
#define TOOLS_PLAY_HOT_SEAT_H

#include "core/sim/plan.h"

/* Plays the plan's game of this number, with people in the seats whose bits are set in `people`,
 * until it ends or someone quits. `controllers` says who plays each seat. False if the rules made
 * an error. */
bool sitting_play(Arena *arena, const Plan *plan, uint64_t number, uint32_t people,
                  const char *const *controllers);

#endif
