/* Plays each deal in every arm, and adds up the metrics and their changes from the first arm. */
#ifndef CORE_BALANCE_PAIRED_PAIRED_RUNS_H
#define CORE_BALANCE_PAIRED_PAIRED_RUNS_H

#include "core/balance/paired/metrics.h"

typedef struct MetricMoments {
    Moments values[MAX_ARMS], differences[MAX_ARMS];
} MetricMoments;

typedef struct PairedRuns {
    Arena *arena;
    size_t count; /* of arms */
    Run *of_arm[MAX_ARMS];
    Metrics metrics;
    MetricMoments *moments; /* by metric */
} PairedRuns;

/* At one player count. After Ctrl-C it has fewer games. NULL after reporting errors. */
const PairedRuns *paired_runs_play(Arena *arena, const Arm *arms, size_t count, int players,
                                   const ThreadPool *pool, Diagnostics *diagnostics);

#endif
