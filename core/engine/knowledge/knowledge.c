#include "core/engine/knowledge/knowledge.h"

#include "core/engine/knowledge/matching.h"

#include <string.h>

typedef struct Knowledge {
    uint64_t fresh_since; /* the game's count of moves when the fresh tokens were noted */
    /* For each seat: a set of faces for each token, then the set of fresh tokens. A token is fresh
     * if it was shown or moved since the last decision: nobody has had the chance to hide it among
     * the other cards of a hand. */
    uint64_t sets[];
} Knowledge;

/* One seat's part of it. */
typedef struct Memory {
    const Game *game;
    uint64_t *sets, *fresh;
    size_t words;
} Memory;

size_t knowledge_size(const Program *program) {
    size_t sets = (size_t)program->players * (program->card_count + 1);
    return sizeof(Knowledge) + sets * faceset_words(program) * sizeof(uint64_t);
}

static Memory memory_of(const Game *game, int seat) {
    Knowledge *knowledge = game_part(game, game->knowledge_at);
    size_t words = faceset_words(game->program), cards = game->program->card_count;
    uint64_t *sets = knowledge->sets + (size_t)seat * (cards + 1) * words;
    return (Memory){game, sets, sets + cards * words, words};
}

static uint64_t *faces_of(Memory memory, size_t token) {
    return memory.sets + token * memory.words;
}

const uint64_t *knowledge_faces(const Game *game, int seat, Token token) {
    return faces_of(memory_of(game, seat), token);
}

bool zone_shows_faces(const Zone *zone, int seat) {
    Sight see = zone->spec->see;
    return see == SEE_ALL || see == (zone->owner == seat ? SEE_OWNER : SEE_OTHERS);
}

static bool faces_alike(const Program *program, size_t face, size_t other, size_t field) {
    const Card *a = program->cards[face], *b = program->cards[other];
    return a == b || (field != NOT_FOUND && datum_equal(a->values[field], b->values[field]));
}

bool backs_alike(const Program *program, size_t face, size_t other) {
    const Deck *deck = program->variant->deck;
    for (size_t field = 0; field < deck->fields.count; field++)
        if (deck->fields.items[field].on_back && !faces_alike(program, face, other, field))
            return false;
    return true;
}

static bool all_alike(const Program *program, const uint64_t *faces, size_t field) {
    size_t words = faceset_words(program), first = faceset_next(faces, words, 0);
    for (size_t face = first; face != NOT_FOUND; face = faceset_next(faces, words, face + 1))
        if (!faces_alike(program, first, face, field))
            return false;
    return true;
}

/* Ties the token to one of the copies in its set, and rules that copy out elsewhere. It takes the
 * copy that can be in the fewest places: whoever sees a player lay down a card like one known to be
 * in that hand no longer knows that the hand has one. */
static void settle(Memory memory, size_t token) {
    size_t cards = memory.game->program->card_count, words = memory.words;
    uint64_t *copies = faces_of(memory, token), narrowest[FACESET_MAX_WORDS];
    memcpy(narrowest, copies, words * sizeof *copies);
    for (size_t other = 0; other < cards; other++)
        if (!faceset_within(narrowest, faces_of(memory, other), words))
            faceset_subtract(narrowest, faces_of(memory, other), words);
    size_t face = faceset_next(narrowest, words, 0);
    for (size_t other = 0; other < cards; other++) {
        if (other != token && faceset_has(faces_of(memory, other), face)) {
            faceset_unite(faces_of(memory, other), copies, words);
            faceset_remove(faces_of(memory, other), face);
        }
    }
    memset(copies, 0, words * sizeof *copies);
    faceset_add(copies, face);
}

/* Rules out the faces that differ from the token's in a field, or with NOT_FOUND in anything. */
static void see(Memory memory, size_t token, size_t field) {
    const Program *program = memory.game->program;
    size_t truth = game_faces(memory.game)[token];
    uint64_t *faces = faces_of(memory, token);
    for (size_t face = faceset_next(faces, memory.words, 0); face != NOT_FOUND;
         face = faceset_next(faces, memory.words, face + 1))
        if (!faces_alike(program, truth, face, field))
            faceset_remove(faces, face);
    if (all_alike(program, faces, NOT_FOUND))
        settle(memory, token);
}

static void see_back(Memory memory, size_t token) {
    const Deck *deck = memory.game->program->variant->deck;
    for (size_t field = 0; field < deck->fields.count; field++)
        if (deck->fields.items[field].on_back)
            see(memory, token, field);
}

static bool shows(const Game *game, size_t zone, Token token) {
    return !game->program->zones.items[zone].spec->stack ||
           game_cards(game, zone)[game_lengths(game)[zone] - 1] == token;
}

/* The seat sees what the token shows where it lies. */
static void look(const Game *game, int seat, Token token) {
    size_t zone = game_places(game)[token];
    if (!shows(game, zone, token))
        return;
    if (zone_shows_faces(&game->program->zones.items[zone], seat))
        see(memory_of(game, seat), token, NOT_FOUND);
    else
        see_back(memory_of(game, seat), token);
}

/* Any of these tokens may now have the face of any other. */
static void mix(Memory memory, const Token *tokens, size_t count) {
    uint64_t any[FACESET_MAX_WORDS] = {0};
    for (size_t i = 0; i < count; i++)
        faceset_unite(any, faces_of(memory, tokens[i]), memory.words);
    for (size_t i = 0; i < count; i++)
        memcpy(faces_of(memory, tokens[i]), any, memory.words * sizeof *any);
}

/* The tokens in a hand that could be mistaken for `token`, which has just left it. */
static size_t lookalikes(Memory memory, size_t hand, Token token, Token *found) {
    const Game *game = memory.game;
    const uint16_t *faces = game_faces(game);
    size_t count = 0;
    for (size_t i = 0; i < game_lengths(game)[hand]; i++) {
        Token other = game_cards(game, hand)[i];
        if (other != token && !faceset_has(memory.fresh, other) &&
            backs_alike(game->program, faces[token], faces[other]))
            found[count++] = other;
    }
    return count;
}

/* A card was played face up from among `others`. If one of those is known to be a copy of it, that
 * may be the one that went. */
static void mistake_for_copy(Memory memory, Token token, const Token *others, size_t count) {
    const Program *program = memory.game->program;
    const uint16_t *faces = game_faces(memory.game);
    uint64_t *played = faces_of(memory, token);
    for (size_t i = 0; i < count; i++) {
        uint64_t *kept = faces_of(memory, others[i]), spare[FACESET_MAX_WORDS];
        if (faces_alike(program, faces[token], faces[others[i]], NOT_FOUND) &&
            all_alike(program, kept, NOT_FOUND)) {
            memcpy(spare, kept, memory.words * sizeof *spare);
            memcpy(kept, played, memory.words * sizeof *spare);
            memcpy(played, spare, memory.words * sizeof *spare);
            return;
        }
    }
}

/* A player may hold a hand in any order, so others cannot tell by its place which card left. On
 * the table, in a stack, or in a hand that faces away from its owner, places are plain to all. */
static void watch_leave(const Game *game, int seat, Token token, size_t from) {
    const Zone *zones = game->program->zones.items, *hand = &zones[from];
    Memory memory = memory_of(game, seat);
    if (hand->spec->see != SEE_OWNER || hand->spec->stack || hand->owner == NOBODY ||
        hand->owner == seat || faceset_has(memory.fresh, token))
        return;
    Token tokens[MAX_GAME_CARDS];
    size_t count = lookalikes(memory, from, token, tokens), to = game_places(game)[token];
    if (zone_shows_faces(&zones[to], seat) && shows(game, to, token)) {
        mistake_for_copy(memory, token, tokens, count);
    } else {
        tokens[count++] = token;
        mix(memory, tokens, count);
    }
}

static void expire_fresh(Game *game) {
    Knowledge *knowledge = game_part(game, game->knowledge_at);
    if (knowledge->fresh_since == game->moves)
        return;
    knowledge->fresh_since = game->moves;
    for (int seat = 0; seat < game->program->players; seat++) {
        Memory memory = memory_of(game, seat);
        memset(memory.fresh, 0, memory.words * sizeof *memory.fresh);
    }
}

void knowledge_gathered(Game *game, size_t zone) {
    (void)zone; /* deck order is known to all, whatever the zone shows */
    memset(game_part(game, game->knowledge_at), 0, knowledge_size(game->program));
    for (int seat = 0; seat < game->program->players; seat++) {
        Memory memory = memory_of(game, seat);
        for (size_t token = 0; token < game->program->card_count; token++)
            faceset_add(faces_of(memory, token), token);
    }
}

void knowledge_moved(Game *game, Token token, size_t from, size_t from_index) {
    size_t left = game_lengths(game)[from];
    bool uncovers = game->program->zones.items[from].spec->stack && left && from_index + 1 >= left;
    expire_fresh(game);
    for (int seat = 0; seat < game->program->players; seat++) {
        watch_leave(game, seat, token, from);
        faceset_add(memory_of(game, seat).fresh, token);
        look(game, seat, token);
        if (uncovers)
            look(game, seat, game_cards(game, from)[left - 1]);
    }
}

void knowledge_shuffled(Game *game, size_t zone) {
    const Token *tokens = game_cards(game, zone);
    size_t count = game_lengths(game)[zone];
    for (int seat = 0; seat < game->program->players; seat++) {
        mix(memory_of(game, seat), tokens, count);
        for (size_t i = 0; i < count; i++)
            look(game, seat, tokens[i]);
    }
}

void knowledge_revealed(Game *game, Token token, uint32_t seats, size_t field) {
    expire_fresh(game);
    for (int seat = 0; seat < game->program->players; seat++) {
        if (seats >> seat & 1) {
            see(memory_of(game, seat), token, field);
            faceset_add(memory_of(game, seat).fresh, token);
        }
    }
}

bool knowledge_knows(const Game *game, int seat, Token token, size_t field) {
    Memory memory = memory_of(game, seat);
    if (all_alike(game->program, faces_of(memory, token), field))
        return true;
    Matching matching = {memory.sets, game->program->card_count, memory.words, {0}};
    for (size_t other = 0; other < matching.count; other++)
        matching.faces[other] = UNMATCHED;
    matching_complete(&matching);
    uint64_t possible[FACESET_MAX_WORDS];
    matching_possible(&matching, token, possible);
    return all_alike(game->program, possible, field);
}
