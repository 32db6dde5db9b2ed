/* What one seat thinks each part of the table holds, summed up by kind and by attribute. A card
 * that it is unsure of counts as a share of each card that it may be. */
#ifndef CORE_BOTS_FEATURES_BELIEFS_H
#define CORE_BOTS_FEATURES_BELIEFS_H

#include "core/bots/features/card_kinds.h"
#include "core/engine/sample.h"

enum { UNSURE = UINT8_MAX, NO_SLOT = UINT16_MAX };

typedef struct KindShare {
    uint16_t kind;
    float count;
} KindShare;

/* Some zones taken together. */
typedef struct Area {
    uint32_t key;          /* the same for every seat that stands to it alike */
    size_t length, unsure; /* cards, and those of them that the seat is unsure of */
    KindShare *shares;
    size_t share_count;
    float *tallies; /* by value, counting through the attributes: how many cards have it */
    uint32_t ranks[MAX_SEQUENCES][MAX_SUITS]; /* a bit for each that is, or may be, here */
    Slot top, bottom;                         /* NO_SLOT unless it is one zone, and not a hand */
} Area;

/* What the seat can tell of one card. */
typedef struct CardBelief {
    size_t kind;                    /* or NOT_FOUND */
    uint8_t values[MAX_ATTRIBUTES]; /* or UNSURE */
} CardBelief;

typedef struct Beliefs {
    const Program *program;
    const CardKinds *kinds;
    /* For each entry of `zones`: one area, or one for each seat, counting from the viewer's. */
    Area *areas;
    size_t area_count;
    uint16_t *first_areas; /* by entry of `zones`; `nowhere` has a last one, always empty */
    /* The same with all rivals' areas as one, and all teammates'. Empty ones are left out. */
    const Area **sides;
    size_t side_count;
    Area holdings[MAX_PLAYERS]; /* all of a player's zones, counting from the viewer */

    const Game *game;
    int seat;
    Recollection recollection;
    const uint16_t *kind_of; /* by serial */
    uint16_t *own_kinds;     /* the room for those, unless the cards are fixed */
    uint64_t work;           /* cards and kinds counted for the last position */
    Area *merged, single;
    float *counts; /* by kind; all zero between uses */
} Beliefs;

Beliefs *beliefs_new(Arena *arena, const Program *program, const CardKinds *kinds);

/* `game` is a sample for the seat, of which no identity is read. */
void beliefs_form(Beliefs *beliefs, const Game *game, int seat, Recollection recollection);

CardBelief beliefs_of_card(const Beliefs *beliefs, Slot slot);

/* One zone alone. Good until the next call. */
const Area *beliefs_of_zone(Beliefs *beliefs, size_t zone);

/* A seat, counting from the viewer's. */
static inline size_t beliefs_offset(const Beliefs *beliefs, int64_t seat) {
    return (size_t)(seat >= beliefs->seat ? seat - beliefs->seat
                                          : seat - beliefs->seat + beliefs->program->players);
}

/* The index of the area that a zone is part of. */
static inline size_t beliefs_area_of(const Beliefs *beliefs, size_t zone) {
    const Zone *own = &beliefs->program->zones.items[zone];
    return beliefs->first_areas[own->entry] +
           (own->owner == NOBODY ? 0 : beliefs_offset(beliefs, own->owner));
}

#endif
