/* Who plays an entry of `expect`, and the same entry with other players. */
#ifndef CORE_EXPECT_GOAL_BOTS_H
#define CORE_EXPECT_GOAL_BOTS_H

#include "core/cards/variant.h"

bool goal_is_played_at_random(Arena *arena, const Expectation *goal);

/* Whether any of its bots has to be trained. */
bool goal_needs_training(Arena *arena, const Variant *variant, const Expectation *goal);

/* With `bot` in every seat. */
Expectation goal_played_by(Arena *arena, const Expectation *goal, const char *bot);

/* With `bot` in the seats of those that have to be trained. */
Expectation goal_without_training(Arena *arena, const Variant *variant, const Expectation *goal,
                                  const char *bot);

#endif
