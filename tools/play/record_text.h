/* Tells a recorded game at the terminal: by the rules as far as its moves fit them, and from there
 * on in the record's own words. */
#ifndef TOOLS_PLAY_RECORD_TEXT_H
#define TOOLS_PLAY_RECORD_TEXT_H

#include "core/playtests/following.h"

/* How what can be shown differs from what was played; NULL if it does not. `following` is NULL
 * where the rules have no plan. */
const char *record_caveat(Arena *arena, const Playtest *playtest, const Following *following);

/* With `tables`, shows the table before every move. False if the game failed, or the log could not
 * be written. */
bool print_record(Arena *arena, const Playtest *playtest, const Following *following, int viewer,
                  bool tables);

#endif
