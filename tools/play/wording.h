/* Words for cards, zones and moves as one viewer sees them: a seat, or VIEW_EVERYTHING.
 * Texts are added to a buffer as they are, and made safe for the terminal when printed. */
#ifndef TOOLS_PLAY_WORDING_H
#define TOOLS_PLAY_WORDING_H

#include "core/engine/moves.h"

/* `Player 1` for seat 0. */
const char *seat_name(int seat);

/* Whether the zone is a hand that the viewer holds and sees. */
bool zone_is_own_hand(const Zone *zone, int viewer);

/* `pile`, or `Player 2's hand`. */
void word_zone(Buffer *out, const Zone *zone);

/* The fields that the viewer knows, as `red, flowers 2`, but for those that the card's name tells.
 * False if there are none. */
bool word_fields(Buffer *out, const Game *game, int viewer, Slot slot);

/* For a card that the viewer knows, those fields after a space and in brackets. */
void word_details(Buffer *out, const Game *game, int viewer, Slot slot);

/* Its name if the viewer knows it, or else in brackets the fields that they know. False, adding
 * nothing, if they know none. */
bool word_card(Buffer *out, const Game *game, int viewer, Slot slot);

/* The move's text for the runner's viewer, or the action's name where the text has a fault. Works
 * on `spare`, a copy of the game that is copied again if the fault has ended it. */
void word_move(Buffer *out, Runner *runner, const Game *game, Game *spare, Move move);

/* Stands between the items of a list: it is printed as a comma, and lines break there if they can.
 */
#define ITEM_BREAK "\x1f"

/* Prints the text, made safe and wrapped, from column `at`, and empties the buffer. */
void word_print(Buffer *text, size_t at);

#endif
