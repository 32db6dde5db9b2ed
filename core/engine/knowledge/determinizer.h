/* Deals serials to the slots that one seat is unsure of, so that every deal which agrees with
 * its knowledge is about as likely as any other. It never reads a true serial, and takes slots in
 * the order in which they lie, so their numbers tell it nothing. */
#ifndef CORE_ENGINE_KNOWLEDGE_DETERMINIZER_H
#define CORE_ENGINE_KNOWLEDGE_DETERMINIZER_H

#include "core/engine/position/position.h"

typedef struct Determinizer Determinizer;

Determinizer *determinizer_new(Arena *arena, const Program *program);

/* Takes in what the seat knows of a tracking game. */
void determinizer_prepare(Determinizer *determinizer, const Game *game, int seat);

/* Whether the slot is among those that are dealt to. */
bool determinizer_deals_to(const Determinizer *determinizer, Slot slot);

/* By slot: its serial, or UNMATCHED if it is dealt to. */
const Serial *determinizer_known(const Determinizer *determinizer);

/* Writes a serial for every slot. Where kinds of partial knowledge overlap, dealing `evenly` is
 * far slower. */
void determinizer_deal(Determinizer *determinizer, Random *random, bool evenly, Serial *serials);

#endif
