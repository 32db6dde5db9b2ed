/* The typical card of a deck, against which each card is set: the median, so that one monster does
 * not make all the others look weak. A card of a faction is set against that faction's. */
#ifndef CORE_ADVICE_JUDGING_TYPICAL_H
#define CORE_ADVICE_JUDGING_TYPICAL_H

#include "core/advice/experiments/census.h"
#include "core/advice/experiments/experiment.h"

/* For a card that is judged by restricted play. What a ban costs is at least that of a typical card
 * that was used as often: else a card would be strong for having many copies. */
typedef struct TypicalChoice {
    Reading any_ban;  /* what it costs to go without, among all cards */
    Reading used_ban; /* and among those that good players use */
    Reading once;     /* what it gains to have one, among those */
} TypicalChoice;

/* For the card of one of the series' experiments. `decks` gives each card's. */
TypicalChoice typical_choice(Arena *arena, const Series *series, const Payoff *payoff,
                             const uint64_t *decks, size_t experiment);

/* The effect of a typical card of this card's deck, when the shuffle hands it out. */
Reading typical_luck(Arena *arena, const Census *census, const Payoff *payoff, LuckKind kind,
                     size_t card, bool timing);

#endif
