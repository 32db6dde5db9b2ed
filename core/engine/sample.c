#include "core/engine/sample.h"

#include "core/bytecode/codes.h"
#include "core/engine/knowledge/determinizer.h"
#include "core/engine/knowledge/knowledge.h"

#include <string.h>

/* Texts are slow to write, so of a long list only so many are compared, evenly spread. */
enum { TEXTS_COMPARED = 16 };

struct Sampler {
    Determinizer *determinizer;
    const Game *game;
    int seat;
    /* For comparing moves. */
    Game *truth, *sample;
    MoveList *true_moves, *sample_moves;
};

Sampler *sampler_new(Arena *arena, const Program *program) {
    Sampler *sampler = ARENA_NEW(arena, Sampler);
    sampler->determinizer = determinizer_new(arena, program);
    sampler->truth = game_new(arena, program, true);
    sampler->sample = game_new(arena, program, true);
    sampler->true_moves = move_list_new(arena);
    sampler->sample_moves = move_list_new(arena);
    return sampler;
}

void sampler_observe(Sampler *sampler, const Game *game, int seat) {
    sampler->game = game;
    sampler->seat = seat;
    determinizer_prepare(sampler->determinizer, game, seat);
}

bool sampler_unsure_of(const Sampler *sampler, Slot slot) {
    return determinizer_deals_to(sampler->determinizer, slot);
}

Recollection sampler_recollection(const Sampler *sampler) {
    return (Recollection){determinizer_known(sampler->determinizer),
                          knowledge_serials(sampler->game, sampler->seat, 0),
                          bitset_words(sampler->game->program)};
}

const Observation *sampler_observation(const Sampler *sampler, Observer *observer) {
    return observe(observer, sampler->game, sampler->seat);
}

void sampler_deal_roughly(Sampler *sampler, Random *random, Serial *serials) {
    determinizer_deal(sampler->determinizer, random, false, serials);
}

static void draw(Sampler *sampler, Random *random, bool evenly, Game *sample) {
    game_copy_untracked(sample, sampler->game);
    sample->chance = (Random){random_next(random)};
    determinizer_deal(sampler->determinizer, random, evenly, game_serials(sample));
    game_follow_serials(sample);
    if (sample->simultaneous)
        game_forget_answers(sample);
}

void sampler_draw(Sampler *sampler, Random *random, Game *sample) {
    draw(sampler, random, true, sample);
}

void sampler_draw_roughly(Sampler *sampler, Random *random, Game *sample) {
    draw(sampler, random, false, sample);
}

/* Where the sample has the right card, gives it the right copy too: `card_named` tells copies
 * apart, and that is no leak. */
static void align_copies(Game *sample, const Game *truth) {
    const Program *program = truth->program;
    Serial *serials = game_serials(sample), holders[MAX_GAME_CARDS];
    for (size_t slot = 0; slot < program->slot_count; slot++)
        holders[serials[slot]] = (uint16_t)slot;
    for (size_t slot = 0; slot < program->slot_count; slot++) {
        uint16_t dealt = serials[slot], wanted = game_serials(truth)[slot];
        if (cards_alike(program, game_identity_of(truth, dealt), game_identity_of(truth, wanted),
                        NOT_FOUND)) {
            serials[holders[wanted]] = dealt;
            holders[dealt] = holders[wanted];
            serials[slot] = wanted;
            holders[wanted] = (uint16_t)slot;
        }
    }
    game_follow_serials(sample);
}

/* The action of the first move that only one of the lists has at its place, or NOT_FOUND. */
static size_t first_difference(const Program *program, const MoveList *a, const MoveList *b) {
    size_t i = 0;
    while (i < a->count && i < b->count && move_equal(a->items[i], b->items[i]))
        i++;
    if (i == a->count && i == b->count)
        return NOT_FOUND;
    bool in_a = i == b->count || (i < a->count && a->items[i].branch <= b->items[i].branch);
    return move_action(program, (in_a ? a : b)->items[i]);
}

static bool same_text(Sampler *sampler, Runner *runner, Move move) {
    int viewer = sampler->truth->actor;
    char start[FAULT_MESSAGE_SIZE] = {0};
    const char *text = game_move_text(runner, sampler->truth, viewer, move);
    if (!text)
        return true; /* an error of its own, and no leak */
    strncpy(start, text, sizeof start - 1);
    text = game_move_text(runner, sampler->sample, viewer, move);
    return text && strncmp(start, text, sizeof start - 1) == 0;
}

static bool compare_moves(Sampler *sampler, Runner *runner, Random *random, size_t *action) {
    const MoveList *moves = sampler->true_moves;
    *action = NOT_FOUND;
    if (!game_list_moves(runner, sampler->truth, sampler->true_moves))
        return true; /* the game itself is about to say so */
    if (!game_list_moves(runner, sampler->sample, sampler->sample_moves)) {
        if (runner->fault.code == &code_no_move)
            *action = move_action(runner->program, moves->items[0]);
        return false;
    }
    *action = first_difference(runner->program, moves, sampler->sample_moves);
    size_t stride = (moves->count + TEXTS_COMPARED - 1) / TEXTS_COMPARED;
    for (size_t i = random_index(random, stride); *action == NOT_FOUND && i < moves->count;
         i += stride)
        if (sampler->truth->status == GAME_ASKING && !same_text(sampler, runner, moves->items[i]))
            *action = move_action(runner->program, moves->items[i]);
    return *action == NOT_FOUND;
}

bool sample_offers_same_moves(Sampler *sampler, Runner *runner, const Game *game, Random *random,
                              size_t *action) {
    game_copy(sampler->truth, game);
    game_copy(sampler->sample, game);
    determinizer_prepare(sampler->determinizer, game, game->actor);
    determinizer_deal(sampler->determinizer, random, true, game_serials(sampler->sample));
    align_copies(sampler->sample, game);
    Runner before = *runner;

    bool same = compare_moves(sampler, runner, random, action);
    *runner = before;
    return same;
}
