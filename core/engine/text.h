/* Things of a game in words, for the runner's viewer. Each text is good until the runner is next
 * used. */
#ifndef CORE_ENGINE_TEXT_H
#define CORE_ENGINE_TEXT_H

#include "core/engine/runner.h"

const char *game_player_text(Runner *runner, Game *game, int seat);
const char *game_zone_text(Runner *runner, Game *game, size_t zone);

/* Its name or, if the viewer does not know it, its place and whatever is known of it. */
const char *game_card_text(Runner *runner, Game *game, Slot slot);

/* The variant's `state` number `state`, of this seat or slot unless it is shared. */
const char *game_state_text(Runner *runner, Game *game, size_t state, size_t seat_or_slot);

/* Whether the viewer can tell this field of the slot, or with NOT_FOUND which card it is. */
bool viewer_knows(const Game *game, int viewer, Slot slot, size_t field);

#endif
