#include "core/advice/experiments/experiment.h"

#include "core/advice/experiments/usage.h"

#include <string.h>

static const double MOST_DROPPED = 0.2;

typedef struct ExperimentTally {
    int64_t games, dropped, lapsed, uses;
    int64_t sums[ARM_COUNT], products[ARM_COUNT][ARM_COUNT];
} ExperimentTally;

enum { EXAMPLE_WORSE, EXAMPLE_BETTER, EXAMPLE_ANY, EXAMPLE_COUNT };
enum { TALLY_SUMS = sizeof(ExperimentTally) / sizeof(int64_t) };

struct Series {
    const GameProfile *profile;
    Experiments experiments;
    size_t items;
    bool detailed;
    bool *retired; /* by experiment */
    Batch *batch;
};

/* One game of the subject's. */
typedef struct ArmGame {
    bool over, lapsed, mattered;
    int64_t payoff;
    const ItemUsage *usage; /* NULL unless it was watched */
} ArmGame;

typedef struct Experimenter {
    const Series *series;
    BatchWorker *worker;
    UsageWatcher *free_watcher, *watcher;
    uint64_t number;
    bool played_free;
    ArmGame free;
} Experimenter;

Experiment experiment_on_item(size_t item, uint32_t times) {
    return (Experiment){{item},
                        1,
                        .times = {[ARM_WITH] = {times}},
                        .arms = 1u << ARM_FREE | 1u << ARM_WITHOUT | (times ? 1u << ARM_WITH : 0),
                        .free_first = true};
}

Experiment experiment_with_substitute(Experiment experiment, size_t substitute) {
    experiment.arms |= 1u << ARM_SUBSTITUTED;
    experiment.substitute = substitute;
    return experiment;
}

bool experiment_has_substitute(const Experiment *experiment) {
    return !experiment->exclusive && experiment->arms >> ARM_SUBSTITUTED & 1;
}

Experiment experiment_on_pair(size_t first, size_t second, uint32_t times) {
    if (first == second)
        return (Experiment){{first},
                            1,
                            .times = {[ARM_FIRST] = {times}, [ARM_BOTH] = {2 * times}},
                            .arms = 1u << ARM_NEITHER | 1u << ARM_FIRST | 1u << ARM_BOTH,
                            .exclusive = true,
                            .twice = true};
    return (Experiment){
        {first, second},
        2,
        .times = {[ARM_FIRST] = {times, 0}, [ARM_SECOND] = {0, times}, [ARM_BOTH] = {times, times}},
        .arms = (1u << ARM_COUNT) - 1,
        .exclusive = true};
}

Experiment experiment_pilot(size_t first, size_t second, uint32_t times) {
    return (Experiment){{first, second},
                        first == second ? 1 : 2,
                        .times = {[ARM_BOTH] = {times, times}},
                        .arms = 1u << ARM_FREE | 1u << ARM_BOTH,
                        .free_first = true,
                        .exclusive = true};
}

bool experiment_equal(const Experiment *a, const Experiment *b) {
    return a->item_count == b->item_count && a->arms == b->arms && a->free_first == b->free_first &&
           a->substitute == b->substitute && memcmp(a->items, b->items, sizeof a->items) == 0 &&
           memcmp(a->times, b->times, sizeof a->times) == 0;
}

static Restriction restriction_of(const Series *series, const Experiment *experiment, int arm,
                                  uint64_t number) {
    const Payoff *payoff = &series->profile->payoff;
    Restriction restriction = {.seats = payoff_seats(payoff, payoff_subject(payoff, number)),
                               .quota_count = experiment->item_count,
                               .sources = series->profile->sources,
                               .exclusive = experiment->exclusive};
    restriction.substitutes = arm == ARM_SUBSTITUTED && experiment_has_substitute(experiment);
    if (restriction.substitutes)
        restriction.substitute = series->batch->lineup->identity_of_card[experiment->substitute];
    for (size_t i = 0; i < experiment->item_count; i++)
        restriction.quotas[i] =
            lineup_quota(series->batch->lineup, experiment->items[i], experiment->times[arm][i]);
    return restriction;
}

static ArmGame play_game(Experimenter *experimenter, const Restriction *restriction,
                         UsageWatcher *watcher) {
    const Payoff *payoff = &experimenter->series->profile->payoff;
    BatchWorker *worker = experimenter->worker;
    int side = payoff_subject(payoff, experimenter->number);
    MoveHook hook = watcher ? usage_watch(watcher, payoff_seats(payoff, side)) : (MoveHook){0};
    bool over =
        batch_worker_play(worker, experimenter->number, restriction, watcher ? &hook : NULL);
    const RestrictionRecord *record = restrictor_record(worker->restrictor);
    return (ArmGame){over, record->lapsed, record->mattered,
                     over ? payoff_of(payoff, &worker->outcome, side) : 0,
                     watcher ? usage_of(watcher, side) : NULL};
}

static ArmGame free_game(Experimenter *experimenter) {
    if (!experimenter->played_free)
        experimenter->free = play_game(experimenter, NULL, experimenter->free_watcher);
    experimenter->played_free = true;
    return experimenter->free;
}

/* Whether the free game kept to the quota of itself, so that the arm would be that very game. */
static bool keeps_quota(const ItemUsage *usage, uint32_t times) {
    if (usage->forced_uses)
        return false;
    return times == QUOTA_ALWAYS ? usage->uses == usage->offers
           : times == 1          ? usage->uses == 1 && usage->used_at_once
                                 : !times && !usage->uses;
}

static ArmGame arm_game(Experimenter *experimenter, const Experiment *experiment, int arm) {
    if (experiment->free_first) {
        ArmGame game = free_game(experimenter);
        if (arm == ARM_FREE ||
            (!experiment->exclusive &&
             keeps_quota(&game.usage[experiment->items[0]], experiment->times[arm][0])))
            return game;
    }
    const Series *series = experimenter->series;
    Restriction restriction = restriction_of(series, experiment, arm, experimenter->number);
    bool watched =
        experiment->free_first ? series->detailed && arm == ARM_WITHOUT : arm == ARM_NEITHER;
    return play_game(experimenter, &restriction, watched ? experimenter->watcher : NULL);
}

static bool was_offered(const Experiment *experiment, const ItemUsage *usage) {
    for (size_t i = 0; i < experiment->item_count; i++)
        if (!usage[experiment->items[i]].offers)
            return false;
    return true;
}

static size_t other_uses_at(const Series *series, size_t experiment, bool banned) {
    return series->experiments.count * TALLY_SUMS + (2 * experiment + banned) * series->items;
}

static void add_games(Experimenter *experimenter, size_t index, const ArmGame *games) {
    const Series *series = experimenter->series;
    const Experiment *experiment = &series->experiments.items[index];
    BatchWorker *worker = experimenter->worker;
    ExperimentTally *tally = (ExperimentTally *)worker->sums + index;
    tally->games++;
    tally->lapsed += games[ARM_WITHOUT].lapsed;
    tally->uses += games->usage[experiment->items[0]].uses;
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        tally->sums[arm] += games[arm].payoff;
        for (int other = 0; other < ARM_COUNT; other++)
            tally->products[arm][other] += games[arm].payoff * games[other].payoff;
        if (!games[arm].mattered && !(experiment->exclusive && arm == ARM_BOTH))
            continue;
        uint64_t *examples = worker->examples + (index * ARM_COUNT + (size_t)arm) * EXAMPLE_COUNT;
        example_offer(&examples[EXAMPLE_ANY], experimenter->number);
        if (games[arm].payoff != games->payoff)
            example_offer(&examples[games[arm].payoff > games->payoff], experimenter->number);
    }
    for (int banned = 0; series->detailed && games[ARM_WITHOUT].usage && banned < 2; banned++) {
        const ItemUsage *usage = games[banned ? ARM_WITHOUT : ARM_FREE].usage;
        for (size_t item = 0; item < series->items; item++)
            worker->sums[other_uses_at(series, index, banned) + item] +=
                usage[item].uses + usage[item].forced_uses;
    }
}

static void play_experiment(Experimenter *experimenter, size_t index) {
    const Experiment *experiment = &experimenter->series->experiments.items[index];
    ArmGame games[ARM_COUNT] = {arm_game(experimenter, experiment, 0)};
    if (!games->over || !was_offered(experiment, games->usage))
        return;
    for (int arm = 1; arm < ARM_COUNT; arm++) {
        if (!(experiment->arms >> arm & 1))
            continue;
        games[arm] = arm_game(experimenter, experiment, arm);
        if (!games[arm].over) {
            ((ExperimentTally *)experimenter->worker->sums)[index].dropped++;
            return;
        }
    }
    if (experiment->twice)
        games[ARM_SECOND] = games[ARM_FIRST];
    add_games(experimenter, index, games);
}

static void *begin(const void *context, Arena *arena, BatchWorker *worker) {
    const Series *series = context;
    Experimenter *experimenter = ARENA_NEW(arena, Experimenter);
    *experimenter =
        (Experimenter){series, worker, usage_watcher_new(arena, series->profile, worker),
                       .watcher = usage_watcher_new(arena, series->profile, worker)};
    return experimenter;
}

static void play(void *state, uint64_t number) {
    Experimenter *experimenter = state;
    const Series *series = experimenter->series;
    uint64_t round = (number - 1) / (uint64_t)series->profile->payoff.sides;
    experimenter->number = number;
    experimenter->played_free = false;
    for (size_t i = 0; i < series->experiments.count; i++) {
        uint32_t stride = series->experiments.items[i].stride;
        if (!series->retired[i] && (!stride || (round + i) % stride == 0))
            play_experiment(experimenter, i);
    }
}

Series *series_new(const Testbed *testbed, const Lineup *lineup, const GameProfile *profile,
                   uint64_t first_game, Experiments experiments, bool detailed) {
    Series *series = ARENA_NEW(testbed->arena, Series);
    *series = (Series){profile, experiments, lineup_items(lineup), detailed,
                       .retired = ARENA_ARRAY(testbed->arena, bool, experiments.count)};
    series->batch =
        batch_new(&(Batch){testbed, lineup, first_game, profile->max_moves, series, begin, play,
                           other_uses_at(series, detailed ? experiments.count : 0, false),
                           .example_count = experiments.count * ARM_COUNT * EXAMPLE_COUNT});
    return series;
}

void series_retire(Series *series, size_t experiment, bool retired) {
    series->retired[experiment] = retired;
}

Batch *series_batch(const Series *series) {
    return series->batch;
}

const Experiments *series_experiments(const Series *series) {
    return &series->experiments;
}

static const ExperimentTally *tally_of(const Series *series, size_t experiment) {
    return (const ExperimentTally *)series->batch->sums + experiment;
}

bool series_stalls(const Series *series, size_t experiment) {
    const ExperimentTally *tally = tally_of(series, experiment);
    return tally->dropped > 1 &&
           (double)tally->dropped > MOST_DROPPED * (double)(tally->games + tally->dropped);
}

ArmMeans series_arms(const Series *series, size_t experiment) {
    const ExperimentTally *tally = tally_of(series, experiment);
    double games = (double)tally->games;
    if (games < 2 || series_stalls(series, experiment))
        return (ArmMeans){0};
    ArmMeans arms = {.games = games};
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        arms.means[arm] = (double)tally->sums[arm] / games;
        for (int other = 0; other < ARM_COUNT; other++)
            arms.covariances[arm][other] = ((double)tally->products[arm][other] -
                                            arms.means[arm] * (double)tally->sums[other]) /
                                           (games - 1) / games;
    }
    return arms;
}

static double per_game(const Series *series, size_t experiment, int64_t sum) {
    return (double)sum / fmax(1, (double)tally_of(series, experiment)->games);
}

double series_uses(const Series *series, size_t experiment) {
    return per_game(series, experiment, tally_of(series, experiment)->uses);
}

double series_lapses(const Series *series, size_t experiment) {
    return per_game(series, experiment, tally_of(series, experiment)->lapsed);
}

double series_other_uses(const Series *series, size_t experiment, size_t item, bool banned) {
    return per_game(series, experiment,
                    series->batch->sums[other_uses_at(series, experiment, banned) + item]);
}

const char *series_command(const Series *series, size_t experiment, int arm, bool better) {
    const Batch *batch = series->batch;
    const uint64_t *examples =
        batch->examples + (experiment * ARM_COUNT + (size_t)arm) * EXAMPLE_COUNT;
    uint64_t game = examples[better] ? examples[better] : examples[EXAMPLE_ANY];
    if (!game)
        return NULL;
    Restriction restriction =
        restriction_of(series, &series->experiments.items[experiment], arm, game);
    return lineup_command(batch->testbed, batch->lineup, game, &restriction);
}
