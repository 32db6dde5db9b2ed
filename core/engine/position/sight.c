#include "core/engine/position/sight.h"

bool backs_alike(const Program *program, size_t identity, size_t other) {
    const Deck *deck = program->variant->deck;
    for (size_t field = 0; field < deck->fields.count; field++)
        if (deck->fields.items[field].on_back && !cards_alike(program, identity, other, field))
            return false;
    return true;
}

const CardId *first_copies(Arena *arena, const Program *program) {
    CardId *firsts = ARENA_ARRAY(arena, CardId, program->card_count);
    for (size_t identity = 1; identity < program->card_count; identity++)
        firsts[identity] = cards_alike(program, identity, identity - 1, NOT_FOUND)
                               ? firsts[identity - 1]
                               : (CardId)identity;
    return firsts;
}

const CardId *first_backs(Arena *arena, const Program *program) {
    CardId *firsts = ARENA_ARRAY(arena, CardId, program->card_count);
    for (size_t identity = 1; identity < program->card_count; identity++) {
        CardId first = 0;
        while (first < identity &&
               (firsts[first] != first || !backs_alike(program, first, identity)))
            first++;
        firsts[identity] = first;
    }
    return firsts;
}
