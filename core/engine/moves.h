/* The moves of the question at which a game has stopped. A move holds slots and plain values, and
 * nothing of the game's block, so it can be played in any copy or sample of that position.
 *
 * A function here that gives false has ended the game as failed or unfinished. */
#ifndef CORE_ENGINE_MOVES_H
#define CORE_ENGINE_MOVES_H

#include "core/engine/runner.h"

enum { MAX_LISTED_MOVES = 1000000 };

typedef struct Move {
    uint32_t branch; /* which action of which compiled question */
    uint32_t size;
    const int64_t *words; /* the picks; copy them to keep a move past its list's next use */
} Move;

/* Reserves room for the longest list; only what is used is ever touched. */
typedef struct MoveList {
    Move *items;
    size_t count;
    int64_t *words;
    size_t words_used;
} MoveList;

MoveList *move_list_new(Arena *arena);

/* Every move, in a fixed order. Having none is an error. */
bool game_list_moves(Runner *runner, Game *game, MoveList *list);

/* The `random` bot's move, which is good until the runner next draws one. It uses `random` exactly
 * as autopilot does, so a game is the same whether or not it stops to ask. */
bool game_draw_move(Runner *runner, Game *game, Random *random, Move *move);

/* Plays the move and runs on to the next question or the end. */
Status game_play(Runner *runner, Game *game, Move move);

/* What the variant's strategy number `strategy` thinks the move is worth. */
bool game_rate_move(Runner *runner, Game *game, size_t strategy, Move move, int64_t *value);

/* The move's `text`, written for the runner's viewer; good until the runner is next used. NULL if
 * the text's holes fail, which ends the game. */
const char *game_move_text(Runner *runner, Game *game, Move move);

/* The same for the question: a `choose`'s prompt, or the choice's name. */
const char *game_question_text(Runner *runner, Game *game);

/* Where the choice is defined, or the `choose` written. */
Span game_question_span(const Game *game);

bool move_equal(Move a, Move b);

/* Its index among the program's actions. */
size_t move_action(const Program *program, Move move);

/* Writes the slots among its picks, at most `capacity`, and gives how many. */
size_t move_cards(const Program *program, Move move, Slot *slots, size_t capacity);

#endif
