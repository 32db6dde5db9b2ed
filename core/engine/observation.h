/* What one seat knows of a position, as data: which cards may lie where, what the variables hold,
 * and who is asked what. It holds no secret, so a bot, a screen or a peer may be handed all of it.
 *
 * In a tracking game the seat knows all that it has seen or can work out. In any other, such as one
 * that a bot imagines, it knows what lies open to it now. */
#ifndef CORE_ENGINE_OBSERVATION_H
#define CORE_ENGINE_OBSERVATION_H

#include "core/engine/game.h"

typedef struct SeenCard {
    const Card *card; /* NULL unless the viewer can tell which it is */
    /* The identities that it may have, one bit each. */
    const uint64_t *possible;
    Slot slot; /* what moves call it; its number is not for the viewer's eyes */
} SeenCard;

static inline bool seen_card_may_be(const SeenCard *card, size_t identity) {
    return card->possible[identity / 64] >> identity % 64 & 1;
}

typedef struct SeenZone {
    const Zone *zone;
    const SeenCard *cards; /* bottom first */
    size_t count;
    size_t covered; /* so many, from the bottom, show neither face nor back */
} SeenZone;

typedef struct Observation {
    const Program *program;
    int viewer;
    int actor;             /* NOBODY unless the game is asking */
    const SeenZone *zones; /* as the program numbers them */
    /* The rest of the position: the `state`, banked scores, the question, the rules' variables that
     * still matter, and the viewer's own answer where several answer at once. A card stands here
     * as its number on the table, counting through the zones; a list as its length and items. */
    const int64_t *values;
    size_t value_count;
    /* A hash of all that. Two positions have one key exactly when their viewers know the same, but
     * for a chance of 2^-64. Slots' numbers, which copy of a card is which, and the way by which a
     * position was reached do not count. */
    uint64_t key;
} Observation;

/* One thread's working memory for one program. */
typedef struct Observer Observer;
Observer *observer_new(Arena *arena, const Program *program);

/* `viewer` is a seat or VIEW_EVERYTHING. Good until the observer next observes a position. */
const Observation *observe(Observer *observer, const Game *game, int viewer);
/* One card of a tracking game, without the rest. Good until the observer next observes a card. */
SeenCard observe_card(Observer *observer, const Game *game, int viewer, Slot slot);

/* Whether the viewer can tell this field of the card; if so, gives its value. */
bool seen_field(const Program *program, const SeenCard *seen, size_t field, Datum *value);

#endif
