#include "core/session/move_order.h"

#include <stdlib.h>

typedef struct SortedMove {
    Move move;
    int rank;
    size_t place;
} SortedMove;

static int hand_order(const Game *game, Move move) {
    Slot slot;
    if (!move_cards(game->program, move, &slot, 1))
        return 0;
    const Zone *zone = &game->program->zones.items[game_places(game)[slot]];
    if (!zone_is_hand(zone) || zone->owner != game->actor)
        return -1;
    return (int)(game->program->cards[game_identities(game)[slot]] -
                 game->program->variant->deck->cards.items);
}

static int compare_moves(const void *left, const void *right) {
    const SortedMove *a = left, *b = right;
    if (a->move.branch != b->move.branch)
        return a->move.branch < b->move.branch ? -1 : 1;
    return a->rank != b->rank ? a->rank - b->rank : (a->place > b->place) - (a->place < b->place);
}

void moves_sort_by_hand(const Game *game, MoveList *moves) {
    Arena *arena = arena_new();
    SortedMove *sorted = ARENA_ARRAY(arena, SortedMove, moves->count);
    for (size_t i = 0; i < moves->count; i++)
        sorted[i] = (SortedMove){moves->items[i], hand_order(game, moves->items[i]), i};
    qsort(sorted, moves->count, sizeof *sorted, compare_moves);
    for (size_t i = 0; i < moves->count; i++)
        moves->items[i] = sorted[i].move;
    arena_free(arena);
}
