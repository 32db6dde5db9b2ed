/* What lies open to whom at the table, with nothing remembered. Whatever asks which cards a player
 * sees asks here. */
#ifndef CORE_ENGINE_POSITION_SIGHT_H
#define CORE_ENGINE_POSITION_SIGHT_H

#include "core/engine/position/position.h"

/* A viewer is a seat, or this. */
enum { VIEW_EVERYTHING = -1 };

/* Whether the zone's uncovered cards show the seat their faces, and not their backs. */
static inline bool zone_shows_faces(const Zone *zone, int seat) {
    Sight see = zone->spec->see;
    return see == SEE_ALL || see == (zone->owner == seat ? SEE_OWNER : SEE_OTHERS);
}

static inline bool zone_hides_faces_from_all(const Zone *zone) {
    return zone->spec->see == SEE_NONE;
}

/* Whether one player holds the zone and alone sees it, and so may keep it in any order. */
static inline bool zone_is_hand(const Zone *zone) {
    return zone->owner != NOBODY && zone->spec->see == SEE_OWNER && !zone->spec->stack;
}

/* How many of the zone's cards, from the bottom, show neither face nor back. */
static inline size_t zone_covered(const Game *game, size_t zone) {
    size_t count = game_lengths(game)[zone];
    return count && game->program->zones.items[zone].spec->stack ? count - 1 : 0;
}

/* Whether two cards have the same value of a field, or with NOT_FOUND are copies of one card from
 * one home. */
static inline bool cards_alike(const Program *program, size_t identity, size_t other,
                               size_t field) {
    const Card *a = program->cards[identity], *b = program->cards[other];
    if (field == NOT_FOUND)
        return a == b && program->homes[identity] == program->homes[other];
    return a == b || datum_equal(a->values[field], b->values[field]);
}

/* The first identity whose back looks the same. */
static inline CardId back_of(const Program *program, size_t identity) {
    return program->backs ? program->backs[identity] : 0;
}

static inline bool backs_alike(const Program *program, size_t identity, size_t other) {
    return back_of(program, identity) == back_of(program, other);
}

/* By identity: the first that is a copy of the same card. */
const CardId *first_copies(Arena *arena, const Program *program);

#endif
