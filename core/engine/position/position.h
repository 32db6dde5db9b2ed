/* A game in progress: one flat block of memory that holds the cards, the variables and the place
 * where the rules stopped to ask. Copying a game is a memcpy, and playing it allocates nothing.
 *
 * Zones, variables and moves hold slots. Which identity a slot has is the only secret. */
#ifndef CORE_ENGINE_POSITION_POSITION_H
#define CORE_ENGINE_POSITION_POSITION_H

#include "core/base/random.h"
#include "core/bytecode/program.h"

/* A card as the rules hold it. A shuffle leaves slots where they lie, and deals the identities. */
typedef uint16_t Slot;

typedef enum Status {
    GAME_READY,  /* can run on */
    GAME_ASKING, /* waits for a move by `actor` */
    GAME_OVER,
    GAME_UNFINISHED, /* passed the limit on moves or on steps; the runner's fault says where */
    GAME_FAILED,     /* the rules made an error; the runner's fault says which */
} Status;

typedef struct Game {
    const Program *program;
    Status status;
    int actor;
    bool simultaneous; /* others answer the present question too, before any move takes effect */
    bool tracking;     /* what players know is kept up to date; a copy may turn this off */
    bool can_track;    /* the block has room for that */
    uint32_t moves;    /* played so far */
    uint32_t question; /* at which the rules have stopped */
    Random chance;
    /* Where each part of the block starts, in bytes. */
    uint32_t lengths_at, identities_at, places_at, cards_at, knowledge_at, heap_at;
    uint32_t heap_used, heap_due, heap_size; /* in words */
    int64_t registers[];
} Game;

static inline void *game_part(const Game *game, uint32_t at) {
    return (char *)game + at;
}

/* By zone: how many cards it holds. */
static inline uint16_t *game_lengths(const Game *game) {
    return game_part(game, game->lengths_at);
}

/* A zone's slots, bottom first. */
static inline Slot *game_cards(const Game *game, size_t zone) {
    return (Slot *)game_part(game, game->cards_at) + zone * game->program->card_count;
}

/* By slot: its identity. */
static inline CardId *game_identities(const Game *game) {
    return game_part(game, game->identities_at);
}

/* By slot: its zone. */
static inline uint16_t *game_places(const Game *game) {
    return game_part(game, game->places_at);
}

#endif
