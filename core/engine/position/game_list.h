/* The lists that a game's variables hold, for whoever only looks at them. */
#ifndef CORE_ENGINE_POSITION_GAME_LIST_H
#define CORE_ENGINE_POSITION_GAME_LIST_H

#include "core/bytecode/bytecode.h"
#include "core/engine/position/position.h"

static inline const List *game_list(const Game *game, int64_t handle) {
    return handle > 0 ? (const List *)((const int64_t *)game_part(game, game->heap_at) + handle)
                      : bytecode_list(game->program->bytecode, handle);
}

#endif
