#include "core/advice/loops.h"

#include <stdlib.h>

enum {
    MOST_LOOPS = 12,
    LENGTH_SHIFT =
        40, /* an example is a loop's length above a game's number, so the shortest wins */
};

/* To look, and once a loop has turned up, to measure what it gains. */
static const double LOOP_HUNDREDTHS = 2, MEASURING_HUNDREDTHS = 6;

/* By item, of the games in which a loop with it was found: going round it, against free play. */
typedef struct LoopTally {
    int64_t games, with, without, gain_squares;
} LoopTally;

typedef struct LoopItems {
    size_t items[MAX_LOOP_STEPS * MAX_STEP_CARDS], count; /* rising; actions only if no cards */
    size_t picked;                                        /* different copies */
    LoopGain gain;
} LoopItems;

typedef struct LoopSearch {
    const Payoff *payoff;
    LoopItems *captured; /* takes the loop of the one game that is played; or NULL */
} LoopSearch;

typedef struct LoopSeeker {
    const LoopSearch *search;
    BatchWorker *worker;
} LoopSeeker;

static Restriction seeking(const Payoff *payoff, uint64_t number) {
    return (Restriction){.seats = payoff_seats(payoff, payoff_subject(payoff, number)),
                         .loops = true};
}

static void add_item(LoopItems *set, size_t item) {
    size_t at = 0;
    while (at < set->count && set->items[at] < item)
        at++;
    if (at < set->count && set->items[at] == item)
        return;
    for (size_t i = set->count++; i > at; i--)
        set->items[i] = set->items[i - 1];
    set->items[at] = item;
}

static LoopItems items_of(const Lineup *lineup, const MoveLoop *loop) {
    LoopItems set = {.gain = loop->gain}, copies = {0};
    for (size_t i = loop->start; i < loop->count; i++) {
        for (size_t k = 0; k < loop->steps[i].card_count; k++) {
            add_item(&set, lineup->card_of_identity[loop->steps[i].cards[k]]);
            add_item(&copies, loop->steps[i].cards[k]);
        }
    }
    set.picked = copies.count;
    for (size_t i = loop->start; !set.picked && i < loop->count; i++)
        add_item(&set,
                 lineup_cards(lineup) + move_action(lineup->plan.program, loop->steps[i].move));
    return set;
}

static void *begin(const void *context, Arena *arena, BatchWorker *worker) {
    return arena_copy(arena, &(LoopSeeker){context, worker}, sizeof(LoopSeeker));
}

static void play(void *state, uint64_t number) {
    const LoopSeeker *seeker = state;
    const Payoff *payoff = seeker->search->payoff;
    BatchWorker *worker = seeker->worker;
    Restriction restriction = seeking(payoff, number);
    bool over = batch_worker_play(worker, number, &restriction, NULL);
    const MoveLoop *loop = restrictor_record(worker->restrictor)->loop;
    if (!loop)
        return;
    LoopItems set = items_of(worker->lineup, loop);
    if (seeker->search->captured)
        *seeker->search->captured = set;
    for (size_t i = 0; i < set.count; i++)
        example_offer(&worker->examples[set.items[i]],
                      (uint64_t)(loop->count - loop->start) << LENGTH_SHIFT | number);
    int side = payoff_subject(payoff, number);
    int64_t with = over ? payoff_of(payoff, &worker->outcome, side) : 0;
    if (!over || !batch_worker_play(worker, number, NULL, NULL))
        return;
    int64_t without = payoff_of(payoff, &worker->outcome, side);
    for (size_t i = 0; i < set.count; i++) {
        LoopTally *tally = (LoopTally *)worker->sums + set.items[i];
        tally->games++;
        tally->with += with;
        tally->without += without;
        tally->gain_squares += (with - without) * (with - without);
    }
}

static bool has_item(const LoopItems *set, size_t item) {
    for (size_t i = 0; i < set->count; i++)
        if (set->items[i] == item)
            return true;
    return false;
}

/* A known loop with some idle moves thrown in is no new one. */
static bool is_known(const Verdicts *loops, const LoopItems *set) {
    VECTOR_EACH (loop, *loops) {
        size_t shared = 0;
        VECTOR_EACH (item, loop->items)
            shared += has_item(set, *item);
        if (shared == loop->items.count)
            return true;
    }
    return false;
}

static Verdict verdict_of(const Batch *batch, const Payoff *payoff, const LoopItems *set,
                          uint64_t game) {
    Restriction restriction = seeking(payoff, game);
    Verdict verdict = {.on = !set->picked       ? ON_ACTION
                             : set->picked == 1 ? ON_CARD
                                                : ON_PAIR,
                       .claim = {VERDICT_COMBO, .basis = BASIS_LOOP},
                       .effect = NO_ESTIMATE,
                       .loop_gain = set->gain,
                       .loop_finder = batch->lineup->plan.bots->name,
                       .beginners = NO_ESTIMATE,
                       .replay = lineup_command(batch->testbed, batch->lineup, game, &restriction)};
    const LoopTally *tallies = (const LoopTally *)batch->sums, *rarest = &tallies[set->items[0]];
    for (size_t i = 0; i < set->count; i++) {
        VECTOR_PUSH(batch->testbed->arena, verdict.items, set->items[i]);
        rarest = tallies[set->items[i]].games < rarest->games ? &tallies[set->items[i]] : rarest;
    }
    if (set->count == 1 && set->picked > 1)
        VECTOR_PUSH(batch->testbed->arena, verdict.items, set->items[0]);
    if (!rarest->games)
        return verdict;
    double games = (double)rarest->games, gain = (double)(rarest->with - rarest->without) / games;
    ArmMeans arms = {games,
                     {[ARM_BOTH] = gain},
                     .covariances[ARM_BOTH][ARM_BOTH] =
                         ((double)rarest->gain_squares / games - gain * gain) / fmax(1, games - 1)};
    verdict.games = (uint64_t)rarest->games;
    verdict.effect = reading_shown(claim_effect(&verdict.claim, &arms, payoff), payoff);
    verdict.with = payoff_shown(payoff, (double)rarest->with / games);
    verdict.without = payoff_shown(payoff, (double)rarest->without / games);
    return verdict;
}

static int rising(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

bool loops_find(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                Verdicts *loops) {
    size_t items = lineup_items(lineup);
    LoopSearch search = {.payoff = &profile->payoff};
    /* A game that goes round a loop is longer by that much. */
    uint32_t max_moves =
        (uint32_t)fmin(profile->max_moves + (double)(LOOP_REPEATS * MAX_LOOP_STEPS),
                       testbed->options.limits.max_moves);
    Batch *batch = batch_new(
        &(Batch){testbed, lineup, stage_first_game(STAGE_LOOPS), max_moves, &search, begin, play,
                 items * sizeof(LoopTally) / sizeof(int64_t), .example_count = items});
    if (!batch_fill(batch, testbed_work(testbed, LOOP_HUNDREDTHS), testbed_most_deals(testbed) / 4))
        return false;
    bool any = false;
    for (size_t item = 0; item < items; item++)
        any |= batch->examples[item] != 0;
    if (any && !batch_fill(batch, testbed_work(testbed, MEASURING_HUNDREDTHS),
                           testbed_most_deals(testbed) / 4))
        return false;
    qsort(batch->examples, items, sizeof *batch->examples, rising);
    for (size_t i = 0, played = 0; i < items && played < MOST_LOOPS; i++) {
        uint64_t game = batch->examples[i] & ((UINT64_C(1) << LENGTH_SHIFT) - 1);
        if (!game || (i && batch->examples[i] == batch->examples[i - 1]))
            continue;
        LoopItems set = {0};
        search.captured = &set;
        played++;
        bool replayed =
            batch_play(batch_new(batch), (GameRange){game - batch->first, game - batch->first + 1});
        search.captured = NULL;
        if (!replayed)
            return false;
        if (!is_known(loops, &set))
            VECTOR_PUSH(testbed->arena, *loops, verdict_of(batch, &profile->payoff, &set, game));
    }
    return true;
}
