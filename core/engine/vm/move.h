/* A move holds slots and plain values, and nothing of the game's block, so it can be played in any
 * copy or sample of the position that offered it. */
#ifndef CORE_ENGINE_VM_MOVE_H
#define CORE_ENGINE_VM_MOVE_H

#include "core/engine/position/position.h"

enum { USUAL_MOVES = 2048, MAX_LISTED_MOVES = 1000000 };

typedef struct Move {
    uint32_t branch; /* which action of which compiled question */
    uint32_t size;
    const int64_t *words; /* the picks; copy them to keep a move past its list's next use */
} Move;

/* It starts with room for USUAL_MOVES, and grows only for a longer list than it has held. */
typedef struct MoveList {
    Arena *arena;
    Move *items;
    size_t count, capacity;
    size_t words_used;                          /* by all its moves */
    int64_t *words, *free_words, *end_of_words; /* the newest block of picks */
} MoveList;

MoveList *move_list_new(Arena *arena);

typedef VECTOR(int64_t) MoveWords;
/* A copy of the move whose picks lie in `words`, in place of what that held. */
Move move_keep(Arena *arena, Move move, MoveWords *words);

bool move_equal(Move a, Move b);

/* Its index among the program's actions. */
size_t move_action(const Program *program, Move move);

/* Writes the slots among its picks, at most `capacity`, and gives how many. */
size_t move_cards(const Program *program, Move move, Slot *slots, size_t capacity);

#endif
