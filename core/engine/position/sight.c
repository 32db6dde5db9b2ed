#include "core/engine/position/sight.h"

const CardId *first_copies(Arena *arena, const Program *program) {
    CardId *firsts = ARENA_ARRAY(arena, CardId, program->card_count);
    for (size_t identity = 1; identity < program->card_count; identity++)
        firsts[identity] = cards_alike(program, identity, identity - 1, NOT_FOUND)
                               ? firsts[identity - 1]
                               : (CardId)identity;
    return firsts;
}
