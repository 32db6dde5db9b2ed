/* What each player knows of the faces: for every token, the set of faces that it may have. Seeing a
 * face or a back narrows a set, and losing track of which card is which unites several. The engine
 * tells this module of every event in a game that is tracking, just after the event. */
#ifndef CORE_ENGINE_KNOWLEDGE_KNOWLEDGE_H
#define CORE_ENGINE_KNOWLEDGE_KNOWLEDGE_H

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

/* Whether the seat can tell this field of the token, or with NOT_FOUND which card it is, from
 * memory or by elimination. */
bool knowledge_knows(const Game *game, int seat, Token token, size_t field);

/* The set of faces (see faceset.h) that the seat has not ruled out for the token. Copies of a card
 * look alike, so the set may hold another copy in place of the true face. */
const uint64_t *knowledge_faces(const Game *game, int seat, Token token);

/* Whether the cards that show in this zone show the seat their faces, and not their backs. */
bool zone_shows_faces(const Zone *zone, int seat);

/* Whether two faces have backs that look alike. */
bool backs_alike(const Program *program, size_t face, size_t other);

#endif
