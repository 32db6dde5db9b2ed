/* Starting, copying and running a game. With moves.h and outcome.h, this is all that a host needs
 * to play one: it runs the game to a question, picks a move, and plays that. */
#ifndef CORE_ENGINE_GAME_H
#define CORE_ENGINE_GAME_H

#include "core/engine/vm/runner.h"

/* A block for games of this program. With `knowledge` it has room for what players know. */
Game *game_new(Arena *arena, const Program *program, bool knowledge);

/* Back to before `play`, with the chance and the seating of game `number` of the run. */
void game_start(Game *game, uint64_t seed, uint64_t number);
/* The same with another seating, which fills every seat if there are factions. */
void game_start_seated(Game *game, uint64_t seed, uint64_t number, Seating seating);

/* Both come from `game_new` with the same arguments. */
void game_copy(Game *to, const Game *from);
/* The same without what the players know: the copy is not tracking. */
void game_copy_untracked(Game *to, const Game *from);

/* When several choose at once, forgets the answers given so far, so that a sample does not give
 * them away. Those players are asked again after the present one. */
void game_forget_answers(Game *game);

/* Whether, after the present answer, more are due before any move takes effect. */
bool game_awaits_others(const Game *game);

/* Runs a GAME_READY game until it asks or ends, and gives its status. */
Status game_run(Runner *runner, Game *game);
/* The same to the end, without stopping to ask: each seat plays as the `random` bot, from its own
 * stream. */
Status game_run_at_random(Runner *runner, Game *game, Random streams[MAX_PLAYERS]);
/* Lets every seat of a tracking game know which card this is. */
void game_reveal(Game *game, Slot slot);
/* Has a seat lose track of which card this is among those in the same hand. */
void game_conceal(Game *game, int seat, Slot slot);
/* Whether two seats of a tracking game remember just the same of every card. */
bool game_remembered_alike(const Game *game, int seat, int other);

/* The variant's `state` number `state` in words, of this seat or slot unless it is shared. A card
 * that `viewer` does not know is named by its place and its back. Good until the runner is next
 * used. */
const char *game_state_text(Runner *runner, Game *game, int viewer, size_t state,
                            size_t seat_or_slot);

#endif
