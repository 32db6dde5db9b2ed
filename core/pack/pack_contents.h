/* What a pack holds, and how that is laid out. Private to core/pack. */
#ifndef CORE_PACK_PACK_CONTENTS_H
#define CORE_PACK_PACK_CONTENTS_H

#include "core/bots/expert/expert.h"
#include "core/pack/pack.h"
#include "core/pack/packer.h"

typedef struct EditionEntry {
    const char *language; /* as it is asked for, so also NULL */
    int players;
    size_t edition;
} EditionEntry;

/* Trained for the pack's own setup. */
typedef struct PackedExpert {
    uint32_t effort, training;
    Seating seating;   /* with no seats if it has learnt them all */
    int64_t max_steps; /* of its survey */
    uint64_t digest;   /* of the same */
    Model model;
} PackedExpert;

typedef struct PackContents {
    const char *name, *fingerprint, *expert;
    Texts languages;
    GameSetup setup;
    VECTOR(EditionEntry) entries;
    VECTOR(Bytes) editions; /* each packed by itself, and read only when it is played */
    VECTOR(PackedExpert) experts;
} PackContents;

void pack_edition(Packer *packer, Edition *edition);
void pack_contents(Packer *packer, PackContents *contents);

#endif
