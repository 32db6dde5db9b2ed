/* One viewer's side of a game, as the parts of the messages that their page is sent: the cards,
 * what has just happened to them, the log and the question. It plays a copy of the game of its own,
 * and all that it writes comes from what the viewer may know. */
#ifndef CORE_FEED_FEED_H
#define CORE_FEED_FEED_H

#include "core/json/json_writer.h"
#include "core/record/setup.h"
#include "core/session/session.h"

typedef struct Feed Feed;

/* At the start of the session's game. `viewer` is a seat or VIEW_EVERYTHING. */
Feed *feed_new(Arena *arena, const Session *session, int viewer);

/* Goes to the position after so many of the session's moves. One step on from where it last wrote
 * is told as events, and anything else as a jump. */
void feed_seek(Feed *feed, size_t moves);
/* Goes back to the start, as it must when moves that it has followed are taken back. */
void feed_rewind(Feed *feed);
/* Has it next write for a page that knows nothing: a jump, and the whole log. */
void feed_forget_page(Feed *feed);

/* Its copy of the game. */
Game *feed_game(const Feed *feed);

/* Writes an update's `move`, `events`, `state`, `zones`, `logFrom`, `log` and `simultaneous`; and
 * `question`, which is null unless the viewer is `asked`. Gives the view, which is good until it
 * next writes. */
const View *feed_write(Feed *feed, const GameSetup *setup, bool asked, JsonWriter *out);

#endif
