/* The table as one viewer sees it, ready to be shown: the observation, the `state` in words, and
 * the scores and measures that the viewer can work out. */
#ifndef CORE_SESSION_VIEW_H
#define CORE_SESSION_VIEW_H

#include "core/engine/observation.h"

typedef struct View {
    const Observation *observation;
    int64_t scores[MAX_PLAYERS];
    uint32_t scores_known;   /* a bit for each seat; a score may count cards that are hidden */
    uint64_t measures_known; /* a bit for each measure, once the game is over */
    struct ViewMemory *memory;
} View;

View *view_new(Arena *arena, const Program *program);
/* Fills the view from a tracking game, of which it keeps nothing. */
void view_take(View *view, const Game *game, int viewer);

/* The variant's `state` number `state` in words, of this seat or slot; 0 if it is shared. */
const char *view_state(const View *view, size_t state, size_t seat_or_slot);
/* Whether it reads otherwise than when the game began. */
bool view_state_changed(const View *view, size_t state, size_t seat_or_slot);

#endif
