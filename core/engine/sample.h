/* Samples: copies of a game in which the identities that one seat does not know are dealt afresh,
 * in agreement with every back and all that the seat remembers. A sample depends only on what that
 * seat knows and on the stream that it is drawn with, so whoever sees only samples cannot cheat. */
#ifndef CORE_ENGINE_SAMPLE_H
#define CORE_ENGINE_SAMPLE_H

#include "core/engine/moves.h"
#include "core/engine/observation.h"

/* One thread's working memory for one program. */
typedef struct Sampler Sampler;

Sampler *sampler_new(Arena *arena, const Program *program);

/* Takes in what `seat` knows of a tracking game, which must then stay as it is while samples are
 * drawn. */
void sampler_observe(Sampler *sampler, const Game *game, int seat);

/* Overwrites `sample`, which comes from `game_new` with room for knowledge. It is not tracking, its
 * chance is seeded from `random`, and answers that others gave at the same time are forgotten. */
void sampler_draw(Sampler *sampler, Random *random, Game *sample);

/* The same, but quick even where kinds of partial knowledge overlap: some deals are then likelier
 * than others. */
void sampler_draw_roughly(Sampler *sampler, Random *random, Game *sample);
/* Only the serials of such a sample, by slot. */
void sampler_deal_roughly(Sampler *sampler, Random *random, Serial *serials);

enum { UNKNOWN_CARD = UINT16_MAX };

/* What the observed seat remembers of each slot. Copies of a card stand for one another. */
typedef struct Recollection {
    const Serial *known;      /* its serial, or UNKNOWN_CARD */
    const uint64_t *possible; /* the serials that it may have, one bit each, in `words` words */
    size_t words;
} Recollection;

Recollection sampler_recollection(const Sampler *sampler);

/* All that it knows of the position. */
const Observation *sampler_observation(const Sampler *sampler, Observer *observer);

/* Whether the observed seat may be unsure which card the slot is. */
bool sampler_unsure_of(const Sampler *sampler, Slot slot);

/* For a tracking game that is asking: whether a sample for the actor offers the same moves, with
 * the same texts. If not, `*action` is the index among the program's actions of one that differs,
 * or NOT_FOUND if the rules fail in the sample. The game and `runner`'s fault are left as they
 * were. */
bool sample_offers_same_moves(Sampler *sampler, Runner *runner, const Game *game, Random *random,
                              size_t *action);

#endif
