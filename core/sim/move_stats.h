/* Follows a game move by move, for the figures that its end does not show: choices, changes of
 * lead, and what became of each card. This costs many times what the game does, so a run watches
 * only its first games, and only in the first quarter of those does it look closely, listing the
 * moves and reading the scores at every question. A watched game goes exactly as it would have gone
 * unwatched. */
#ifndef CORE_SIM_MOVE_STATS_H
#define CORE_SIM_MOVE_STATS_H

#include "core/sim/totals.h"

typedef struct MoveStats MoveStats;

MoveStats *move_stats_new(Arena *arena, const Plan *plan, const RunLabels *labels);

/* As `plan_play`. */
Status move_stats_play(MoveStats *stats, Match *match, uint64_t number);

/* Adds what was seen of the game just played, which must be over. */
void move_stats_add_to(MoveStats *stats, const Game *game, const Outcome *outcome, Totals *totals);

#endif
