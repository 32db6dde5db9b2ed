/* What a comparison measures in every game. Parts of the score, measures and factions may differ
 * between its arms, and are matched by name. */
#ifndef CORE_BALANCE_PAIRED_METRICS_H
#define CORE_BALANCE_PAIRED_METRICS_H

#include "core/balance/paired/arm.h"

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

typedef VECTOR(Metric) Metrics;

/* For the runs of so many arms, at one player count. */
Metrics metrics_choose(Arena *arena, Run *const *of_arm, size_t count);

/* False when the worker's last game has no number for the metric. */
bool metric_read(const Metric *metric, size_t arm, const SimWorker *worker, Status status,
                 int64_t *value);

#endif
