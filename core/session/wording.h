/* Words for cards, zones and moves as one viewer sees them. Texts are added to a buffer as they
 * are: whoever shows them makes them safe. */
#ifndef CORE_SESSION_WORDING_H
#define CORE_SESSION_WORDING_H

#include "core/engine/moves.h"
#include "core/engine/observation.h"

/* Stands between the items of a list, so that a screen can break lines there and count repeats. */
#define ITEM_BREAK "\x1f"

/* `pile`, or `Player 2's hand`. */
void word_zone(Buffer *out, const Zone *zone);

/* The fields that the viewer knows, as `red, flowers 2`, but for those that the card's name tells.
 * False if there are none. */
bool word_fields(Buffer *out, const Program *program, const SeenCard *seen);
/* For a card that the viewer knows, those fields after a space and in brackets. */
void word_details(Buffer *out, const Program *program, const SeenCard *seen);
/* Its name if the viewer knows it, or else in brackets the fields that they know. False, adding
 * nothing, if they know none. */
bool word_card(Buffer *out, const Program *program, const SeenCard *seen);

/* The move's text, or the action's name where the text has a fault. Works on `spare`, a copy of the
 * game that is copied again if the fault has ended it. */
void word_move(Buffer *out, Runner *runner, const Game *game, Game *spare, int viewer, Move move);
/* The same for the question. */
void word_question(Buffer *out, Runner *runner, const Game *game, Game *spare, int viewer);

#endif
