#include "core/bots/search/rollout_policy.h"

#include "core/bots/search/rollout_sampler.h"

#include <math.h>

enum { SHORTLIST = 4, MAX_PICKS = 8, AVERAGES = 1 << 13 };

/* What a move has gained wherever it was tried. Moves with the same picks count as one. */
typedef struct MoveAverage {
    uint64_t key, search;
    double count, total, most;
} MoveAverage;

typedef struct RankedMove {
    size_t move;
    uint64_t key;
    bool blind; /* it picks a hidden card, so its mean says more than one try */
    double promise;
    /* Settles ties by the move and not by its place in the list, so that games which are imagined
     * with the same luck stay alike. */
    uint64_t tiebreak;
} RankedMove;

struct RolloutPolicy {
    RolloutSampler *sampler;
    Game *guessed, *trial;
    const CardId *first_copy; /* by identity */
    uint64_t search;
    MoveAverage *averages;
};

RolloutPolicy *rollout_policy_new(Arena *arena, const Program *program) {
    RolloutPolicy *policy = ARENA_NEW(arena, RolloutPolicy);
    policy->sampler = rollout_sampler_new(arena, program);
    policy->guessed = game_new(arena, program, true);
    policy->trial = game_new(arena, program, true);
    policy->averages = ARENA_ARRAY(arena, MoveAverage, AVERAGES);
    policy->first_copy = first_copies(arena, program);
    return policy;
}

void rollout_policy_reset(RolloutPolicy *policy) {
    policy->search++;
}

static MoveAverage *average_of(RolloutPolicy *policy, uint64_t key) {
    MoveAverage *average = &policy->averages[key % AVERAGES];
    if (average->key != key || average->search != policy->search)
        *average = (MoveAverage){key, policy->search, 0, 0, -INFINITY};
    return average;
}

/* Errs on the hopeful side, so that a move which did badly once is tried again. */
static double promise_of(const MoveAverage *average, bool blind) {
    if (average->count == 0)
        return INFINITY;
    if (blind)
        return (average->total + fabs(average->most) + 1) / average->count;
    return (average->total / average->count + average->most) / 2;
}

/* A card that the actor sees goes into the key by its identity, and a hidden one by its slot. */
static RankedMove rank_move(RolloutPolicy *policy, const Decision *decision, const Game *game,
                            Move move) {
    Slot picks[MAX_PICKS];
    size_t count = move_cards(game->program, move, picks, MAX_PICKS), next = 0;
    RankedMove ranked = {.key = hash_step((uint64_t)move.branch << 4, (uint64_t)game->actor)};
    for (size_t i = 0; i < move.size; i++) {
        uint64_t word = (uint64_t)move.words[i];
        if (next < count && word == picks[next]) {
            if (rollout_sampler_covers(decision, game, picks[next++]))
                ranked.blind = true;
            else
                word = ~(uint64_t)policy->first_copy[game_identities(game)[word]];
        }
        ranked.key = hash_step(ranked.key, word);
    }
    ranked.promise = promise_of(average_of(policy, ranked.key), ranked.blind);
    return ranked;
}

static bool outranks(const RankedMove *a, const RankedMove *b) {
    return a->promise > b->promise || (a->promise == b->promise && a->tiebreak > b->tiebreak);
}

/* The most promising moves, best first. */
static size_t shortlist(RolloutPolicy *policy, const Decision *decision, const Game *game,
                        const MoveList *moves, uint64_t chance, RankedMove list[SHORTLIST + 1]) {
    size_t count = 0;
    for (size_t i = 0; i < moves->count; i++) {
        RankedMove ranked = rank_move(policy, decision, game, moves->items[i]);
        ranked.move = i;
        ranked.tiebreak = hash_step(ranked.key, chance);
        size_t place = count;
        for (; place > 0 && outranks(&ranked, &list[place - 1]); place--)
            list[place] = list[place - 1];
        list[place] = ranked;
        count += count < SHORTLIST;
    }
    return count;
}

static bool judge(Decision *decision, Game *game, int seat, double *value) {
    Utility utilities[MAX_PLAYERS];
    if (!evaluate_position(decision->runner, game, utilities))
        return false;
    *value = utility_value(game->program->variant, utilities[seat]);
    return true;
}

size_t rollout_policy_choose(RolloutPolicy *policy, Decision *decision, const Game *game,
                             const MoveList *moves, Random *random) {
    /* The last of several who choose at once would see the others' answers take effect. */
    if (moves->count == 1 || game->simultaneous)
        return random_index(random, moves->count);
    RankedMove list[SHORTLIST + 1] = {{0}}, best = {.promise = -INFINITY};
    size_t count = shortlist(policy, decision, game, moves, random_next(random), list);
    double before, after;
    game_copy(policy->guessed, game);
    policy->guessed->chance = (Random){random_next(random)};
    rollout_sampler_shuffle(policy->sampler, decision, policy->guessed, random);
    if (!judge(decision, policy->guessed, game->actor, &before))
        return list->move;
    for (RankedMove *ranked = list; ranked < list + count; ranked++) {
        game_copy(policy->trial, policy->guessed);
        decision_play(decision, policy->trial, moves->items[ranked->move]);
        if (!judge(decision, policy->trial, game->actor, &after))
            continue;
        MoveAverage *average = average_of(policy, ranked->key);
        average->count++;
        average->total += after - before;
        average->most = fmax(average->most, after - before);
        ranked->promise = ranked->blind ? average->total / average->count : after - before;
        if (outranks(ranked, &best))
            best = *ranked;
    }
    return best.move;
}
