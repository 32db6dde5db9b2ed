/* What each player knows of the cards: for every slot, the set of serials that it may have.
 * Seeing a face or a back narrows a set, and losing track of which card is which unites several.
 * The engine tells this module of every event in a game that is tracking, just after the event. */
#ifndef CORE_ENGINE_KNOWLEDGE_KNOWLEDGE_H
#define CORE_ENGINE_KNOWLEDGE_KNOWLEDGE_H

#include "core/engine/knowledge/matching.h"
#include "core/engine/position/sight.h"

/* Bytes needed at the game's `knowledge_at`, which is aligned to 8. */
size_t knowledge_size(const Program *program);

/* Slot i has serial i, at the start and after `gather`. That order is known to all, whatever the
 * zones show. */
void knowledge_gathered(Game *game);

/* A slot that is out of the game is about to be a created card, in everyone's sight. */
void knowledge_reusing(Game *game, Slot slot);

/* `slot` lay at `from_index` of zone `from`. */
void knowledge_moved(Game *game, Slot slot, size_t from, size_t from_index);

/* The zone's slots lie as before, and their serials have been dealt among them afresh. */
void knowledge_shuffled(Game *game, size_t zone);

/* `seats` has a bit for each seat. `field` is an index in the deck, or NOT_FOUND for the face.
 */
void knowledge_revealed(Game *game, Slot slot, uint32_t seats, size_t field);
/* The seat can no longer tell the slot from those like it in its zone. */
void knowledge_lose_in_hand(Game *game, int seat, Slot slot);

/* The seat has worked out that the slot has one of these serials, which hold every copy of its
 * true card. */
void knowledge_narrow(Game *game, int seat, Slot slot, const uint64_t *serials);

/* The set of slots that may have more than one serial. The seat knows each of the others. */
const uint64_t *knowledge_open_slots(const Game *game, int seat);
/* By slot: the serial of each of those others, and UNMATCHED for one that is open. */
const Serial *knowledge_settled(const Game *game, int seat);

/* Whether the seat can tell this field of the slot, or with NOT_FOUND which card it is, from
 * memory or by elimination. */
bool knowledge_knows(const Game *game, int seat, Slot slot, size_t field);

/* The set of serials (see bitset.h) that the seat has not ruled out for the slot. Copies of a
 * card look alike, so the set may hold another copy in place of the true serial. */
const uint64_t *knowledge_serials(const Game *game, int seat, Slot slot);

/* One deal that agrees with all that the seat knows, by slot: a start for reasoning by elimination.
 */
void knowledge_match(const Game *game, int seat, Matching *matching);
/* Whether all of a set of serials have the same value of a field, or with NOT_FOUND are copies
 * of one card. */
bool serials_agree(const Game *game, const uint64_t *serials, size_t field);
/* The same for a set of identities. */
bool identities_agree(const Program *program, const uint64_t *identities, size_t field);

#endif
