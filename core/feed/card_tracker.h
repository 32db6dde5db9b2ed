/* Follows the cards for one viewer's screen: gives each a key by which it can be animated, and
 * knows which lie face up. A slot's number would give away which card left another's hand, so keys
 * there go by place, and such a hand is sorted by what can be seen of it. */
#ifndef CORE_FEED_CARD_TRACKER_H
#define CORE_FEED_CARD_TRACKER_H

#include "core/json/json_writer.h"
#include "core/session/view.h"

typedef struct CardTracker CardTracker;

CardTracker *tracker_new(Arena *arena, const Program *program, int viewer);
/* Starts afresh, with the cards as they lie before a game's rules have run. */
void tracker_start(CardTracker *tracker, const Game *game);

/* Takes in an event of the game, and unless `out` is NULL writes what the viewer sees of it as a
 * `CardEvent`. */
void tracker_follow(CardTracker *tracker, const Game *game, Event event, JsonWriter *out);

/* Writes the `zones` of an update, for the view of the present position. */
void tracker_write_zones(CardTracker *tracker, const View *view, JsonWriter *out);

/* In another's hand, good only from `tracker_write_zones` until the next event. */
uint32_t tracker_key(const CardTracker *tracker, Slot slot);
/* Whether it is another's hand, so that the viewer cannot tell its cards apart by their places. */
bool tracker_conceals(const CardTracker *tracker, size_t zone);

#endif
