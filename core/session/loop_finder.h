/* Looks for moves that one player can repeat at will without passing the turn. It walks at random
 * among the moves that keep the turn, and when the cards lie as they lay before, tries whether the
 * moves in between can be made over and over. It sees the real game, so it serves experiments and
 * never a bot. */
#ifndef CORE_SESSION_LOOP_FINDER_H
#define CORE_SESSION_LOOP_FINDER_H

#include "core/engine/moves.h"

enum { MAX_LOOP_STEPS = 16, MAX_STEP_CARDS = 4 };

typedef struct LoopStep {
    Move move;
    uint64_t signature; /* the same for a move that picks other copies of the same cards */
    CardId cards[MAX_STEP_CARDS];
    size_t card_count;
} LoopStep;

typedef enum LoopGain {
    LOOP_GAINS_NOTHING,
    LOOP_GAINS_STATE,
    LOOP_GAINS_POINTS,
    LOOP_WINS
} LoopGain;

/* The steps before `start` lead to the loop, and the rest are repeated. */
typedef struct MoveLoop {
    LoopStep steps[MAX_LOOP_STEPS];
    size_t start, count;
    LoopGain gain;
} MoveLoop;

typedef struct LoopFinder LoopFinder;

LoopFinder *loop_finder_new(Arena *arena, const Program *program);

/* A loop for the actor of a game that is asking, good until the next search; or NULL. */
const MoveLoop *loop_find(LoopFinder *finder, const Game *game, Random *random);

/* The index of the step among the game's moves, or NOT_FOUND. */
size_t loop_step_among(const LoopStep *step, const Game *game, const MoveList *moves);

/* How many moves it has listed and tried. */
uint64_t loop_finder_work(const LoopFinder *finder);

#endif
