#include "core/balance/paired/metrics.h"

#include <string.h>

typedef struct MetricChooser {
    Arena *arena;
    Run *const *of_arm;
    size_t count; /* of arms */
    Metrics metrics;
} MetricChooser;

static void add_metric(MetricChooser *chooser, Metric metric, size_t index) {
    for (size_t i = 0; i < chooser->count; i++)
        metric.index[i] = index;
    VECTOR_PUSH(chooser->arena, chooser->metrics, metric);
}

/* A metric for each part, or each measure, that any arm has. They are matched by name. */
static void add_named_metrics(MetricChooser *chooser, Quantity quantity) {
    bool parts = quantity == QUANTITY_PART;
    Names names = {.arena = chooser->arena};
    size_t first = chooser->metrics.count;
    for (size_t arm = 0; arm < chooser->count; arm++) {
        const RunLabels *labels = &chooser->of_arm[arm]->labels;
        const Texts *list = parts ? &labels->parts : &labels->measures;
        for (size_t i = 0; i < list->count; i++) {
            const char *name = list->items[i];
            size_t at = first + names_add(&names, name);
            Metric metric = {
                .quantity = quantity,
                .key = arena_printf(chooser->arena, "%s.%s", parts ? "parts" : "measures", name),
                .name = arena_printf(chooser->arena, parts ? "Score from %s" : "Measure %s", name),
                .unit = parts ? labels->players : 1};
            if (at == chooser->metrics.count)
                add_metric(chooser, metric, NOT_FOUND);
            chooser->metrics.items[at].index[arm] = i;
        }
    }
}

static void add_seat_metrics(MetricChooser *chooser, Quantity quantity, const char *key,
                             const char *name, double unit) {
    for (int seat = 0; seat < chooser->of_arm[0]->labels.players; seat++)
        add_metric(chooser,
                   (Metric){quantity, arena_printf(chooser->arena, "%s.%d", key, seat + 1),
                            arena_printf(chooser->arena, "%s of seat %d", name, seat + 1),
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
static void add_faction_metric(MetricChooser *chooser, const char *name, const char *rival) {
    Arena *arena = chooser->arena;
    Metric metric = {QUANTITY_FACTION,
                     rival ? arena_printf(arena, "matchups.%s.%s", name, rival)
                           : arena_printf(arena, "faction_win_rate.%s", name),
                     arena_printf(arena, "Win rate of %s%s%s", name, rival ? " against " : "",
                                  rival ? rival : ""),
                     .unit = WIN_UNITS};
    bool anywhere = false;
    for (size_t i = 0; i < chooser->count; i++) {
        const RunLabels *labels = &chooser->of_arm[i]->labels;
        metric.rival[i] = rival ? seated_faction(labels, rival) : NOT_FOUND;
        metric.index[i] =
            rival && metric.rival[i] == NOT_FOUND ? NOT_FOUND : seated_faction(labels, name);
        anywhere |= metric.index[i] != NOT_FOUND;
    }
    if (anywhere)
        VECTOR_PUSH(arena, chooser->metrics, metric);
}

/* Factions are matched by name. Between two sides, one way round tells all of a match-up. */
static void add_faction_metrics(MetricChooser *chooser) {
    Names names = {.arena = chooser->arena};
    for (size_t arm = 0; arm < chooser->count; arm++)
        VECTOR_EACH (name, chooser->of_arm[arm]->labels.factions)
            names_add(&names, *name);
    VECTOR_EACH (name, names.texts)
        add_faction_metric(chooser, *name, NULL);
    const RunLabels *labels = &chooser->of_arm[0]->labels;
    if (names.texts.count < 3 || labels_sides(labels) != 2 || labels->seating.seats)
        return;
    for (size_t first = 0; first < names.texts.count; first++)
        for (size_t second = first + 1; second < names.texts.count; second++)
            add_faction_metric(chooser, names.texts.items[first], names.texts.items[second]);
}

Metrics metrics_choose(Arena *arena, Run *const *of_arm, size_t count) {
    MetricChooser *chooser = &(MetricChooser){arena, of_arm, .count = count};
    const RunLabels *labels = &chooser->of_arm[0]->labels;
    add_seat_metrics(chooser, QUANTITY_WIN, "win_rate", "Win rate", WIN_UNITS);
    add_faction_metrics(chooser);
    add_metric(chooser, (Metric){QUANTITY_MOVES, "moves", "Moves", .unit = 1}, 0);
    add_metric(chooser, (Metric){QUANTITY_UNFINISHED, "unfinished", "Unfinished games", .unit = 1},
               0);
    if (labels_sides(labels) > 1)
        add_metric(chooser, (Metric){QUANTITY_TIE, "ties", "Ties", .unit = 1}, 0);
    if (labels_rank_sides(labels))
        add_metric(chooser, (Metric){QUANTITY_MARGIN, "margin", "Winning margin", .unit = 1}, 0);
    if (labels->parts.count)
        add_seat_metrics(chooser, QUANTITY_SCORE, "score", "Score", 1);
    add_named_metrics(chooser, QUANTITY_PART);
    add_named_metrics(chooser, QUANTITY_MEASURE);
    return chooser->metrics;
}

bool metric_read(const Metric *metric, size_t arm, const SimWorker *worker, Status status,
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
