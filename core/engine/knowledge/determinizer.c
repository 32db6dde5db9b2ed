#include "core/engine/knowledge/determinizer.h"

#include "core/engine/knowledge/knowledge.h"
#include "core/engine/knowledge/matching.h"

#include <string.h>

enum { FIRST_WALKS_A_GROUP = 8, WALKS_A_GROUP = 2, WALK_STEPS_A_TOKEN = 8 };

/* Tokens that may have the same faces. They hold the slots from `first` on. */
typedef struct Group {
    uint64_t allowed[FACESET_MAX_WORDS];
    uint16_t *choices; /* the same faces as a list */
    size_t choice_count, first, size;
} Group;

struct Dealer {
    size_t cards, words;
    uint16_t *known; /* by token: its face, or UNMATCHED */
    Group *groups;
    Group **order; /* those with the fewest choices first */
    size_t group_count;
    /* Any two groups' sets are disjoint, or one holds the other. Serving the groups in order then
     * makes every deal exactly as likely. */
    bool nested;
    bool dealt;    /* the matching holds a whole deal */
    Token *tokens; /* by slot */
    const Group **slot_group;
    uint64_t *slot_allowed;
    uint16_t *choices;
    Matching matching; /* of slots */
};

Dealer *dealer_new(Arena *arena, const Program *program) {
    size_t cards = program->card_count, words = faceset_words(program);
    Dealer *dealer = ARENA_NEW(arena, Dealer);
    dealer->cards = cards;
    dealer->words = dealer->matching.words = words;
    dealer->known = ARENA_ARRAY(arena, uint16_t, cards);
    dealer->groups = ARENA_ARRAY(arena, Group, cards);
    dealer->order = ARENA_ARRAY(arena, Group *, cards);
    dealer->tokens = ARENA_ARRAY(arena, Token, cards);
    dealer->slot_group = ARENA_ARRAY(arena, const Group *, cards);
    dealer->matching.allowed = dealer->slot_allowed = ARENA_ARRAY(arena, uint64_t, cards * words);
    dealer->choices = ARENA_ARRAY(arena, uint16_t, cards * cards);
    return dealer;
}

bool dealer_deals_to(const Dealer *dealer, Token token) {
    return dealer->known[token] == UNMATCHED;
}

/* Notes the tokens that can have one face only, and lists the others. */
static size_t find_unknown(Dealer *dealer, const Game *game, int seat, uint64_t *known_faces,
                           Token *unknown) {
    size_t count = 0;
    for (size_t zone = 0; zone < game->program->zones.count; zone++) {
        for (size_t i = 0; i < game_lengths(game)[zone]; i++) {
            Token token = game_cards(game, zone)[i];
            const uint64_t *faces = knowledge_faces(game, seat, token);
            size_t face = faceset_next(faces, dealer->words, 0);
            if (faceset_next(faces, dealer->words, face + 1) == NOT_FOUND) {
                dealer->known[token] = (uint16_t)face;
                faceset_add(known_faces, face);
            } else {
                dealer->known[token] = UNMATCHED;
                unknown[count++] = token;
            }
        }
    }
    return count;
}

/* The group with this set of faces; a new one takes its place in the order. */
static Group *group_for(Dealer *dealer, const uint64_t *allowed) {
    size_t bytes = dealer->words * sizeof *allowed;
    for (size_t i = dealer->group_count; i-- > 0;)
        if (memcmp(dealer->groups[i].allowed, allowed, bytes) == 0)
            return &dealer->groups[i];
    size_t place = dealer->group_count++;
    Group *group = &dealer->groups[place];
    memcpy(group->allowed, allowed, bytes);
    group->choices = dealer->choices + place * dealer->cards;
    group->choice_count = faceset_list(allowed, dealer->words, group->choices);
    group->size = 0;
    for (; place > 0 && dealer->order[place - 1]->choice_count > group->choice_count; place--)
        dealer->order[place] = dealer->order[place - 1];
    dealer->order[place] = group;
    return group;
}

static bool groups_nest(const Dealer *dealer) {
    for (size_t i = 0; i < dealer->group_count; i++) {
        for (size_t j = i + 1; j < dealer->group_count; j++) {
            const uint64_t *small = dealer->order[i]->allowed, *large = dealer->order[j]->allowed;
            if (faceset_meets(small, large, dealer->words) &&
                !faceset_within(small, large, dealer->words))
                return false;
        }
    }
    return true;
}

void dealer_prepare(Dealer *dealer, const Game *game, int seat) {
    uint64_t known_faces[FACESET_MAX_WORDS] = {0}, allowed[FACESET_MAX_WORDS];
    Token unknown[MAX_GAME_CARDS];
    Group *group_of[MAX_GAME_CARDS];
    size_t words = dealer->words, count = find_unknown(dealer, game, seat, known_faces, unknown);
    dealer->group_count = 0;
    for (size_t i = 0; i < count; i++) {
        memcpy(allowed, knowledge_faces(game, seat, unknown[i]), words * sizeof *allowed);
        faceset_subtract(allowed, known_faces, words);
        group_of[i] = group_for(dealer, allowed);
        group_of[i]->size++;
    }
    for (size_t i = 0, end = 0; i < dealer->group_count; i++)
        dealer->order[i]->first = end += dealer->order[i]->size;
    for (size_t i = 0; i < count; i++) {
        size_t slot = --group_of[i]->first;
        dealer->tokens[slot] = unknown[i];
        dealer->slot_group[slot] = group_of[i];
        memcpy(dealer->slot_allowed + slot * words, group_of[i]->allowed, words * sizeof *allowed);
    }
    dealer->matching.count = count;
    dealer->nested = groups_nest(dealer);
    dealer->dealt = false;
}

/* Each group draws from what the earlier ones left. Unless they nest, some slots may get nothing.
 */
static void serve_groups(Dealer *dealer, Random *random) {
    uint64_t taken[FACESET_MAX_WORDS] = {0};
    uint16_t pool[MAX_GAME_CARDS];
    for (size_t i = 0; i < dealer->group_count; i++) {
        const Group *group = dealer->order[i];
        size_t left = 0;
        for (size_t j = 0; j < group->choice_count; j++) {
            pool[left] = group->choices[j];
            left += !faceset_has(taken, group->choices[j]);
        }
        for (size_t slot = group->first; slot < group->first + group->size; slot++) {
            dealer->matching.faces[slot] = UNMATCHED;
            if (left) {
                size_t drawn = random_below(random, left);
                dealer->matching.faces[slot] = pool[drawn];
                faceset_add(taken, pool[drawn]);
                pool[drawn] = pool[--left];
            }
        }
    }
}

/* A slot gives up its face and takes any that it may have; the slot that held that one does the
 * same, and so on until the first face is taken again. The walk back is just as likely, so walks
 * lead toward every deal being equally likely. One that takes too long is undone. */
static void walk(Dealer *dealer, Random *random, size_t slot) {
    uint16_t holders[MAX_GAME_CARDS], faces[MAX_GAME_CARDS];
    size_t count = dealer->matching.count, given_up = dealer->matching.faces[slot];
    for (size_t i = 0; i < count; i++) {
        faces[i] = dealer->matching.faces[i];
        holders[faces[i]] = (uint16_t)i;
    }
    for (size_t step = 0; step < WALK_STEPS_A_TOKEN * count; step++) {
        const Group *group = dealer->slot_group[slot];
        uint16_t face = faces[slot] = group->choices[random_below(random, group->choice_count)];
        if (face == given_up) {
            memcpy(dealer->matching.faces, faces, count * sizeof *faces);
            return;
        }
        size_t robbed = holders[face];
        holders[face] = (uint16_t)slot;
        slot = robbed;
    }
}

static void stir(Dealer *dealer, Random *random, size_t walks_a_group) {
    for (size_t i = 0; i < walks_a_group * dealer->group_count; i++) {
        const Group *group = dealer->order[i % dealer->group_count];
        walk(dealer, random, group->first + random_below(random, group->size));
    }
    for (size_t i = 0; i < dealer->group_count; i++)
        random_shuffle(random, dealer->matching.faces + dealer->order[i]->first,
                       dealer->order[i]->size);
}

void dealer_deal(Dealer *dealer, Random *random, uint16_t *faces) {
    if (dealer->nested) {
        serve_groups(dealer, random);
    } else if (dealer->dealt) {
        stir(dealer, random, WALKS_A_GROUP);
    } else {
        serve_groups(dealer, random);
        matching_complete(&dealer->matching);
        stir(dealer, random, FIRST_WALKS_A_GROUP);
        dealer->dealt = true;
    }
    memcpy(faces, dealer->known, dealer->cards * sizeof *faces);
    for (size_t slot = 0; slot < dealer->matching.count; slot++)
        faces[dealer->tokens[slot]] = dealer->matching.faces[slot];
}
