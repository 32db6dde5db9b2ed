/* What a census has shown: from its sums to the effects of cards and pairs, with their errors. */
#include "core/advice/experiments/census_sums.h"

/* Below this, a lucky draw adds so little to the copies that a side ever gets that it is only
 * early. */
static const double LEAST_COMPLIANCE = 0.3;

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
