/* Numbers and seats as a reader would like them, the same in findings, tables and messages. */
#ifndef CORE_STATS_FORMAT_H
#define CORE_STATS_FORMAT_H

#include "core/base/arena.h"
#include "core/stats/estimate.h"

/* `12,345`. */
const char *format_count(Arena *arena, uint64_t count);

/* `1 game`, `2,000 games`. */
const char *format_things(Arena *arena, uint64_t count, const char *noun);

/* `23.1%` or `29.7`, with more places for what would else pass for 0% or 100%; a dash for NaN. */
const char *format_figure(Arena *arena, double value, bool percent);

/* `22.3% to 23.9%`, with places enough to tell the ends apart. */
const char *format_interval(Arena *arena, Estimate estimate, bool percent);

/* `first` for seat 0. */
const char *format_ordinal(int seat);

/* `five-player games`, `solo games`. */
const char *format_games_of(Arena *arena, int players);

#endif
