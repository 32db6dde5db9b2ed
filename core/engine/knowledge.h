/* What each player knows of the faces, and samples of a game that agree with it. The engine tells
 * this module of every event in a game that is tracking, just after the event. */
#ifndef CORE_ENGINE_KNOWLEDGE_H
#define CORE_ENGINE_KNOWLEDGE_H

#include "core/engine/game.h"

/* Bytes needed at the game's `knowledge_at`, which is aligned to 8. */
size_t knowledge_size(const Program *program);

/* Every card lies in `zone` in deck order, and token i has face i: at the start, and after
 * `gather`. */
void knowledge_gathered(Game *game, size_t zone);

/* `token` lay at `from_index` of zone `from`. */
void knowledge_moved(Game *game, Token token, size_t from, size_t from_index);

/* The zone's tokens lie as before, and their faces have been dealt among them afresh. */
void knowledge_shuffled(Game *game, size_t zone);

/* `seats` has a bit for each seat. `field` is an index in the deck, or NOT_FOUND for the face. */
void knowledge_revealed(Game *game, Token token, uint32_t seats, size_t field);

/* Whether the seat can tell this field of the token, or with NOT_FOUND which card it is. */
bool knowledge_knows(const Game *game, int seat, Token token, size_t field);

#endif
