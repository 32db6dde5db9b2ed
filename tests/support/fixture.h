/* A variant, written in a test or shipped, loaded and compiled with a tracking game to play it in.
 * Any error on the way fails the test. */
#ifndef TESTS_SUPPORT_FIXTURE_H
#define TESTS_SUPPORT_FIXTURE_H

#include "core/engine/moves.h"

typedef struct Fixture {
    Arena *arena;
    const Program *program;
    Runner *runner;
    Game *game;
    MoveList *moves;
} Fixture;

/* Each game of the library, the one level of them that adds much, and a test game that tangles
 * hidden cards with recursion, `later` and `create`. */
Texts shipped_variants(Arena *arena);

/* With 0 players, takes as many as the variant allows. */
Fixture fixture_from_file(const char *path, int players);

/* `deck` and `variant` are the files' texts, without their names and the key `deck`. */
Fixture fixture_from_text(const char *deck, const char *variant, int players);

/* Starts game `number` of seed 1, and runs it to its first question. */
void fixture_start(Fixture *fixture, uint64_t number);

/* Plays the move that has this place in the list. */
void fixture_play(Fixture *fixture, size_t index);

/* Plays the `random` bot's move, and gives whether the game asks again. */
bool fixture_play_at_random(Fixture *fixture, Random *random);

/* The slot at a place in a zone; `owner` is a seat or NOBODY. */
Slot fixture_slot(const Fixture *fixture, const char *zone, int owner, size_t index);

/* Makes `copy` the game with the cards as a sample has them, and with other luck to come. Gives
 * whether any card is another. */
bool game_with_cards_of(Game *copy, const Game *game, const Game *sample);

const char *slot_id(const Game *game, Slot slot);

#endif
