#include "core/advice/judging/typical.h"

#include "core/advice/judging/sort_keys.h"

#include <stdlib.h>

enum { FEWEST_USED = 3, FEWEST_GAMES = 4 };

/* A card is in use if a side that is offered it uses it so often in a game. */
static const double IN_USE = 0.25;
/* The standard error of a median, over that of a mean. */
static const double MEDIAN_ERROR = 1.2533;

typedef struct WeightedReading {
    Reading reading;
    double weight;
} WeightedReading;

typedef VECTOR(WeightedReading) WeightedReadings;

static int by_value(const void *a, const void *b) {
    const WeightedReading *first = a, *second = b;
    double keys[][2] = {{first->reading.value, second->reading.value},
                        {first->reading.error, second->reading.error},
                        {first->weight, second->weight}};
    return compare_keys(keys, COUNT_OF(keys));
}

static Reading median(WeightedReadings readings) {
    if (!readings.count)
        return (Reading){0};
    qsort(readings.items, readings.count, sizeof *readings.items, by_value);
    double total = 0, errors = 0, passed = 0;
    VECTOR_EACH (item, readings) {
        total += item->weight;
        errors += item->weight * item->reading.error;
    }
    const WeightedReading *middle = readings.items;
    while (2 * (passed += middle->weight) < total)
        middle++;
    double next = middle[2 * passed == total].reading.value;
    return (Reading){(middle->reading.value + next) / 2,
                     MEDIAN_ERROR * errors / total / sqrt((double)readings.count)};
}

typedef struct ChoiceReadings {
    WeightedReadings bans, bans_a_use, onces;
} ChoiceReadings;

static Reading scaled(Reading reading, double factor) {
    return (Reading){reading.value * factor, reading.error * factor};
}

static void add_readings(Arena *arena, ChoiceReadings *readings, const ArmMeans *arms,
                         const Payoff *payoff, double uses) {
    Reading ban = arm_difference(arms, payoff, ARM_FREE, ARM_WITHOUT);
    VECTOR_PUSH(arena, readings->bans, (WeightedReading){ban, 1});
    VECTOR_PUSH(arena, readings->bans_a_use, (WeightedReading){scaled(ban, 1 / fmax(1, uses)), 1});
    VECTOR_PUSH(arena, readings->onces,
                (WeightedReading){arm_difference(arms, payoff, ARM_WITH, ARM_WITHOUT), 1});
}

static Reading typical_ban(ChoiceReadings readings, double uses) {
    Reading plain = median(readings.bans),
            by_use = scaled(median(readings.bans_a_use), fmax(1, uses));
    Reading higher = by_use.value > plain.value ? by_use : plain;
    return (Reading){fmax(0, higher.value), higher.error};
}

TypicalChoice typical_choice(Arena *arena, const Series *series, const Payoff *payoff,
                             const uint64_t *decks, size_t experiment) {
    const Experiments *experiments = series_experiments(series);
    const Lineup *lineup = series_batch(series)->lineup;
    size_t cards = lineup_cards(lineup), card = experiments->items[experiment].items[0];
    ChoiceReadings all = {0}, used = {0};
    for (size_t i = 0; i < experiments->count; i++) {
        size_t item = experiments->items[i].items[0];
        ArmMeans arms = series_arms(series, i);
        if (item >= cards || decks[item] != decks[card] || !lineup_are_peers(lineup, card, item) ||
            arms.games < FEWEST_GAMES)
            continue;
        add_readings(arena, &all, &arms, payoff, series_uses(series, i));
        if (series_uses(series, i) >= IN_USE)
            add_readings(arena, &used, &arms, payoff, series_uses(series, i));
    }
    double uses = series_uses(series, experiment);
    used = used.bans.count >= FEWEST_USED ? used : all;
    return (TypicalChoice){typical_ban(all, uses), typical_ban(used, uses), median(used.onces)};
}

Reading typical_luck(Arena *arena, const Census *census, const Payoff *payoff, LuckKind kind,
                     size_t card, bool timing) {
    const Lineup *lineup = census_batch(census)->lineup;
    WeightedReadings readings = {0};
    for (size_t other = 0; other < lineup_cards(lineup); other++) {
        if (census_deck(census, other) != census_deck(census, card) ||
            !lineup_are_peers(lineup, card, other))
            continue;
        ArmMeans arms =
            census_luck(census, kind, other, timing || census_is_timing(census, kind, other));
        if (arms.games >= FEWEST_GAMES)
            VECTOR_PUSH(arena, readings,
                        (WeightedReading){arm_difference(&arms, payoff, ARM_WITH, ARM_WITHOUT),
                                          fmax(1, lineup->origins[other].copies)});
    }
    return median(readings);
}
