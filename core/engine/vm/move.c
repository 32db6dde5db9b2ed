#include "core/engine/vm/move.h"

#include "core/bytecode/bytecode.h"

#include <string.h>

enum { FIRST_WORDS = 8 * USUAL_MOVES };

MoveList *move_list_new(Arena *arena) {
    MoveList *list = ARENA_NEW(arena, MoveList);
    list->arena = arena;
    ARENA_RESERVE(arena, list->items, list->capacity, USUAL_MOVES);
    list->words = list->free_words = ARENA_ARRAY(arena, int64_t, FIRST_WORDS);
    list->end_of_words = list->words + FIRST_WORDS;
    return list;
}

Move move_keep(Arena *arena, Move move, MoveWords *words) {
    words->count = 0;
    for (size_t i = 0; i < move.size; i++)
        VECTOR_PUSH(arena, *words, move.words[i]);
    return (Move){move.branch, move.size, words->items};
}

size_t move_action(const Program *program, Move move) {
    return program->bytecode->branches.items[move.branch].action;
}

bool move_equal(Move a, Move b) {
    return a.branch == b.branch && a.size == b.size &&
           (!a.size || memcmp(a.words, b.words, a.size * sizeof *a.words) == 0);
}
