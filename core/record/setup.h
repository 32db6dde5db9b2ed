/* All that is settled before a game with people in it begins: who sits where, the options, the
 * language and the deal. The page sends one to start a game, and a record opens with one. */
#ifndef CORE_RECORD_SETUP_H
#define CORE_RECORD_SETUP_H

#include "core/engine/game.h"
#include "core/json/json_reader.h"
#include "core/json/json_writer.h"

enum { MAX_NAME_BYTES = 60 };

typedef struct SeatSetup {
    const char *bot;  /* NULL for a person */
    const char *name; /* a person's own, or NULL */
} SeatSetup;

typedef struct GameSetup {
    int players;
    SeatSetup seats[MAX_PLAYERS];
    const char *factions; /* one a seat with commas between; NULL for the seating of `number` */
    Settings settings;
    const char *language; /* NULL for that of the game's own files */
    bool seeded;          /* if not, the host draws the seed */
    uint64_t seed, number;
    Limits limits;
} GameSetup;

/* A bit for each person's seat. */
uint32_t setup_people(const GameSetup *setup);
/* Whether a person may go by it: it is one line of at most MAX_NAME_BYTES. */
bool setup_name_fits(const char *name);
GameSetup setup_copy(Arena *arena, const GameSetup *setup);

/* Writes the members `seats`, `factions`, `options` and `language`, and nothing of the deal. */
void setup_write(JsonWriter *out, const GameSetup *setup);
/* Reads those and `seed`, and leaves the rest alone. Gives NULL, or what is wrong. */
const char *setup_read(Arena *arena, const JsonNode *node, GameSetup *setup);

/* Holds the player count and the options to what the variant allows. Gives NULL, or what is wrong.
 */
const char *setup_check(Arena *arena, const Variant *variant, const GameSetup *setup);

#endif
