/* Restricted play: some seats may not use a card or an action, or must. `balance` experiments by it
 * and `replay` shows such a game again, so both choose their moves here.
 *
 * A bot first chooses freely, and chooses again only if that move breaks the restriction. So a
 * restricted game is the unrestricted one, move for move, until the restriction first matters. */
#ifndef CORE_SESSION_RESTRICTION_H
#define CORE_SESSION_RESTRICTION_H

#include "core/bots/match.h"
#include "core/session/loop_finder.h"

enum { MAX_QUOTAS = 4, MAX_MOVE_CARDS = 64, LOOP_REPEATS = 25 };

#define QUOTA_ALWAYS UINT32_MAX

/* Where a card lies when a player picks it. */
typedef enum PickSource { PICK_OWN, PICK_SHARED, PICK_OTHERS, PICK_SOURCE_COUNT } PickSource;

PickSource pick_source(const Game *game, int seat, Slot slot);
/* `own`, `shared` or `others`. */
const char *pick_source_name(PickSource source);

/* It is used at every chance until it has been used so many times, and then no more. So 0 is a ban.
 * A quota lapses at a question where it would leave no move. */
typedef struct Quota {
    bool is_card;
    size_t index; /* the identity of any copy of the card, or the action among the program's */
    uint32_t times;
} Quota;

typedef struct Restriction {
    uint32_t seats; /* a bit for each; they share the quotas. With none, all play freely */
    Quota quotas[MAX_QUOTAS];
    size_t quota_count;
    /* By action, a bit for each source: the picks that count as using a card. NULL for all picks
     * but those of other players' cards. */
    const uint8_t *sources;
    /* Where a bot would use what is banned, it takes this card if it can: one of its identities. */
    bool substitutes;
    size_t substitute;
    bool exclusive; /* the other seats may use none of these things */
    bool loops;     /* the seats look for a loop, and go round the first LOOP_REPEATS times */
} Restriction;

/* What a restriction has come to in one game. */
typedef struct RestrictionRecord {
    bool mattered; /* some move was not the bot's own choice */
    bool lapsed;   /* a restricted seat used a thing past its quota, for want of another move */
    const MoveLoop *loop; /* the one that was found, or NULL */
} RestrictionRecord;

/* One thread's working memory for one program. */
typedef struct Restrictor Restrictor;

Restrictor *restrictor_new(Arena *arena, const Program *program);

/* For the game of this seed and number, which is about to be played. */
void restrictor_start(Restrictor *restrictor, const Restriction *restriction, uint64_t seed,
                      uint64_t number);

/* As `driver_choose`, for the match's actor. The move is taken to be played. */
bool restrictor_choose(Restrictor *restrictor, Match *match, const Bot *bot, Move *move);

const RestrictionRecord *restrictor_record(const Restrictor *restrictor);

/* The work of looking for loops, in all games. */
uint64_t restrictor_work(const Restrictor *restrictor);

#endif
