/* Words for one recorded game, the same in a report and in a replay. They hold people's own texts
 * as they are: whoever shows them makes them safe. */
#ifndef RENDER_PLAYTESTS_GAME_WORDS_H
#define RENDER_PLAYTESTS_GAME_WORDS_H

#include "core/playtests/groups.h"

/* `2027-01-31 18:05 UTC` */
const char *words_for_start(Arena *arena, const Record *record);
/* `4.2 s`, `3 min 5 s` or `2 h 10 min` */
const char *words_for_duration(Arena *arena, int64_t milliseconds);
/* `Player 1 (Ann) wins`, `Player 1 and Player 3 win` or `Nobody wins` */
const char *words_for_winners(Arena *arena, const Playtest *playtest, uint32_t winners);
/* `finished`, `left`, `unfinished` or `failed` */
const char *words_for_status(Status status);
/* Who won and the scores, or else where the game ended and why. */
const char *words_for_ending(Arena *arena, const GroupedGame *game, bool scored);

/* The move that a note follows; NULL before the first, or if it was taken back. */
const RecordedMove *move_before_note(const Record *record, const RecordedNote *note);

#endif
