/* What trial games have reached, over all player counts and options: players who were asked,
 * actions that were possible, cards that came into play, and score parts that gave points. */
#ifndef CORE_TRIAL_COVERAGE_H
#define CORE_TRIAL_COVERAGE_H

#include "core/engine/moves.h"
#include "core/engine/outcome.h"

typedef struct Coverage Coverage;

Coverage *coverage_new(Arena *arena, const Variant *variant);

/* Before the games of each program. */
void coverage_begin(Coverage *coverage, const Program *program);

/* Whether looking at more positions can tell anything new about cards. */
bool coverage_lacks_cards(const Coverage *coverage);

void coverage_see_position(Coverage *coverage, const Game *game);
void coverage_see_event(Coverage *coverage, const Game *game, Event event);
void coverage_see_move(Coverage *coverage, const Game *game, Move move);
void coverage_see_outcome(Coverage *coverage, const Game *game, const Outcome *outcome);

/* A note for each thing never reached. */
void coverage_report(const Coverage *coverage, Diagnostics *diagnostics);

#endif
