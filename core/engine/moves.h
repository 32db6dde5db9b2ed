/* The moves of the question at which a game has stopped. A function here that gives false has ended
 * the game as failed or unfinished. */
#ifndef CORE_ENGINE_MOVES_H
#define CORE_ENGINE_MOVES_H

#include "core/engine/game.h"
#include "core/engine/vm/move.h"

/* Every move, in a fixed order. Having none is an error. */
bool game_list_moves(Runner *runner, Game *game, MoveList *list);

/* The `random` bot's move, which is good until the runner next draws one. It uses `random` exactly
 * as `game_run_at_random` does, so a game is the same whether or not it stops to ask. */
bool game_draw_move(Runner *runner, Game *game, Random *random, Move *move);

/* Plays the move and runs on to the next question or the end. */
Status game_play(Runner *runner, Game *game, Move move);

/* What the variant's strategy number `strategy` thinks the move is worth. Its `chance` follows from
 * the game's stream and the move, so a bot that rates a sample mixes by its own stream. */
bool game_rate_move(Runner *runner, Game *game, size_t strategy, Move move, int64_t *value);

/* The move's `text`, as `viewer` would see it; good until the runner is next used. NULL if
 * the text's holes fail, which ends the game. */
const char *game_move_text(Runner *runner, Game *game, int viewer, Move move);

/* The same for the question: a `choose`'s prompt, or the choice's name. */
const char *game_question_text(Runner *runner, Game *game, int viewer);

/* Where the choice is defined, or the `choose` written. */
Span game_question_span(const Game *game);

#endif
