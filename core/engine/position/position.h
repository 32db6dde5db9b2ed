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
    Seating seating;
    Random chance;
    /* Where each part of the block starts, in bytes. */
    uint32_t lengths_at, identities_at, places_at, cards_at, knowledge_at, heap_at;
    uint32_t serials_at, copies_at;          /* where the cards are fixed: `identities_at`, and 0 */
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
    return (Slot *)game_part(game, game->cards_at) + zone * game->program->slot_count;
}

/* By slot: its identity. */
static inline CardId *game_identities(const Game *game) {
    return game_part(game, game->identities_at);
}

/* By slot: its serial. Whoever changes these then calls `game_follow_serials`. */
static inline Serial *game_serials(const Game *game) {
    return game_part(game, game->serials_at);
}

/* By serial: its identity, which everyone knows. NULL where the cards are fixed. */
static inline CardId *game_copies(const Game *game) {
    return game->copies_at ? game_part(game, game->copies_at) : NULL;
}

static inline CardId game_identity_of(const Game *game, size_t serial) {
    return game->copies_at ? game_copies(game)[serial] : (CardId)serial;
}

/* Gives each slot the identity of its serial. */
static inline void game_follow_serials(Game *game) {
    for (size_t slot = 0; game->copies_at && slot < game->program->slot_count; slot++)
        game_identities(game)[slot] = game_copies(game)[game_serials(game)[slot]];
}

/* Two slots exchange their cards. */
static inline void game_exchange(Game *game, size_t slot, size_t other) {
    Serial *serials = game_serials(game), serial = serials[slot];
    serials[slot] = serials[other];
    serials[other] = serial;
    if (game->copies_at) {
        game_identities(game)[slot] = game_copies(game)[serials[slot]];
        game_identities(game)[other] = game_copies(game)[serial];
    }
}

/* By slot: its zone. */
static inline uint16_t *game_places(const Game *game) {
    return game_part(game, game->places_at);
}

#endif
