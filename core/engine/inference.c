#include "core/engine/inference.h"

#include "core/engine/knowledge/knowledge.h"
#include "core/engine/variables.h"

#include <string.h>

enum { PICKS_BIT = 63, MAX_PICKS = 16, FEWEST_CHECKS = 6 };
/* A supposed deal may send the rules into a loop. */
enum { TRIAL_STEPS = 100000 };

struct Inferrer {
    const Program *program;
    const CardId *first_copy;
    Runner *runner;
    MoveList *moves;
    Game *before, *trial;

    /* Of the deduction under way. */
    Game *after;
    Move move;
    int seat;
    uint32_t trials;
    Random random;
    Slot group[MAX_GAME_CARDS];
    size_t size;
};

Inferrer *inferrer_new(Arena *arena, const Program *program) {
    Inferrer *inferrer = ARENA_NEW(arena, Inferrer);
    inferrer->program = program;
    inferrer->first_copy = first_copies(arena, program);
    inferrer->runner = runner_new(arena, program);
    inferrer->runner->limits = (Limits){UINT32_MAX, TRIAL_STEPS};
    inferrer->moves = move_list_new(arena);
    inferrer->before = game_new(arena, program, true);
    inferrer->trial = game_new(arena, program, true);
    return inferrer;
}

void inferrer_keep_position(Inferrer *inferrer, const Game *game) {
    game_copy_untracked(inferrer->before, game);
}

static bool look_alike(const Game *a, const Game *b) {
    const Program *program = a->program;
    return a->status == b->status && a->actor == b->actor && a->question == b->question &&
           variables_same_state(a, b) &&
           memcmp(game_places(a), game_places(b), program->slot_count * sizeof(uint16_t)) == 0;
}

/* Whether the move goes as it did, if the group's slots hold these cards, over and over. */
static bool fits(Inferrer *inferrer, const CardId *cards, size_t count) {
    Game *trial = inferrer->trial;
    const MoveList *moves = inferrer->moves;
    inferrer->trials++;
    game_copy(trial, inferrer->before);
    for (size_t card = 0; card < count; card++)
        for (size_t i = card; i < inferrer->size; i += count)
            game_identities(trial)[inferrer->group[i]] = cards[card];
    if (!game_list_moves(inferrer->runner, trial, inferrer->moves))
        return false;
    size_t index = 0;
    while (index < moves->count && !move_equal(moves->items[index], inferrer->move))
        index++;
    return index < moves->count &&
           game_play(inferrer->runner, trial, inferrer->move) == GAME_ASKING &&
           look_alike(trial, inferrer->after);
}

/* One copy of each card that any slot of the group may be. */
static size_t list_candidates(const Inferrer *inferrer, CardId *cards) {
    size_t words = bitset_words(inferrer->program);
    uint64_t any[BITSET_MAX_WORDS] = {0}, firsts[BITSET_MAX_WORDS] = {0};
    for (size_t i = 0; i < inferrer->size; i++)
        bitset_unite(any, knowledge_serials(inferrer->after, inferrer->seat, inferrer->group[i]),
                     words);
    for (size_t i = 0, all = bitset_list(any, words, cards); i < all; i++)
        bitset_add(firsts, inferrer->first_copy[game_identity_of(inferrer->after, cards[i])]);
    return bitset_list(firsts, words, cards);
}

/* Moves the cards that fit to the front, and gives how many. As many as the group holds are tried
 * together, and singly only if they fail. */
static size_t sort_out(Inferrer *inferrer, CardId *cards, size_t count) {
    size_t fitting = 0;
    for (size_t first = 0; first < count; first += inferrer->size) {
        size_t batch = count - first < inferrer->size ? count - first : inferrer->size;
        bool all = fits(inferrer, cards + first, batch);
        for (size_t i = first; i < first + batch; i++) {
            CardId card = cards[i];
            if (all || (batch > 1 && fits(inferrer, &card, 1))) {
                cards[i] = cards[fitting];
                cards[fitting++] = card;
            }
        }
    }
    return fitting;
}

/* Gives each slot of the earlier position some identity that the seat now thinks possible. */
static void suppose_the_rest(Inferrer *inferrer) {
    size_t words = bitset_words(inferrer->program), cards = inferrer->program->slot_count;
    const uint64_t *sets = knowledge_serials(inferrer->after, inferrer->seat, 0);
    Serial *serials = game_serials(inferrer->before);
    memcpy(serials, knowledge_settled(inferrer->after, inferrer->seat), cards * sizeof *serials);
    for (size_t slot = 0; slot < cards; slot++) {
        if (serials[slot] != UNMATCHED)
            continue;
        size_t serial =
            bitset_next(sets + slot * words, words, random_index(&inferrer->random, cards));
        serials[slot] =
            (Serial)(serial != NOT_FOUND ? serial : bitset_next(sets + slot * words, words, 0));
    }
    game_follow_serials(inferrer->before);
}

/* Whether any mixture of the cards that fit does so too, and each of the others spoils it: at
 * either end, and whatever is supposed of the rest of the table. */
static bool holds_of_each(Inferrer *inferrer, const CardId *cards, size_t fitting, size_t count) {
    CardId mixture[MAX_GAME_CARDS];
    size_t size = inferrer->size,
           checks = count - fitting > FEWEST_CHECKS ? count - fitting : FEWEST_CHECKS;
    for (size_t check = 0; check < checks; check++) {
        suppose_the_rest(inferrer);
        for (size_t i = 0; i < size; i++)
            mixture[i] = cards[random_index(&inferrer->random, fitting)];
        if (check < FEWEST_CHECKS && !fits(inferrer, mixture, size))
            return false;
        mixture[check % 2 ? 0 : size - 1] = cards[fitting + check % (count - fitting)];
        if (fits(inferrer, mixture, size))
            return false;
    }
    return true;
}

static void deduce_for_group(Inferrer *inferrer, ClueSet clue, Deduction *deduction) {
    CardId cards[MAX_GAME_CARDS];
    size_t count = inferrer->size ? list_candidates(inferrer, cards) : 0;
    size_t fitting = count > 1 ? sort_out(inferrer, cards, count) : 0;
    if (!fitting || fitting == count)
        return;
    if (!holds_of_each(inferrer, cards, fitting, count)) {
        deduction->entangled |= clue;
        return;
    }
    uint64_t firsts[BITSET_MAX_WORDS] = {0}, allowed[BITSET_MAX_WORDS] = {0};
    for (size_t i = 0; i < fitting; i++)
        bitset_add(firsts, cards[i]);
    for (size_t serial = 0; serial < inferrer->program->slot_count; serial++)
        if (bitset_has(firsts, inferrer->first_copy[game_identity_of(inferrer->after, serial)]))
            bitset_add(allowed, serial);
    /* Knowledge must never be false. Hosts do not ask for clues that trial games have refuted. */
    for (size_t i = 0; i < inferrer->size; i++) {
        if (!bitset_has(allowed, game_serials(inferrer->after)[inferrer->group[i]])) {
            deduction->refuted |= clue;
            return;
        }
    }
    deduction->narrowed |= clue;
    for (size_t i = 0; i < inferrer->size; i++)
        knowledge_narrow(inferrer->after, inferrer->seat, inferrer->group[i], allowed);
}

static void gather_group(Inferrer *inferrer, const Slot *slots, size_t count,
                         const uint64_t *wanted) {
    inferrer->size = 0;
    for (size_t i = 0; i < count; i++)
        if (bitset_has(wanted, slots[i]))
            inferrer->group[inferrer->size++] = slots[i];
}

Deduction inferrer_deduce(Inferrer *inferrer, Game *game, Move move, int seat, ClueSet clues) {
    const Program *program = inferrer->program;
    const Game *before = inferrer->before;
    Deduction deduction = {0};
    if (game->status != GAME_ASKING || before->simultaneous ||
        game->chance.state != before->chance.state)
        return deduction;
    inferrer->after = game;
    inferrer->move = move;
    inferrer->seat = seat;
    inferrer->trials = 0;
    inferrer->random = (Random){game->moves};
    suppose_the_rest(inferrer);

    uint64_t open[BITSET_MAX_WORDS];
    memcpy(open, knowledge_open_slots(game, seat), bitset_words(program) * sizeof *open);
    Slot picks[MAX_PICKS];
    gather_group(inferrer, picks, move_cards(program, move, picks, MAX_PICKS), open);
    for (size_t i = 0; i < inferrer->size; i++)
        bitset_remove(open, inferrer->group[i]);
    if (clues >> PICKS_BIT)
        deduce_for_group(inferrer, (ClueSet)1 << PICKS_BIT, &deduction);
    for (size_t zone = 0; zone < program->zones.count; zone++) {
        size_t entry = program->zones.items[zone].entry, covered = zone_covered(before, zone);
        if (zone == program->nowhere || entry >= PICKS_BIT || !(clues >> entry & 1))
            continue;
        gather_group(inferrer, game_cards(before, zone) + covered,
                     game_lengths(before)[zone] - covered, open);
        deduce_for_group(inferrer, (ClueSet)1 << entry, &deduction);
    }
    deduction.trials = inferrer->trials;
    return deduction;
}
