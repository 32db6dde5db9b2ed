/* Where a move would take cards, so that it can be made by touching that place. Moves are tried on
 * samples, so a forecast tells a seat nothing that it could not work out. */
#ifndef CORE_FEED_FORECAST_H
#define CORE_FEED_FORECAST_H

#include "core/engine/sample.h"

typedef struct Forecaster Forecaster;

Forecaster *forecaster_new(Arena *arena, const Program *program);
/* Draws the samples, for the actor of a tracking game that is asking. */
void forecaster_observe(Forecaster *forecaster, const Game *game);

typedef struct ZonePlace {
    size_t zone, at;
} ZonePlace;

/* Where a card that the actor knows will lie after the move. False if it stays, or that depends on
 * what they do not know. */
bool forecast_destination(Forecaster *forecaster, Move move, Slot slot, ZonePlace *place);

/* The zone that one would touch to make the move: the one whose top card it takes, or an empty
 * face-down stack that it fills. NOT_FOUND if there is none. */
size_t forecast_source(Forecaster *forecaster, Move move);

#endif
