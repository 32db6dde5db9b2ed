/* A game as bytes, for a browser, which cannot read the designer's files: the checked model in
 * every language and for every player count, the game to open with, and the trained bots. */
#ifndef CORE_PACK_PACK_H
#define CORE_PACK_PACK_H

#include "core/record/setup.h"
#include "core/table/edition.h"

/* Only the module that is shared with a pack ever reads it, so no older format is supported. */
enum { PACK_FORMAT = 1 };

typedef struct PackOrder {
    const GameSource *source;
    const GameSetup *setup; /* its settings fix the cards of every edition */
    const Bot *bots;        /* by seat, trained for that setup; or NULL */
} PackOrder;

typedef struct Packed {
    Bytes bytes;
    Texts pictures; /* the names of all that its cards show */
    /* A bit for each player count that the source could not give with these settings. */
    uint32_t lost_counts;
} Packed;

/* Gives NULL, or else why the source has no edition for the setup itself. */
const char *pack_write(Arena *arena, const PackOrder *order, Packed *packed);

/* Gives the games and the first setup, both in `arena`. NULL if the bytes are cut short or of
 * another format. They must be those that `pack_write` gave: the model is not checked again. */
const GameSource *pack_read(Arena *arena, Bytes bytes, GameSetup *setup);

#endif
