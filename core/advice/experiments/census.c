#include "core/advice/experiments/census.h"

#include "core/advice/experiments/usage.h"

enum {
    COPY_UNIT = 256, /* one card, in sums of luck times copies */
    CELLS_A_UNIT = 200,
};

/* Below this, a lucky draw adds so little to the copies that a side ever gets that it is only
 * early. */
static const double LEAST_COMPLIANCE = 0.3;

/* A game is one trial. Its `gain` is luck times payoff, and its `extra` luck times copies, each
 * summed over the sides: their ratio is the effect of a copy, with luck as the instrument. */
typedef struct LuckTally {
    int64_t gain, extra, luck_squares;
    int64_t gain_squares, gain_extra, extra_squares;
    int64_t copies[MAX_PLAYERS];
} LuckTally;

typedef struct PayoffSum {
    int64_t count, sum;
} PayoffSum;

typedef struct PayoffCell {
    int64_t count, sum, squares;
} PayoffCell;

/* What one pair came to among holders that are alike: of one side, or else of one faction. */
typedef struct PairTally {
    PayoffCell cells[ARM_COUNT];
} PairTally;

typedef struct CardExamples {
    uint64_t pile; /* the lowest, which joins as examples do */
    uint64_t games[LUCK_KIND_COUNT][2];
} CardExamples;

/* Where each part lies among a batch's sums and examples. */
typedef struct CensusParts {
    int64_t *games;
    ItemTotals *items;
    LuckTally *luck;     /* by kind and card */
    PayoffSum *holders;  /* by card: of the sides that had it, with payoffs less the side's mean */
    PayoffSum *together; /* the same by pair, in a rough census */
    PairTally *pairs;    /* by pair, then by side or faction */
    PayoffSum *bringers; /* by card, as `holders`: of the sides whose factions list it */
    CardExamples *examples;
    uint64_t *pair_examples;
} CensusParts;

struct Census {
    const Lineup *lineup;
    const GameProfile *profile;
    size_t cards, factions;
    bool rough;
    CardPairs pairs;
    Batch *batch;
    CensusParts parts;
};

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

static size_t pair_index(CardPair pair) {
    return pair.second * (pair.second + 1) / 2 + pair.first;
}

static size_t tallies_a_pair(const Census *census) {
    return census->factions ? census->factions : MAX_PLAYERS;
}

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

double census_games(const Census *census) {
    return (double)*census->parts.games;
}

const ItemTotals *census_item(const Census *census, size_t item) {
    return &census->parts.items[item];
}

static const LuckTally *luck_tally(const Census *census, LuckKind kind, size_t card) {
    return &census->parts.luck[kind * census->cards + card];
}

double census_draws(const Census *census, LuckKind kind, size_t card) {
    double draws = 0;
    for (int side = 0; side < MAX_PLAYERS; side++)
        draws += (double)luck_tally(census, kind, card)->copies[side];
    return draws;
}

uint32_t census_sides(const Census *census, LuckKind kind, size_t card) {
    uint32_t sides = 0;
    for (int side = 0; side < MAX_PLAYERS; side++)
        sides |= (uint32_t)(luck_tally(census, kind, card)->copies[side] > 0) << side;
    return sides;
}

uint64_t census_deck(const Census *census, size_t card) {
    return census->lineup->origins[card].lists ? 0 : census->parts.examples[card].pile;
}

/* NULL unless factions bring the card. */
static const PayoffSum *bringers_of(const Census *census, size_t card) {
    return census->lineup->origins[card].lists ? &census->parts.bringers[card] : NULL;
}

/* How much better than their seats would explain the factions do that bring the card. */
static double bringers_surplus(const Census *census, size_t card) {
    const PayoffSum *bringers = bringers_of(census, card);
    return bringers ? (double)bringers->sum / fmax(1, (double)bringers->count) : 0;
}

bool census_is_timing(const Census *census, LuckKind kind, size_t card) {
    const LuckTally *tally = luck_tally(census, kind, card);
    return (double)tally->extra < LEAST_COMPLIANCE * (double)tally->luck_squares;
}

/* The mean of a figure over the sides, each counting as often as it got the card. */
static double over_holders(const Census *census, LuckKind kind, size_t card,
                           const int64_t *figures) {
    double sum = 0;
    for (int side = 0; side < MAX_PLAYERS; side++)
        sum += (double)luck_tally(census, kind, card)->copies[side] * (double)figures[side];
    return sum / fmax(1, census_draws(census, kind, card));
}

double census_copies(const Census *census, LuckKind kind, size_t card) {
    const PayoffSum *bringers = bringers_of(census, card);
    if (bringers)
        return census_draws(census, kind, card) / fmax(1, (double)bringers->count);
    return over_holders(census, kind, card, luck_tally(census, kind, card)->copies) /
           fmax(1, census_games(census));
}

ArmMeans census_luck(const Census *census, LuckKind kind, size_t card, bool timing) {
    const LuckTally *tally = luck_tally(census, kind, card);
    double extra = (double)(timing ? tally->luck_squares : tally->extra);
    if (extra < COPY_UNIT)
        return (ArmMeans){0};
    double ratio = (double)tally->gain / extra, residue = (double)tally->gain_squares;
    if (!timing)
        residue += ratio * (ratio * (double)tally->extra_squares - 2 * (double)tally->gain_extra);
    double effect = ratio * COPY_UNIT,
           variance = fmax(0, residue) / (extra * extra) * COPY_UNIT * COPY_UNIT;
    double copies = fmin(1, census_copies(census, kind, card));
    double usual = over_holders(census, kind, card, census->profile->payoff.means) +
                   bringers_surplus(census, card);
    const double shifts[ARM_COUNT] = {[ARM_WITHOUT] = -copies, [ARM_WITH] = 1 - copies};
    ArmMeans arms = {.games = fmin(census_draws(census, kind, card), census_games(census))};
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        arms.means[arm] = usual + shifts[arm] * effect;
        for (int other = 0; other < ARM_COUNT; other++)
            arms.covariances[arm][other] = shifts[arm] * shifts[other] * variance;
    }
    return arms;
}

uint64_t census_example(const Census *census, LuckKind kind, size_t card, bool well) {
    const uint64_t *games = census->parts.examples[card].games[kind];
    return games[well] ? games[well] : games[!well];
}

/* The mean surplus of the sides that had the card, and not both of the pair. */
static double mean_alone(const Census *census, size_t card, const PayoffSum *both) {
    const PayoffSum *all = &census->parts.holders[card];
    return (double)(all->sum - both->sum) / fmax(1, (double)(all->count - both->count));
}

bool census_may_meet(const Census *census, CardPair pair) {
    const Payoff *payoff = &census->profile->payoff;
    uint64_t first = census->lineup->origins[pair.first].lists,
             second = census->lineup->origins[pair.second].lists;
    return !first || !second || first & second || payoff->sides < payoff->players;
}

Reading census_synergy(const Census *census, CardPair pair) {
    const PayoffSum *both = &census->parts.together[pair_index(pair)];
    if (!both->count)
        return (Reading){0, INFINITY};
    double first = bringers_surplus(census, pair.first),
           second = bringers_surplus(census, pair.second);
    return (Reading){(double)both->sum / (double)both->count -
                         (fabs(first) > fabs(second) ? first : second) -
                         fmax(0, mean_alone(census, pair.first, both) - first) -
                         fmax(0, mean_alone(census, pair.second, both) - second),
                     census->profile->payoff.spread / sqrt((double)both->count)};
}

/* Two copies of one card have one arm less. */
static const PayoffCell *cell_of(const PairTally *tally, bool twice, int arm) {
    return &tally->cells[twice && arm == ARM_SECOND ? ARM_FIRST : arm];
}

static ArmMeans pair_by_side(const Payoff *payoff, const PairTally *tallies, bool twice) {
    ArmMeans arms = {.games = INFINITY};
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        double count = 0, sum = 0, squares = 0, usual = 0, holders = 0;
        /* A side that can never have both, as with another deck, is no one to compare with. */
        for (int side = 0; side < payoff->sides; side++) {
            const PayoffCell *cell = cell_of(&tallies[side], twice, arm);
            double both = (double)tallies[side].cells[ARM_BOTH].count;
            count += both > 0 ? (double)cell->count : 0;
            sum += both > 0 ? (double)cell->sum : 0;
            squares += both > 0 ? (double)cell->squares : 0;
            usual += both * (double)payoff->means[side];
            holders += both;
        }
        if (count < 2)
            return (ArmMeans){0};
        arms.games = fmin(arms.games, count);
        arms.means[arm] = usual / holders + sum / count;
        arms.covariances[arm][arm] = (squares - sum * sum / count) / (count - 1) / count;
    }
    return arms;
}

/* How often the faction had both; 0 if it has too few games in any arm to compare. */
static double weight_of(const PairTally *tally, bool twice) {
    for (int arm = 0; arm < ARM_COUNT; arm++)
        if (cell_of(tally, twice, arm)->count < 2)
            return 0;
    return (double)tally->cells[ARM_BOTH].count;
}

/* A faction weighs the same in every arm. Else two cards would seem a combination merely because a
 * strong faction has more copies of both. */
static ArmMeans pair_by_faction(const Census *census, const PairTally *tallies, bool twice) {
    const Payoff *payoff = &census->profile->payoff;
    const PairTally *end = tallies + census->factions;
    double total = 0, usual = 0;
    for (const PairTally *tally = tallies; tally < end; tally++)
        total += weight_of(tally, twice);
    for (int side = 0; side < payoff->sides; side++)
        usual += (double)payoff->means[side] / payoff->sides;
    if (total == 0)
        return (ArmMeans){0};
    ArmMeans arms = {.games = INFINITY};
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        double games = 0;
        arms.means[arm] = usual;
        for (const PairTally *tally = tallies; tally < end; tally++) {
            const PayoffCell *cell = cell_of(tally, twice, arm);
            double weight = weight_of(tally, twice) / total, count = (double)cell->count,
                   sum = (double)cell->sum;
            if (weight == 0)
                continue;
            games += count;
            arms.means[arm] += weight * sum / count;
            /* A few games that agree must not pass for certain, so one typical game is added. */
            arms.covariances[arm][arm] +=
                weight * weight *
                ((double)cell->squares - sum * sum / count + payoff->spread * payoff->spread) /
                count / count;
        }
        arms.games = fmin(arms.games, games);
    }
    return arms;
}

ArmMeans census_pair(const Census *census, size_t pair) {
    const Payoff *payoff = &census->profile->payoff;
    const PairTally *tallies = &census->parts.pairs[pair * tallies_a_pair(census)];
    bool twice = census->pairs.items[pair].first == census->pairs.items[pair].second;
    ArmMeans arms = census->factions ? pair_by_faction(census, tallies, twice)
                                     : pair_by_side(payoff, tallies, twice);
    /* Rivals in one game are no separate trials: at worst, two count as one. */
    for (int arm = 0; payoff->sides > 1 && arm < ARM_COUNT; arm++)
        arms.covariances[arm][arm] *= 2;
    if (twice)
        arms.covariances[ARM_FIRST][ARM_SECOND] = arms.covariances[ARM_SECOND][ARM_FIRST] =
            arms.covariances[ARM_FIRST][ARM_FIRST];
    return arms;
}

uint64_t census_pair_example(const Census *census, size_t pair) {
    return census->parts.pair_examples[pair];
}
