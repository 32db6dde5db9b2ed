/* A variant, written in a test or shipped, loaded and compiled with a tracking game to play it in.
 * Any error on the way fails the test. */
#ifndef TESTS_SUPPORT_FIXTURE_H
#define TESTS_SUPPORT_FIXTURE_H

#include "core/engine/moves.h"

typedef struct Stage {
    Arena *arena;
    const Program *program;
    Runner *runner;
    Game *game;
    MoveList *moves;
} Stage;

/* With 0 players, takes as many as the variant allows. */
Stage stage_from_file(const char *path, int players);

/* `deck` and `variant` are the files' texts, without their names and the key `deck`. */
Stage stage_from_text(const char *deck, const char *variant, int players);

/* Starts game `number` of seed 1, and runs it to its first question. */
void stage_start(Stage *stage, uint64_t number);

/* Plays the move that has this place in the list. */
void stage_play(Stage *stage, size_t index);

/* The token at a place in a zone; `owner` is a seat or NOBODY. */
Token stage_token(const Stage *stage, const char *zone, int owner, size_t index);

const char *token_id(const Game *game, Token token);

#endif
