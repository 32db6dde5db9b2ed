#include "core/bots/search/rollout_policy.h"

#include "core/bots/search/rollout_sampler.h"

#include <math.h>

enum { SHORTLIST = 4, MAX_PICKS = 8, HABITS = 1 << 13 };

/* What a move has gained wherever it was tried. Moves with the same picks count as one. */
typedef struct Habit {
    uint64_t key, search;
    double count, total, most;
} Habit;

typedef struct Prospect {
    size_t move;
    uint64_t key;
    bool blind; /* it picks a hidden card, so its mean says more than one try */
    double promise;
    /* Settles ties by the move and not by its place in the list, so that games which are imagined
     * with the same luck stay alike. */
    uint64_t lot;
} Prospect;

struct Glance {
    Guess *guess;
    Game *guessed, *trial;
    uint16_t *first_copy; /* by face */
    uint64_t search;
    Habit *habits;
};

Glance *glance_new(Arena *arena, const Program *program) {
    Glance *glance = ARENA_NEW(arena, Glance);
    glance->guess = guess_new(arena, program);
    glance->guessed = game_new(arena, program, true);
    glance->trial = game_new(arena, program, true);
    glance->habits = ARENA_ARRAY(arena, Habit, HABITS);
    glance->first_copy = ARENA_ARRAY(arena, uint16_t, program->card_count);
    for (size_t face = 1; face < program->card_count; face++)
        glance->first_copy[face] = program->cards[face] == program->cards[face - 1]
                                       ? glance->first_copy[face - 1]
                                       : (uint16_t)face;
    return glance;
}

void glance_reset(Glance *glance) {
    glance->search++;
}

static Habit *habit_of(Glance *glance, uint64_t key) {
    Habit *habit = &glance->habits[key % HABITS];
    if (habit->key != key || habit->search != glance->search)
        *habit = (Habit){key, glance->search, 0, 0, -INFINITY};
    return habit;
}

/* Errs on the hopeful side, so that a move which did badly once is tried again. */
static double promise_of(const Habit *habit, bool blind) {
    if (habit->count == 0)
        return INFINITY;
    if (blind)
        return (habit->total + fabs(habit->most) + 1) / habit->count;
    return (habit->total / habit->count + habit->most) / 2;
}

/* A card that the actor sees goes into the key by its face, and a hidden one by its token. */
static Prospect size_up(Glance *glance, const Thought *thought, const Game *game, Move move) {
    Token picks[MAX_PICKS];
    size_t count = move_cards(game->program, move, picks, MAX_PICKS), next = 0;
    Prospect prospect = {.key = hash_step((uint64_t)move.branch << 4, (uint64_t)game->actor)};
    for (size_t i = 0; i < move.size; i++) {
        uint64_t word = (uint64_t)move.words[i];
        if (next < count && word == picks[next]) {
            if (guess_covers(thought, game, picks[next++]))
                prospect.blind = true;
            else
                word = ~(uint64_t)glance->first_copy[game_faces(game)[word]];
        }
        prospect.key = hash_step(prospect.key, word);
    }
    prospect.promise = promise_of(habit_of(glance, prospect.key), prospect.blind);
    return prospect;
}

static bool outranks(const Prospect *a, const Prospect *b) {
    return a->promise > b->promise || (a->promise == b->promise && a->lot > b->lot);
}

/* The most promising moves, best first. */
static size_t shortlist(Glance *glance, const Thought *thought, const Game *game,
                        const MoveList *moves, uint64_t luck, Prospect list[SHORTLIST + 1]) {
    size_t count = 0;
    for (size_t i = 0; i < moves->count; i++) {
        Prospect prospect = size_up(glance, thought, game, moves->items[i]);
        prospect.move = i;
        prospect.lot = hash_step(prospect.key, luck);
        size_t place = count;
        for (; place > 0 && outranks(&prospect, &list[place - 1]); place--)
            list[place] = list[place - 1];
        list[place] = prospect;
        count += count < SHORTLIST;
    }
    return count;
}

static bool judge(Thought *thought, Game *game, int seat, double *value) {
    Worth worths[MAX_PLAYERS];
    if (!goal_judge(thought->runner, game, worths))
        return false;
    *value = goal_value(game->program->variant, worths[seat]);
    return true;
}

size_t glance_choose(Glance *glance, Thought *thought, const Game *game, const MoveList *moves,
                     Random *random) {
    /* The last of several who choose at once would see the others' answers take effect. */
    if (moves->count == 1 || game->simultaneous)
        return random_below(random, moves->count);
    Prospect list[SHORTLIST + 1] = {{0}}, best = {.promise = -INFINITY};
    size_t count = shortlist(glance, thought, game, moves, random_next(random), list);
    double before, after;
    game_copy(glance->guessed, game);
    glance->guessed->chance = (Random){random_next(random)};
    guess_faces(glance->guess, thought, glance->guessed, random);
    if (!judge(thought, glance->guessed, game->actor, &before))
        return list->move;
    for (Prospect *prospect = list; prospect < list + count; prospect++) {
        game_copy(glance->trial, glance->guessed);
        thought_play(thought, glance->trial, moves->items[prospect->move]);
        if (!judge(thought, glance->trial, game->actor, &after))
            continue;
        Habit *habit = habit_of(glance, prospect->key);
        habit->count++;
        habit->total += after - before;
        habit->most = fmax(habit->most, after - before);
        prospect->promise = prospect->blind ? habit->total / habit->count : after - before;
        if (outranks(prospect, &best))
            best = *prospect;
    }
    return best.move;
}
