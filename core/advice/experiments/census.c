/* Takes a census: plays its games, and adds each into the sums. */
#include "core/advice/experiments/census_sums.h"
#include "core/advice/experiments/usage.h"

enum { CELLS_A_UNIT = 200 };

typedef struct CensusTaker {
    const Census *census;
    BatchWorker *worker;
    CensusParts parts;
    UsageWatcher *usage;
    MoveHook usage_hook;
    LuckWatcher *luck;
    uint32_t *copies; /* by card: those that the present side had */
    size_t *had;
} CensusTaker;

/* Gives how many sums there are, and with `sums` where each part lies. */
static size_t lay_out(const Census *census, int64_t *sums, uint64_t *examples, CensusParts *parts) {
    size_t cards = census->cards;
    size_t items = 1,
           luck = items + lineup_items(census->lineup) * sizeof(ItemTotals) / sizeof *sums,
           holders = luck + LUCK_KIND_COUNT * cards * sizeof(LuckTally) / sizeof *sums,
           together = holders + cards * sizeof(PayoffSum) / sizeof *sums,
           pairs = together + (census->rough ? pair_index((CardPair){0, cards}) : 0) *
                                  sizeof(PayoffSum) / sizeof *sums,
           bringers = pairs + census->pairs.count * tallies_a_pair(census) * sizeof(PairTally) /
                                  sizeof *sums;
    if (sums)
        *parts = (CensusParts){sums,
                               (ItemTotals *)(sums + items),
                               (LuckTally *)(sums + luck),
                               (PayoffSum *)(sums + holders),
                               (PayoffSum *)(sums + together),
                               (PairTally *)(sums + pairs),
                               (PayoffSum *)(sums + bringers),
                               (CardExamples *)(examples + census->pairs.count),
                               examples};
    return bringers + (census->factions ? cards : 0) * sizeof(PayoffSum) / sizeof *sums;
}

static void *begin(const void *context, Arena *arena, BatchWorker *worker) {
    const Census *census = context;
    CensusTaker *taker = ARENA_NEW(arena, CensusTaker);
    *taker = (CensusTaker){.census = census,
                           .worker = worker,
                           .usage = usage_watcher_new(arena, census->profile, worker),
                           .luck = luck_watcher_new(arena, census->profile, worker),
                           .copies = ARENA_ARRAY(arena, uint32_t, census->cards),
                           .had = ARENA_ARRAY(arena, size_t, census->cards)};
    lay_out(census, worker->sums, worker->examples, &taker->parts);
    return taker;
}

static bool on_move(void *context, Runner *runner, Game *game, Move move) {
    CensusTaker *taker = context;
    luck_note_move(taker->luck, game, move);
    return taker->usage_hook.on_move(taker->usage_hook.context, runner, game, move);
}

static void add_usage(CensusTaker *taker, int side) {
    const ItemUsage *usage = usage_of(taker->usage, side);
    for (size_t item = 0; item < lineup_items(taker->census->lineup); item++) {
        ItemTotals *totals = &taker->parts.items[item];
        totals->offers += usage[item].offers;
        totals->uses += usage[item].uses;
        totals->blind_offers += usage[item].blind_offers;
        totals->random_uses += usage[item].random_uses;
        totals->forced_uses += usage[item].forced_uses;
        totals->sides_offered += usage[item].offers > 0;
        totals->sides_using += usage[item].uses > 0;
    }
}

static void add_travels(CensusTaker *taker, size_t card) {
    const CardTravel *travel = &luck_travels(taker->luck)[card];
    ItemTotals *totals = &taker->parts.items[card];
    totals->from_shared += travel->from_shared;
    totals->searched += travel->searched;
    totals->arrivals += travel->arrivals;
    example_offer(&taker->parts.examples[card].pile, travel->pile);
}

/* `surplus` is each side's payoff less its mean. */
static void add_luck(CensusTaker *taker, LuckKind kind, size_t card, const int64_t *surplus,
                     uint64_t number) {
    LuckTally *tally = &taker->parts.luck[kind * taker->census->cards + card];
    int64_t gain = 0, extra = 0, squares = 0;
    for (int side = 0; side < taker->census->profile->payoff.sides; side++) {
        CardLuck own = luck_of(taker->luck, kind, side)[card];
        gain += own.luck * surplus[side];
        extra += own.luck * own.copies;
        squares += own.luck * own.luck / LUCK_UNIT;
        tally->copies[side] += own.copies;
        if (own.luck > 0)
            example_offer(&taker->parts.examples[card].games[kind][surplus[side] > 0], number);
    }
    gain /= LUCK_UNIT;
    extra /= LUCK_UNIT / COPY_UNIT;
    tally->gain += gain;
    tally->extra += extra;
    tally->luck_squares += squares / (LUCK_UNIT / COPY_UNIT);
    tally->gain_squares += gain * gain;
    tally->gain_extra += gain * extra;
    tally->extra_squares += extra * extra;
}

static void add_to_sum(PayoffSum *sum, int64_t surplus) {
    sum->count++;
    sum->sum += surplus;
}

static void add_rough_pairs(CensusTaker *taker, int64_t surplus) {
    size_t count = 0;
    for (size_t card = 0; card < taker->census->cards; card++) {
        if (!taker->copies[card])
            continue;
        add_to_sum(&taker->parts.holders[card], surplus);
        for (size_t i = 0; i < count; i++)
            add_to_sum(&taker->parts.together[pair_index((CardPair){taker->had[i], card})],
                       surplus);
        if (taker->copies[card] > 1)
            add_to_sum(&taker->parts.together[pair_index((CardPair){card, card})], surplus);
        taker->had[count++] = card;
    }
    taker->worker->work += count * count / CELLS_A_UNIT;
}

/* A bit for the faction of each of the side's seats. */
static uint64_t factions_of(const CensusTaker *taker, int side) {
    const Seating *seating = &taker->worker->match->game->seating;
    uint64_t factions = 0;
    for (int seat = side; seat < seating->seats; seat += taker->census->profile->payoff.sides)
        factions |= (uint64_t)1 << seating->factions[seat];
    return factions;
}

/* Which of the pair's tallies takes the side; NOT_FOUND if its factions lack one of the cards. */
static size_t tally_for(const CensusTaker *taker, int side, CardPair pair) {
    const CardProvenance *origins = taker->census->lineup->origins;
    uint64_t own = factions_of(taker, side), first = origins[pair.first].lists,
             second = origins[pair.second].lists;
    if (!taker->census->factions)
        return (size_t)side;
    if ((first && !(own & first)) || (second && !(own & second)))
        return NOT_FOUND;
    return (size_t)__builtin_ctzll(first ? own & first : second ? own & second : own);
}

static void add_bringers(CensusTaker *taker, int side, int64_t surplus) {
    uint64_t own = factions_of(taker, side);
    for (size_t card = 0; own && card < taker->census->cards; card++)
        if (taker->census->lineup->origins[card].lists & own)
            add_to_sum(&taker->parts.bringers[card], surplus);
}

static void add_close_pairs(CensusTaker *taker, int side, int64_t surplus, uint64_t number) {
    for (size_t i = 0; i < taker->census->pairs.count; i++) {
        CardPair pair = taker->census->pairs.items[i];
        uint32_t first = taker->copies[pair.first], second = taker->copies[pair.second];
        bool twice = pair.first == pair.second;
        size_t tally = tally_for(taker, side, pair);
        if ((twice && first > 2) || tally == NOT_FOUND)
            continue;
        int arm =
            twice && first == 1 ? ARM_FIRST : (first ? ARM_FIRST : 0) + (second ? ARM_SECOND : 0);
        PayoffCell *cell =
            &taker->parts.pairs[i * tallies_a_pair(taker->census) + tally].cells[arm];
        cell->count++;
        cell->sum += surplus;
        cell->squares += surplus * surplus;
        if (arm == ARM_BOTH && surplus > 0)
            example_offer(&taker->parts.pair_examples[i], number);
    }
}

static void add_pairs(CensusTaker *taker, int side, int64_t surplus, uint64_t number) {
    CardUse use = taker->census->profile->use;
    const CardLuck *dealt = luck_of(taker->luck, LUCK_DEALT, side);
    const ItemUsage *usage = usage_of(taker->usage, side);
    /* What a side chose to take may suggest a pair, but only what it was dealt can prove one. */
    for (size_t card = 0; card < taker->census->cards; card++)
        taker->copies[card] =
            (use == USE_DRAFTING ? 0 : dealt[card].new_copies) +
            (taker->census->rough && use != USE_PLAYING ? usage[card].uses + usage[card].forced_uses
                                                        : 0);
    if (taker->census->rough)
        add_rough_pairs(taker, surplus);
    else
        add_close_pairs(taker, side, surplus, number);
}

static void play(void *state, uint64_t number) {
    CensusTaker *taker = state;
    const Payoff *payoff = &taker->census->profile->payoff;
    luck_forget(taker->luck);
    taker->usage_hook = usage_watch(taker->usage, UINT32_MAX);
    if (!batch_worker_play(taker->worker, number, NULL,
                           &(MoveHook){.on_move = on_move, .context = taker}))
        return;
    ++*taker->parts.games;
    int64_t surplus[MAX_PLAYERS] = {0};
    for (int side = 0; side < payoff->sides; side++) {
        surplus[side] = payoff_of(payoff, &taker->worker->outcome, side) - payoff->means[side];
        add_usage(taker, side);
        add_bringers(taker, side, surplus[side]);
        add_pairs(taker, side, surplus[side], number);
    }
    for (size_t card = 0; card < taker->census->cards; card++) {
        add_travels(taker, card);
        for (LuckKind kind = 0; kind < LUCK_KIND_COUNT; kind++)
            add_luck(taker, kind, card, surplus, number);
    }
    taker->worker->work += taker->census->cards * (size_t)payoff->sides / 32;
}

Census *census_new(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                   uint64_t first_game, const CardPairs *pairs) {
    Census *census = ARENA_NEW(testbed->arena, Census);
    *census = (Census){lineup,
                       profile,
                       lineup_cards(lineup),
                       lineup->labels.factions.count,
                       .rough = !pairs,
                       .pairs = pairs ? *pairs : (CardPairs){0}};
    census->batch = batch_new(
        &(Batch){testbed, lineup, first_game, profile->max_moves, census, begin, play,
                 lay_out(census, NULL, NULL, NULL),
                 .example_count = census->pairs.count +
                                  census->cards * sizeof(CardExamples) / sizeof(uint64_t)});
    lay_out(census, census->batch->sums, census->batch->examples, &census->parts);
    return census;
}

Batch *census_batch(const Census *census) {
    return census->batch;
}
