/* Prints a position as one viewer sees it, and a game's result. */
#ifndef TOOLS_PLAY_VIEW_H
#define TOOLS_PLAY_VIEW_H

#include "core/engine/runner.h"

typedef struct View View;

/* `controllers` says for each seat who plays it, and must last as long as the view. */
View *view_new(Arena *arena, const Program *program, const char *const *controllers);

/* Whether the viewer's own hand is shown in deck order, and not as it is held. */
void view_sort_hand(View *view, bool sorted);

/* Zones, variables, and the scores that the viewer can work out. The game must be tracking. */
void view_table(View *view, Game *game, int viewer);

/* The fields of each card that the viewer can see, outside stacks and on top of them. */
void view_cards(View *view, const Game *game, int viewer);

/* For a game that has ended: its scores, winners and measures, or else its fault, on standard
 * error. `where` names the game. False if the rules made an error. */
bool view_ending(View *view, Runner *runner, Game *game, const char *where);

#endif
