#include "core/bots/policy/greedy.h"

#include <math.h>

enum {
    SAMPLES = 32,
    MAX_TRIES = 16384, /* with very many moves, fewer samples are drawn */
    /* What a move is worth mostly depends on no hidden card but those that it picks. Once that has
     * held often enough for an action, and never failed, its results are recalled, not replayed. */
    TRUST_AFTER_SAMPLES = 3,
    TRUST_AFTER_REPEATS = 12,
    TRUST_AFTER_TRIES = 64,
    MAX_HIDDEN_PICKS = 3,
    MEMO_SIZE = 4096,
};

typedef struct Rating {
    Utility total;
    uint32_t count;
    uint32_t first_of_action; /* that move's rating keeps the next two for the whole action */
    uint32_t repeats;
    bool varies;
    bool endless;
    uint8_t hidden_count;
    Slot hidden[MAX_HIDDEN_PICKS];
} Rating;

typedef struct Memo {
    uint64_t decision, key;
    Utility utility;
} Memo;

struct Greedy {
    Arena *arena;
    Rating *ratings;
    size_t capacity;
    uint64_t decision;
    size_t tries;
    Memo memos[MEMO_SIZE];
};

Greedy *greedy_new(Arena *arena) {
    Greedy *greedy = ARENA_NEW(arena, Greedy);
    greedy->arena = arena;
    ARENA_RESERVE(arena, greedy->ratings, greedy->capacity, USUAL_MOVES);
    return greedy;
}

static void start_rating(Greedy *greedy, const Decision *decision, size_t index) {
    const Move *moves = decision->moves->items;
    Rating *rating = &greedy->ratings[index];
    bool follows = index && moves[index - 1].branch == moves[index].branch;
    *rating = (Rating){.first_of_action = follows ? rating[-1].first_of_action : (uint32_t)index};
    Slot picks[MAX_GAME_CARDS];
    size_t count = move_cards(decision->runner->program, moves[index], picks, COUNT_OF(picks));
    for (size_t i = 0; i < count; i++) {
        if (!sampler_unsure_of(decision->sampler, picks[i]))
            continue;
        if (rating->hidden_count < MAX_HIDDEN_PICKS)
            rating->hidden[rating->hidden_count++] = picks[i];
        else
            greedy->ratings[rating->first_of_action].varies = true;
    }
}

/* Adds what the move is worth on the present sample. False if no further sample can change its
 * mean. */
static bool rate(Greedy *greedy, Decision *decision, size_t index, size_t sample) {
    Rating *rating = &greedy->ratings[index], *action = &greedy->ratings[rating->first_of_action];
    if (rating->endless)
        return false;
    uint64_t key = hash_step(0, index);
    for (size_t i = 0; i < rating->hidden_count; i++)
        key = hash_step(key, game_identities(decision->sample)[rating->hidden[i]]);
    Memo *memo = &greedy->memos[key % MEMO_SIZE];
    bool met = memo->decision == greedy->decision && memo->key == key;
    bool trusted = !action->varies && action->repeats >= TRUST_AFTER_REPEATS &&
                   sample >= TRUST_AFTER_SAMPLES && greedy->tries >= TRUST_AFTER_TRIES;
    if (!met || !trusted) {
        Utility utility;
        greedy->tries++;
        if (!decision_try_move(decision, decision->moves->items[index], &utility)) {
            rating->endless = decision->trial->status == GAME_UNFINISHED;
            return action->varies = true;
        }
        action->varies |=
            met && (utility.lead != memo->utility.lead || utility.result != memo->utility.result);
        action->repeats += met;
        *memo = (Memo){greedy->decision, key, utility};
    }
    rating->total.lead += memo->utility.lead;
    rating->total.result += memo->utility.result;
    rating->count++;
    return !trusted || rating->hidden_count;
}

Utility greedy_utility(const Greedy *greedy, size_t move) {
    const Rating *rating = &greedy->ratings[move];
    if (!rating->count)
        return (Utility){-INFINITY, 0};
    return (Utility){rating->total.lead / rating->count, rating->total.result / rating->count};
}

size_t greedy_choose(Greedy *greedy, Decision *decision) {
    size_t count = decision->moves->count;
    greedy->decision++;
    greedy->tries = 0;
    ARENA_RESERVE(greedy->arena, greedy->ratings, greedy->capacity, count);
    for (size_t i = 0; i < count; i++)
        start_rating(greedy, decision, i);
    bool unsettled = true;
    for (size_t sample = 0; unsettled && sample < SAMPLES && greedy->tries < MAX_TRIES; sample++) {
        decision_draw_sample(decision);
        unsettled = false;
        for (size_t i = 0; i < count; i++)
            unsettled |= rate(greedy, decision, i, sample);
    }
    Best best = {0};
    for (size_t i = 0; i < count; i++)
        best_offer(&best, decision->random, i,
                   utility_value(decision->runner->program->variant, greedy_utility(greedy, i)));
    return best.index;
}

static void *create(Arena *arena, const Program *program, const Bot *bot) {
    (void)program, (void)bot;
    return greedy_new(arena);
}

static size_t choose(void *state, const Bot *bot, Decision *decision) {
    (void)bot;
    return greedy_choose(state, decision);
}

const Policy greedy_policy = {.name = "greedy", .create = create, .choose = choose};
