/* Prints a view of the table, and a game's result. */
#ifndef TOOLS_PLAY_TABLE_TEXT_H
#define TOOLS_PLAY_TABLE_TEXT_H

#include "core/session/session.h"

/* Zones, variables and scores. With `sorted`, the viewer's own hand is shown in deck order. */
void print_table(const Session *session, const View *view, bool sorted);
/* The fields of each card that the viewer knows, outside stacks and on top of them. */
void print_visible_cards(const View *view);

/* For a game that has ended: its scores, winners and measures, or else its fault, on standard
 * error. `measures` has a bit for each that may be shown, and `where` names the game. False if the
 * rules made an error. */
bool print_ending(Session *session, uint64_t measures, const char *where);

#endif
