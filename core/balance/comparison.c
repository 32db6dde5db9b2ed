#include "core/balance/comparison.h"

#include "core/sim/win_rates.h"

#include <string.h>

static const double SETTLED_CHANGE = 0.05; /* see `is_settled` */

typedef enum Quantity {
    QUANTITY_WIN,
    QUANTITY_SCORE,
    QUANTITY_PART,
    QUANTITY_TIE,
    QUANTITY_MARGIN,
    QUANTITY_MOVES,
    QUANTITY_UNFINISHED,
    QUANTITY_MEASURE,
    QUANTITY_FACTION, /* its wins, against one rival or against any */
} Quantity;

/* Something that each game has a number for. */
typedef struct Metric {
    Quantity quantity;
    const char *key, *name;
    double unit;
    size_t index[MAX_ARMS]; /* a seat, part, measure or faction; NOT_FOUND where an arm lacks it */
    size_t rival[MAX_ARMS]; /* of a faction, or NOT_FOUND */
} Metric;

typedef struct MetricMoments {
    Moments values[MAX_ARMS], differences[MAX_ARMS];
} MetricMoments;

typedef struct PairedRuns {
    Arena *arena;
    size_t count; /* of arms */
    Run *of_arm[MAX_ARMS];
    VECTOR(Metric) metrics;
    MetricMoments *moments;
} PairedRuns;

typedef struct PairedThread {
    const PairedRuns *runs;
    SimWorker *workers[MAX_ARMS];
    MetricMoments *moments;
} PairedThread;

static void add_metric(PairedRuns *runs, Metric metric, size_t index) {
    for (size_t i = 0; i < runs->count; i++)
        metric.index[i] = index;
    VECTOR_PUSH(runs->arena, runs->metrics, metric);
}

/* A metric for each part, or each measure, that any arm has. They are matched by name. */
static void add_named_metrics(PairedRuns *runs, Quantity quantity) {
    bool parts = quantity == QUANTITY_PART;
    Names names = {.arena = runs->arena};
    size_t first = runs->metrics.count;
    for (size_t arm = 0; arm < runs->count; arm++) {
        const RunLabels *labels = &runs->of_arm[arm]->labels;
        const Texts *list = parts ? &labels->parts : &labels->measures;
        for (size_t i = 0; i < list->count; i++) {
            const char *name = list->items[i];
            size_t at = first + names_add(&names, name);
            Metric metric = {
                .quantity = quantity,
                .key = arena_printf(runs->arena, "%s.%s", parts ? "parts" : "measures", name),
                .name = arena_printf(runs->arena, parts ? "Score from %s" : "Measure %s", name),
                .unit = parts ? labels->players : 1};
            if (at == runs->metrics.count)
                add_metric(runs, metric, NOT_FOUND);
            runs->metrics.items[at].index[arm] = i;
        }
    }
}

static void add_seat_metrics(PairedRuns *runs, Quantity quantity, const char *key, const char *name,
                             double unit) {
    for (int seat = 0; seat < runs->of_arm[0]->labels.players; seat++)
        add_metric(runs,
                   (Metric){quantity, arena_printf(runs->arena, "%s.%d", key, seat + 1),
                            arena_printf(runs->arena, "%s of seat %d", name, seat + 1),
                            .unit = unit},
                   (size_t)seat);
}

static size_t seated_faction(const RunLabels *labels, const char *name) {
    for (size_t faction = 0; faction < labels->factions.count; faction++)
        if (strcmp(labels->factions.items[faction], name) == 0 &&
            labels_seat_faction(labels, faction))
            return faction;
    return NOT_FOUND;
}

/* `rival` may be NULL. */
static void add_faction_metric(PairedRuns *runs, const char *name, const char *rival) {
    Arena *arena = runs->arena;
    Metric metric = {QUANTITY_FACTION,
                     rival ? arena_printf(arena, "matchups.%s.%s", name, rival)
                           : arena_printf(arena, "faction_win_rate.%s", name),
                     arena_printf(arena, "Win rate of %s%s%s", name, rival ? " against " : "",
                                  rival ? rival : ""),
                     .unit = WIN_UNITS};
    bool anywhere = false;
    for (size_t i = 0; i < runs->count; i++) {
        const RunLabels *labels = &runs->of_arm[i]->labels;
        metric.rival[i] = rival ? seated_faction(labels, rival) : NOT_FOUND;
        metric.index[i] =
            rival && metric.rival[i] == NOT_FOUND ? NOT_FOUND : seated_faction(labels, name);
        anywhere |= metric.index[i] != NOT_FOUND;
    }
    if (anywhere)
        VECTOR_PUSH(arena, runs->metrics, metric);
}

/* Factions are matched by name. Between two sides, one way round tells all of a match-up. */
static void add_faction_metrics(PairedRuns *runs) {
    Names names = {.arena = runs->arena};
    for (size_t arm = 0; arm < runs->count; arm++)
        VECTOR_EACH (name, runs->of_arm[arm]->labels.factions)
            names_add(&names, *name);
    VECTOR_EACH (name, names.texts)
        add_faction_metric(runs, *name, NULL);
    const RunLabels *labels = &runs->of_arm[0]->labels;
    if (names.texts.count < 3 || labels_sides(labels) != 2 || labels->seating.seats)
        return;
    for (size_t first = 0; first < names.texts.count; first++)
        for (size_t second = first + 1; second < names.texts.count; second++)
            add_faction_metric(runs, names.texts.items[first], names.texts.items[second]);
}

static void choose_metrics(PairedRuns *runs) {
    const RunLabels *labels = &runs->of_arm[0]->labels;
    add_seat_metrics(runs, QUANTITY_WIN, "win_rate", "Win rate", WIN_UNITS);
    add_faction_metrics(runs);
    add_metric(runs, (Metric){QUANTITY_MOVES, "moves", "Moves", .unit = 1}, 0);
    add_metric(runs, (Metric){QUANTITY_UNFINISHED, "unfinished", "Unfinished games", .unit = 1}, 0);
    if (labels_sides(labels) > 1)
        add_metric(runs, (Metric){QUANTITY_TIE, "ties", "Ties", .unit = 1}, 0);
    if (labels_rank_sides(labels))
        add_metric(runs, (Metric){QUANTITY_MARGIN, "margin", "Winning margin", .unit = 1}, 0);
    if (labels->parts.count)
        add_seat_metrics(runs, QUANTITY_SCORE, "score", "Score", 1);
    add_named_metrics(runs, QUANTITY_PART);
    add_named_metrics(runs, QUANTITY_MEASURE);
}

/* False when the worker's last game has no number for the metric. */
static bool read_metric(const Metric *metric, size_t arm, const SimWorker *worker, Status status,
                        int64_t *value) {
    Quantity quantity = metric->quantity;
    size_t index = metric->index[arm];
    const Outcome *outcome = &worker->result.outcome;
    int leader = 0;
    *value = 0;
    if (status != GAME_OVER && quantity != QUANTITY_UNFINISHED)
        return false;
    if (index == NOT_FOUND) /* a part that is not there gives no points */
        return quantity == QUANTITY_PART;
    switch (quantity) {
    case QUANTITY_WIN:
        *value = outcome->wins[index];
        break;
    case QUANTITY_SCORE:
        *value = outcome->scores[index];
        break;
    case QUANTITY_PART:
        for (int seat = 0; seat < worker->labels->players; seat++)
            *value += outcome->parts[seat][index];
        break;
    case QUANTITY_TIE:
        *value = outcome->tied;
        break;
    case QUANTITY_MARGIN:
        *value = labels_lead(worker->labels, outcome->scores, &leader);
        return labels_rank_sides(worker->labels);
    case QUANTITY_MOVES:
        *value = worker->result.moves;
        break;
    case QUANTITY_UNFINISHED:
        *value = status == GAME_UNFINISHED;
        break;
    case QUANTITY_MEASURE:
        *value = outcome->measures[index];
        return outcome->measured[index];
    case QUANTITY_FACTION: {
        FactionResult own =
            result_of_faction(&worker->result, worker->labels, index, metric->rival[arm]);
        *value = own.wins;
        return own.seats > 0;
    }
    }
    return true;
}

static void *begin(void *context, Arena *arena) {
    const PairedRuns *runs = context;
    PairedThread *thread = ARENA_NEW(arena, PairedThread);
    thread->runs = runs;
    thread->moments = ARENA_ARRAY(arena, MetricMoments, runs->metrics.count);
    for (size_t i = 0; i < runs->count; i++)
        thread->workers[i] =
            sim_worker_new(arena, &runs->of_arm[i]->plan, &runs->of_arm[i]->labels);
    return thread;
}

static bool play(void *context, uint64_t number) {
    PairedThread *thread = context;
    const PairedRuns *runs = thread->runs;
    Status statuses[MAX_ARMS] = {0};
    for (size_t i = 0; i < runs->count; i++) {
        statuses[i] = sim_worker_play(thread->workers[i], number);
        if (statuses[i] == GAME_FAILED)
            return false;
    }
    MetricMoments *moments = thread->moments;
    VECTOR_EACH (metric, runs->metrics) {
        int64_t base = 0, value;
        bool has_base = false;
        for (size_t i = 0; i < runs->count; i++) {
            if (!read_metric(metric, i, thread->workers[i], statuses[i], &value))
                continue;
            moments_add(&moments->values[i], value);
            if (has_base)
                moments_add(&moments->differences[i], value - base);
            base = i ? base : value;
            has_base = has_base || !i;
        }
        moments++;
    }
    return true;
}

static void collect(void *context, void *finished) {
    PairedRuns *runs = context;
    const PairedThread *thread = finished;
    for (size_t i = 0; i < runs->count; i++) {
        run_collect(runs->of_arm[i], thread->workers[i]);
        for (size_t at = 0; at < runs->metrics.count; at++) {
            moments_join(&runs->moments[at].values[i], &thread->moments[at].values[i]);
            moments_join(&runs->moments[at].differences[i], &thread->moments[at].differences[i]);
        }
    }
}

static Contrast metric_contrast(const PairedRuns *runs, size_t at, double z) {
    const Metric *metric = &runs->metrics.items[at];
    const MetricMoments *moments = &runs->moments[at];
    Quantity quantity = metric->quantity;
    Contrast contrast = {.key = metric->key,
                         .name = metric->name,
                         .of_winning = quantity == QUANTITY_WIN || quantity == QUANTITY_TIE ||
                                       quantity == QUANTITY_MARGIN,
                         .percent = quantity == QUANTITY_WIN || quantity == QUANTITY_TIE ||
                                    quantity == QUANTITY_UNFINISHED ||
                                    quantity == QUANTITY_MEASURE};
    for (size_t i = 0; quantity == QUANTITY_MEASURE && i < runs->count; i++)
        contrast.percent &=
            metric->index[i] == NOT_FOUND ||
            measure_is_share(&runs->of_arm[i]->labels, metric->index[i], &moments->values[i]);
    for (size_t i = 0; i < runs->count; i++) {
        bool lacking = metric->index[i] == NOT_FOUND;
        bool comes_or_goes =
            quantity == QUANTITY_PART && lacking != (metric->index[0] == NOT_FOUND);
        contrast.arms[i] =
            (ArmEstimate){(contrast.percent ? estimate_share : estimate_mean)(&moments->values[i],
                                                                              metric->unit, Z_95),
                          estimate_mean(&moments->differences[i], metric->unit, Z_95), lacking,
                          comes_or_goes || difference_sign(&moments->differences[i], z) != 0};
    }
    return contrast;
}

static bool same_seatings(const RunLabels *a, const RunLabels *b) {
    for (size_t i = 0; i < a->factions.count && i < b->factions.count; i++)
        if (strcmp(a->factions.items[i], b->factions.items[i]) != 0)
            return a->seating.seats > 0;
    return a->factions.count == b->factions.count || a->seating.seats;
}

static const Ratio *faction_wins(const Run *run, const Metric *metric, size_t arm) {
    static const Ratio none;
    size_t faction = metric->index[arm], rival = metric->rival[arm];
    return faction == NOT_FOUND ? &none
           : rival == NOT_FOUND
               ? &run->totals->factions[faction].wins
               : &run->totals->matchups[faction * run->labels.factions.count + rival];
}

/* Arms with other factions seat them otherwise, so their games cannot be paired. */
static Contrast faction_contrast(const PairedRuns *runs, size_t at, double z) {
    const Metric *metric = &runs->metrics.items[at];
    Contrast contrast = {metric->key, metric->name, .percent = true, .of_winning = true};
    const Ratio *base = faction_wins(runs->of_arm[0], metric, 0);
    for (size_t i = 0; i < runs->count; i++) {
        const Ratio *wins = faction_wins(runs->of_arm[i], metric, i);
        const Moments *differences = &runs->moments[at].differences[i];
        ArmEstimate *own = &contrast.arms[i];
        *own = (ArmEstimate){estimate_ratio_share(wins, WIN_UNITS, Z_95), NO_ESTIMATE,
                             .lacking = metric->index[i] == NOT_FOUND};
        if (own->lacking || contrast.arms->lacking) {
            own->real = own->lacking != contrast.arms->lacking;
        } else if (same_seatings(&runs->of_arm[0]->labels, &runs->of_arm[i]->labels)) {
            own->change = estimate_mean(differences, WIN_UNITS * moments_mean(&wins->bottom), Z_95);
            own->real = difference_sign(differences, z) != 0;
        } else {
            Estimate strict = estimate_difference(estimate_ratio_share(wins, WIN_UNITS, z),
                                                  estimate_ratio_share(base, WIN_UNITS, z));
            own->change = estimate_difference(own->value, contrast.arms->value);
            own->real = strict.low > 0 || strict.high < 0;
        }
    }
    return contrast;
}

/* A gap belongs to a whole run and not to a game, so its change comes from the two intervals. */
static Contrast gap_contrast(const PairedRuns *runs, double risk) {
    Contrast contrast = {
        .key = "seat_gap", .name = "Seat gap", .percent = true, .of_winning = true};
    Estimate base = NO_ESTIMATE;
    for (size_t i = 0; i < runs->count; i++) {
        const Run *run = runs->of_arm[i];
        Estimate gap = seat_gap(run->totals, &run->labels, 0.05);
        Estimate strict = seat_gap(run->totals, &run->labels, risk);
        Estimate change = estimate_difference(strict, base);
        contrast.arms[i] =
            (ArmEstimate){gap, i ? estimate_difference(gap, contrast.arms[0].value) : NO_ESTIMATE,
                          false, change.low > 0 || change.high < 0};
        base = i ? base : strict;
    }
    return contrast;
}

/* Whether a change of five points in a win rate would have shown; that is a tenth of how much wins
 * vary from game to game, and the same is asked of scores where they are what counts. */
static bool is_settled(const PairedRuns *runs, size_t arm, const CountComparison *compared) {
    bool by_score = compared->plays_for_score, settled = compared->games >= FEWEST_SETTLING_GAMES;
    for (size_t at = 0; at < runs->metrics.count; at++) {
        const Metric *metric = &runs->metrics.items[at];
        if (metric->quantity == QUANTITY_FACTION && metric->rival[0] == NOT_FOUND && !by_score) {
            Estimate change = faction_contrast(runs, at, Z_95).arms[arm].change;
            settled &= !(change.low < -SETTLED_CHANGE || change.high > SETTLED_CHANGE);
        }
        if (metric->quantity != (by_score ? QUANTITY_SCORE : QUANTITY_WIN))
            continue;
        const MetricMoments *moments = &runs->moments[at];
        Estimate change = estimate_mean(&moments->differences[arm], metric->unit, Z_95);
        double widest =
            by_score ? sqrt(moments_variance(&moments->values[0])) / 10 : SETTLED_CHANGE;
        settled &= change.low >= -widest && change.high <= widest;
    }
    return settled;
}

static CountComparison compare_runs(const PairedRuns *runs) {
    const Run *first = runs->of_arm[0];
    CountComparison compared = {.players = first->labels.players,
                                .games = totals_games(first->totals),
                                .whose = labels_whose_play(runs->arena, &first->labels),
                                .plays_for_score = true};
    for (size_t arm = 0; arm < runs->count; arm++)
        compared.plays_for_score &= runs->of_arm[arm]->labels.plays_for_score;
    size_t looks = (runs->metrics.count + 1) * (runs->count - 1) *
                   (size_t)__builtin_popcount(first->plan.options.player_counts);
    if (labels_sides(&first->labels) > 1)
        VECTOR_PUSH(runs->arena, compared.contrasts,
                    gap_contrast(runs, FINDING_RISK / (double)looks));
    for (size_t at = 0; at < runs->metrics.count; at++)
        VECTOR_PUSH(runs->arena, compared.contrasts,
                    (runs->metrics.items[at].quantity == QUANTITY_FACTION
                         ? faction_contrast
                         : metric_contrast)(runs, at, z_for(FINDING_RISK, looks)));
    for (size_t arm = 1; arm < runs->count; arm++)
        compared.settled[arm] = is_settled(runs, arm, &compared);
    return compared;
}

/* The arm that failed in the lowest-numbered game, or NOT_FOUND. */
static size_t first_to_fail(const PairedRuns *runs) {
    size_t first = NOT_FOUND;
    for (size_t i = 0; i < runs->count; i++) {
        uint64_t game = runs->of_arm[i]->failure.game;
        if (game && (first == NOT_FOUND || game < runs->of_arm[first]->failure.game))
            first = i;
    }
    return first;
}

bool comparison_play(Arena *arena, Comparison *comparison, const ThreadPool *pool,
                     Diagnostics *diagnostics) {
    const Arm *arms = comparison->arms.items;
    EACH_PLAYER_COUNT(players, arms->options.player_counts) {
        PairedRuns runs = {.arena = arena};
        do {
            const Arm *arm = &arms[runs.count];
            runs.of_arm[runs.count] =
                run_new(arena, arm->variant, &arm->options, players, diagnostics);
            if (!runs.of_arm[runs.count])
                return false;
        } while (++runs.count < comparison->arms.count);
        choose_metrics(&runs);
        runs.moments = ARENA_ARRAY(arena, MetricMoments, runs.metrics.count);
        Task task = {&runs, begin, play, collect};
        GameRange games = {1, arms->options.games + 1};
        for (GameRange stage = run_stage(games, games.first);
             stage.first < games.end && first_to_fail(&runs) == NOT_FOUND;
             stage = run_stage(games, stage.end)) {
            bool ready = true;
            for (size_t i = 0; i < runs.count; i++)
                ready = ready && run_prepare(runs.of_arm[i], pool, stage);
            if (ready)
                thread_pool_run(pool, &task, stage);
            for (size_t i = 0; i < runs.count && first_to_fail(&runs) == NOT_FOUND; i++)
                if (run_give_up(runs.of_arm[i], games, arms[i].path, diagnostics))
                    return false;
        }
        size_t failed = first_to_fail(&runs);
        if (failed != NOT_FOUND) {
            run_report_failure(runs.of_arm[failed], arms[failed].path, diagnostics);
            return false;
        }
        VECTOR_PUSH(arena, comparison->by_players, compare_runs(&runs));
        comparison->interrupted = thread_pool_stopped(pool);
        if (comparison->interrupted)
            break;
    }
    return true;
}
