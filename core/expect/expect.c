#include "core/expect/expect.h"

#include "core/expect/limit_results.h"
#include "core/sim/codes.h"
#include "core/stats/format.h"

#include <inttypes.h>

/* The figure itself moves as games are added, so a bare extrapolation would often fall short. */
static const double SETTLING_MARGIN = 2;

/* `with 3 players the seat gap is 12.1%` */
static const char *reading_text(Arena *arena, const Reading *reading) {
    return arena_printf(arena, "\"%s\": with %s %s is %s", reading->expectation->name,
                        phrase_things(arena, (uint64_t)reading->players, "player"), reading->figure,
                        phrase_figure(arena, reading->estimate.value, reading->percent));
}

/* An interval narrows with the root of the games. Rounded up to two digits. */
static uint64_t games_to_settle(const Reading *reading) {
    Estimate estimate = reading->estimate;
    double ends[] = {reading->bound.low, reading->bound.high}, shrink = 1;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        double reach = (ends[i] > estimate.value ? estimate.high : estimate.low) - estimate.value;
        if (estimate.low < ends[i] && ends[i] < estimate.high)
            shrink = fmax(shrink, fabs(reach) / fabs(ends[i] - estimate.value));
    }
    if (reading->games < 2)
        return DEFAULT_GAMES;
    double games =
        fmin((double)reading->games * shrink * shrink * SETTLING_MARGIN, (double)MAX_GAMES);
    double unit = pow(10, fmax(0, floor(log10(games)) - 1));
    return (uint64_t)(ceil(games / unit) * unit);
}

static void report_unsettled(Arena *arena, const Reading *reading, Diagnostics *diagnostics) {
    uint64_t games = games_to_settle(reading);
    Diagnostic *report = diag_report(
        diagnostics, &code_expect_unsettled, reading->bound.span,
        "%s (99%% interval: %s), which may be in or out of %s; about %" PRIu64
        " games would settle it",
        reading_text(arena, reading), phrase_interval(arena, reading->estimate, reading->percent),
        bound_text(arena, &reading->bound), games);
    diag_help(report, "write `games: %" PRIu64 "`, or move the bound further from the figure",
              games);
}

static void report_unfinished(Arena *arena, const Reading *reading, Diagnostics *diagnostics) {
    const Bound *bound = &reading->bound;
    bool some_allowed = bound->high > 0;
    Diagnostic *report =
        diag_report(diagnostics, &code_expect_unfinished, bound->span, "%s of %s%s%s",
                    reading_text(arena, reading), phrase_count(arena, reading->games),
                    some_allowed ? ", outside " : "", some_allowed ? bound_text(arena, bound) : "");
    diag_note(report, reading->mishap->fault.span, "game %" PRIu64 ": %s", reading->mishap->game,
              reading->mishap->fault.message);
    diag_help(report, "see it with `%s`%s", reading->replay,
              some_allowed ? "" : ", or allow a few with `unfinished: 0%..1%`");
}

static void report_failed(Arena *arena, const Reading *reading, Diagnostics *diagnostics) {
    Diagnostic *report = diag_report(
        diagnostics, &code_expect_failed, reading->bound.span, "%s (99%% interval: %s), outside %s",
        reading_text(arena, reading), phrase_interval(arena, reading->estimate, reading->percent),
        bound_text(arena, &reading->bound));
    diag_help(report, "change the rules or the limit; `deckwright tune` looks for options that "
                      "meet it");
}

static void report_no_figure(Arena *arena, const Reading *reading, Diagnostics *diagnostics) {
    Diagnostic *report =
        diag_report(diagnostics, &code_expect_no_figure, reading->bound.span,
                    "\"%s\": with %s no game gave %s a value", reading->expectation->name,
                    phrase_things(arena, (uint64_t)reading->players, "player"), reading->figure);
    diag_help(report, "remove the limit, or leave this count out of `players`");
}

bool expect_check(const Variant *variant, const Expectation *expectation, const Crew *crew,
                  uint64_t *work, Diagnostics *diagnostics) {
    Arena *arena = arena_new();
    size_t errors = diagnostics->error_reports;
    Readings readings = {0};
    readings_take(arena, variant, variant_path(variant), expectation, crew, work, &readings,
                  diagnostics);
    VECTOR_EACH (reading, readings) {
        if (reading->verdict == LIMIT_UNSETTLED)
            report_unsettled(arena, reading, diagnostics);
        else if (reading->verdict == LIMIT_NO_FIGURE)
            report_no_figure(arena, reading, diagnostics);
        else if (reading->verdict == LIMIT_FAILS && reading->mishap)
            report_unfinished(arena, reading, diagnostics);
        else if (reading->verdict == LIMIT_FAILS)
            report_failed(arena, reading, diagnostics);
    }
    arena_free(arena);
    return diagnostics->error_reports == errors;
}
