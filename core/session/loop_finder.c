#include "core/session/loop_finder.h"

#include "core/base/hash.h"
#include "core/cards/sides.h"
#include "core/engine/outcome.h"
#include "core/engine/variables.h"

enum {
    WALKS = 3,
    TRIES_A_STEP = 8,
    /* More than any store of coins or limit on turns that a designer means to be used up. */
    ENDLESS_MOVES = 1200,
    MOST_COUNTERS = 8, /* variables that are tried as the one by which a loop wins */
    PLAYOUTS = 4,
    PLAYOUT_MOVES = 200,
    LISTED_FOR_ONE_PLAYED = 8,
};

struct LoopFinder {
    Arena *arena;
    const Program *program;
    const CardId *first_copy;
    Runner *runner;
    MoveList *moves;
    Game *walker, *trial, *entry; /* `entry` is where the loop starts */
    MoveLoop loop;
    MoveWords words[MAX_LOOP_STEPS];
    int seat;
    uint64_t work;
};

LoopFinder *loop_finder_new(Arena *arena, const Program *program) {
    LoopFinder *finder = ARENA_NEW(arena, LoopFinder);
    *finder = (LoopFinder){.arena = arena,
                           .program = program,
                           .first_copy = first_copies(arena, program),
                           .runner = runner_new(arena, program),
                           .moves = move_list_new(arena),
                           .walker = game_new(arena, program, true),
                           .trial = game_new(arena, program, true),
                           .entry = game_new(arena, program, true)};
    finder->runner->limits.max_moves = UINT32_MAX;
    return finder;
}

uint64_t loop_finder_work(const LoopFinder *finder) {
    return finder->work;
}

static void copy_untracked(Game *to, const Game *from) {
    game_copy(to, from);
    to->tracking = false;
}

static bool list_moves(LoopFinder *finder, Game *game) {
    bool listed = game_list_moves(finder->runner, game, finder->moves);
    finder->work += 1 + finder->moves->count / LISTED_FOR_ONE_PLAYED;
    return listed;
}

/* Gives whether the turn is still the seat's. */
static bool play(LoopFinder *finder, Game *game, Move move) {
    finder->work++;
    return game_play(finder->runner, game, move) == GAME_ASKING && game->actor == finder->seat &&
           !game->simultaneous;
}

/* Of the question and of which cards lie in which zone, in any order. */
static uint64_t layout_of(const LoopFinder *finder, const Game *game) {
    uint64_t sum = game->question;
    for (size_t slot = 0; slot < finder->program->slot_count; slot++)
        if (game_places(game)[slot] != finder->program->nowhere)
            sum += hash_mix(game_places(game)[slot],
                            (uint64_t)finder->first_copy[game_identities(game)[slot]] << 16);
    return sum;
}

static LoopStep step_of(const Game *game, Move move) {
    const Program *program = game->program;
    Slot slots[MAX_STEP_CARDS];
    LoopStep step = {.move = move, .signature = hash_mix(0, move.branch)};
    step.card_count = move_cards(program, move, slots, MAX_STEP_CARDS);
    for (size_t i = 0; i < step.card_count; i++) {
        CardId identity = step.cards[i] = game_identities(game)[slots[i]];
        size_t card = (size_t)(program->cards[identity] - program->cards[0]);
        step.signature = hash_mix(hash_mix(step.signature, card), game_places(game)[slots[i]]);
    }
    return step;
}

size_t loop_step_among(const LoopStep *step, const Game *game, const MoveList *moves) {
    size_t alike = NOT_FOUND;
    for (size_t i = 0; i < moves->count; i++) {
        Move move = moves->items[i];
        if (move.branch != step->move.branch || step_of(game, move).signature != step->signature)
            continue;
        if (move_equal(move, step->move))
            return i;
        if (alike == NOT_FOUND && step->card_count)
            alike = i;
    }
    return alike;
}

static bool play_steps(LoopFinder *finder, Game *game, size_t from, size_t to) {
    for (size_t i = from; i < to; i++) {
        if (!list_moves(finder, game))
            return false;
        size_t index = loop_step_among(&finder->loop.steps[i], game, finder->moves);
        if (index == NOT_FOUND || !play(finder, game, finder->moves->items[index]))
            return false;
    }
    return true;
}

/* Repeats the loop in `trial`, putting the register `held` back each time unless it is 0. */
static bool is_endless(LoopFinder *finder, size_t held) {
    const MoveLoop *loop = &finder->loop;
    game_copy(finder->trial, finder->entry);
    for (size_t moves = 0; moves < ENDLESS_MOVES; moves += loop->count - loop->start) {
        if (!play_steps(finder, finder->trial, loop->start, loop->count))
            return false;
        if (held)
            finder->trial->registers[held] = finder->entry->registers[held];
    }
    return true;
}

/* How far the seat's side is ahead of the others together; 0 where scores fail in mid-game. */
static int64_t lead_in(LoopFinder *finder, const Game *game) {
    const Variant *variant = finder->program->variant;
    int players = finder->program->players, sides = variant_sides(variant, players);
    int64_t scores[MAX_PLAYERS], lead = 0;
    game_copy(finder->trial, game);
    if (!game_scores(finder->runner, finder->trial, scores))
        return 0;
    Standings standings;
    standings_of(scores, players, sides, variant->lowest_wins, &standings);
    for (int side = 0; side < sides; side++)
        lead += side == finder->seat % sides ? standings.totals[side] * players
                                             : -standings.totals[side];
    return lead;
}

/* Whether the game would go on to another player, so that it is the loop that ends it. */
static bool turn_can_pass(LoopFinder *finder, Random *random) {
    for (int playout = 0; playout < PLAYOUTS; playout++) {
        Game *game = finder->trial;
        game_copy(game, finder->entry);
        Move move;
        for (int moves = 0; moves < PLAYOUT_MOVES; moves++)
            if (!game_draw_move(finder->runner, game, random, &move) || !play(finder, game, move))
                break;
        if (game->status == GAME_ASKING && game->actor != finder->seat)
            return true;
    }
    return false;
}

static bool picks_cards(const MoveLoop *loop) {
    for (size_t i = loop->start; i < loop->count; i++)
        if (loop->steps[i].card_count)
            return true;
    return false;
}

/* For a loop that has just ended the game in `trial`. It is one all the same if it would go on for
 * ever but for the one count by which it wins. Alone, a count of turns must not pass for that. */
static bool ends_by_winning(LoopFinder *finder, const size_t *changed, size_t count,
                            Random *random) {
    Outcome outcome;
    if (finder->trial->status != GAME_OVER ||
        !game_outcome(finder->runner, finder->trial, &outcome) || !outcome.wins[finder->seat])
        return false;
    bool alone = finder->program->players == 1;
    if (alone ? count != 1 || !picks_cards(&finder->loop) ||
                    lead_in(finder, finder->walker) <= lead_in(finder, finder->entry)
              : !turn_can_pass(finder, random))
        return false;
    for (size_t i = 0; i < count; i++)
        if (is_endless(finder, changed[i]))
            return true;
    return false;
}

/* `walker` has gone round the loop once since `entry`. */
static bool holds(LoopFinder *finder, Random *random) {
    size_t changed[MOST_COUNTERS], count = 0;
    bool rises = false, falls = false;
    for (size_t i = 1; i < finder->program->state_size; i++) {
        if (variables_holds_list(finder->program, i))
            continue;
        int64_t before = finder->entry->registers[i], after = finder->walker->registers[i];
        if (before != after && count < MOST_COUNTERS)
            changed[count++] = i;
        rises |= after > before;
        falls |= after < before;
    }
    MoveLoop *loop = &finder->loop;
    if (!is_endless(finder, 0)) {
        loop->gain = LOOP_WINS;
        return ends_by_winning(finder, changed, count, random);
    }
    int64_t gained = lead_in(finder, finder->walker) - lead_in(finder, finder->entry);
    loop->gain = gained > 0        ? LOOP_GAINS_POINTS
                 : rises && !falls ? LOOP_GAINS_STATE
                                   : LOOP_GAINS_NOTHING;
    /* With nobody kept waiting, to shift cards to and fro does no harm. */
    return loop->gain != LOOP_GAINS_NOTHING || (finder->program->players > 1 && !falls);
}

/* Takes one more step that keeps the turn, if one is soon found. */
static bool step_on(LoopFinder *finder, Random *random) {
    MoveLoop *loop = &finder->loop;
    MoveList *moves = finder->moves;
    if (!list_moves(finder, finder->walker))
        return false;
    for (size_t tries = 0, left = moves->count; tries < TRIES_A_STEP && left; tries++) {
        size_t index = random_index(random, left);
        Move move = moves->items[index];
        moves->items[index] = moves->items[--left];
        game_copy(finder->trial, finder->walker);
        if (!play(finder, finder->trial, move))
            continue;
        loop->steps[loop->count] =
            step_of(finder->walker, move_keep(finder->arena, move, &finder->words[loop->count]));
        loop->count++;
        game_copy(finder->walker, finder->trial);
        return true;
    }
    return false;
}

/* Walks until the cards lie as they did earlier on the walk. */
static bool walk_round(LoopFinder *finder, const Game *game, Random *random) {
    MoveLoop *loop = &finder->loop;
    uint64_t layouts[MAX_LOOP_STEPS + 1] = {layout_of(finder, game)};
    copy_untracked(finder->walker, game);
    for (loop->count = 0; loop->count < MAX_LOOP_STEPS && step_on(finder, random);) {
        layouts[loop->count] = layout_of(finder, finder->walker);
        for (loop->start = 0; loop->start < loop->count; loop->start++)
            if (layouts[loop->start] == layouts[loop->count])
                return true;
    }
    return false;
}

const MoveLoop *loop_find(LoopFinder *finder, const Game *game, Random *random) {
    finder->seat = game->actor;
    for (int walk = 0; walk < WALKS && !game->simultaneous; walk++) {
        if (walk_round(finder, game, random)) {
            copy_untracked(finder->entry, game);
            if (play_steps(finder, finder->entry, 0, finder->loop.start) && holds(finder, random))
                return &finder->loop;
        } else if (!finder->loop.count) {
            break;
        }
    }
    return NULL;
}
