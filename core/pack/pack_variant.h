/* Packs a variant with its deck, less what only its designer needs. Private to core/pack. */
#ifndef CORE_PACK_PACK_VARIANT_H
#define CORE_PACK_PACK_VARIANT_H

#include "core/cards/variant.h"
#include "core/pack/pack_deck.h"

void pack_setting(Packer *packer, Setting *setting);
void pack_seating(Packer *packer, Seating *seating);
void pack_variant(Packer *packer, Variant *variant);

#endif
