/* The numbered moves that a person chooses from. A long list is shown a page at a time, and typed
 * words narrow it; a move keeps its number throughout. */
#ifndef TOOLS_PLAY_MENU_H
#define TOOLS_PLAY_MENU_H

#include "core/engine/moves.h"

typedef struct Menu Menu;

Menu *menu_new(Arena *arena, const Program *program);

/* Within each action, puts the moves in the deck order of the first card that they take from the
 * actor's hand. */
void menu_sort(const Game *game, MoveList *moves);

/* Prints the game's question, and lists all its moves from now on. Both must stay as they are
 * while the menu is in use. */
void menu_open(Menu *menu, const Game *game, const MoveList *moves);

/* From now on lists only the moves whose text has all these words, or words that start with them.
 * Gives how many there are, in `only` the index of the move that the words single out, or
 * NOT_FOUND, and in `whole` whether they are its whole text. */
size_t menu_narrow(Menu *menu, const char *words, size_t *only, bool *whole);

/* Prints the next page of the list; after the last, the first again. */
void menu_print_page(Menu *menu);

/* Prints one move with its number. */
void menu_print_move(Menu *menu, size_t index);

#endif
