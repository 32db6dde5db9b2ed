/* Packs a deck, and the plain values that it is made of. Private to core/pack. */
#ifndef CORE_PACK_PACK_DECK_H
#define CORE_PACK_PACK_DECK_H

#include "core/cards/deck.h"
#include "core/pack/pack_places.h"

void pack_datum(Packer *packer, Datum *datum);
void pack_deck(Packer *packer, Deck *deck);

#endif
