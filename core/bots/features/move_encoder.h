/* What the files that put a move into features share. */
#ifndef CORE_BOTS_FEATURES_MOVE_ENCODER_H
#define CORE_BOTS_FEATURES_MOVE_ENCODER_H

#include "core/bots/features/encoder.h"

/* Each action has so many roles for what it picks. The last is for a card that it only carries. */
enum { ROLES = 8, CARRIED = ROLES - 1 };

/* One move on its way into features. */
typedef struct MoveEncoder {
    Encoder *encoder;
    const Beliefs *beliefs;
    const CardKinds *kinds;
    const Game *game;
    FeatureList *out;
    uint64_t action;
    int64_t target; /* the player that it picks, or NOBODY */
} MoveEncoder;

static inline uint64_t at_most(uint64_t count, uint64_t most) {
    return count < most ? count : most;
}

/* encode_card.c */

/* With `relate`, also how it goes with the cards of each area. */
CardBelief encode_card(const MoveEncoder *move, uint64_t role, Slot slot, bool relate);
/* For each attribute: whether the cards agree, or how far apart their numbers lie. */
void encode_likeness(const MoveEncoder *move, FeatureTopic topic, uint64_t role, uint64_t key,
                     const CardBelief *card, const CardBelief *other);
/* `home` is the area in which the card lies, or NULL. */
void encode_relations(const MoveEncoder *move, uint64_t role, const CardBelief *card,
                      const Area *home);
/* Where zones come in rows, as a patience's columns do: how full this one is, and those that have
 * its place in the other rows. */
void encode_place_in_row(const MoveEncoder *move, uint64_t role, size_t zone);

/* encode_preview.c */

void encode_preview(const MoveEncoder *move, const Preview *preview);
/* A move such as "take the top discard" picks no card, and yet is about one. */
void encode_carried_card(const MoveEncoder *move, const Game *after);

#endif
