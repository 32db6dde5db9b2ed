/* The numbered moves that a person chooses from. A long list is shown a page at a time, and typed
 * words narrow it; a move keeps its number throughout. */
#ifndef TOOLS_PLAY_MENU_H
#define TOOLS_PLAY_MENU_H

#include "core/session/session.h"

typedef struct Menu Menu;

Menu *menu_new(Arena *arena, Session *session);

/* Prints the session's question, and from now on lists all the moves that it has numbered. */
void menu_open(Menu *menu, size_t move_count);

/* From now on lists only the moves whose text has all these words, or words that start with them.
 * Gives how many there are, in `only` the index of the move that the words single out, or
 * NOT_FOUND, and in `whole` whether they are its whole text. */
size_t menu_narrow(Menu *menu, const char *words, size_t *only, bool *whole);

/* Prints the next page of the list; after the last, the first again. */
void menu_print_page(Menu *menu);

/* Prints one move with its number. */
void menu_print_move(Menu *menu, size_t index);

#endif
