#include "core/expect/expect.h"

#include "core/bots/expert/expert.h"
#include "core/expect/limit_results.h"
#include "core/sim/codes.h"
#include "core/stats/format.h"

#include <inttypes.h>

enum { MAX_EXPECT_EFFORT = 4 * DEFAULT_EFFORT, LEAST_EFFORT_COUNTED = DEFAULT_EFFORT / 100 };

/* The figure itself moves as games are added, so a bare extrapolation would often fall short. */
static const double SETTLING_MARGIN = 2;

/* `with 3 players the seat gap is 12.1%` */
static const char *result_text(Arena *arena, const LimitResult *result) {
    return arena_printf(arena, "\"%s\": with %s %s is %s", result->expectation->name,
                        format_things(arena, (uint64_t)result->players, "player"), result->figure,
                        format_figure(arena, result->estimate.value, result->percent));
}

/* An interval narrows with the root of the games. Rounded up to two digits. */
static uint64_t games_to_settle(const LimitResult *result) {
    Estimate estimate = result->estimate;
    double ends[] = {result->bound.low, result->bound.high}, shrink = 1;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        double reach = (ends[i] > estimate.value ? estimate.high : estimate.low) - estimate.value;
        if (estimate.low < ends[i] && ends[i] < estimate.high)
            shrink = fmax(shrink, fabs(reach) / fabs(ends[i] - estimate.value));
    }
    if (result->games < 2)
        return DEFAULT_GAMES;
    double games =
        fmin((double)result->games * shrink * shrink * SETTLING_MARGIN, (double)MAX_GAMES);
    double unit = pow(10, fmax(0, floor(log10(games)) - 1));
    return (uint64_t)(ceil(games / unit) * unit);
}

static void report_unsettled(Arena *arena, const LimitResult *result, Diagnostics *diagnostics) {
    uint64_t games = games_to_settle(result);
    Diagnostic *report = diag_report(
        diagnostics, &code_expect_unsettled, result->bound.span,
        "%s (99%% interval: %s), which may be in or out of %s; about %" PRIu64
        " games would settle it",
        result_text(arena, result), format_interval(arena, result->estimate, result->percent),
        bound_text(arena, &result->bound), games);
    diag_help(report, "write `games: %" PRIu64 "`, or move the bound further from the figure",
              games);
}

static void report_unfinished(Arena *arena, const LimitResult *result, Diagnostics *diagnostics) {
    const Bound *bound = &result->bound;
    bool some_allowed = bound->high > 0;
    Diagnostic *report =
        diag_report(diagnostics, &code_expect_unfinished, bound->span, "%s of %s%s%s",
                    result_text(arena, result), format_count(arena, result->games),
                    some_allowed ? ", outside " : "", some_allowed ? bound_text(arena, bound) : "");
    diag_note(report, result->fault->fault.span, "game %" PRIu64 ": %s", result->fault->game,
              result->fault->fault.message);
    diag_help(report, "see it with `%s`%s", result->replay,
              some_allowed ? "" : ", or allow a few with `unfinished: 0%..1%`");
}

static void report_failed(Arena *arena, const LimitResult *result, Diagnostics *diagnostics) {
    Diagnostic *report = diag_report(
        diagnostics, &code_expect_failed, result->bound.span, "%s (99%% interval: %s), outside %s",
        result_text(arena, result), format_interval(arena, result->estimate, result->percent),
        bound_text(arena, &result->bound));
    diag_help(report, "change the rules or the limit; `deckwright tune` looks for options that "
                      "meet it");
}

static void report_no_figure(Arena *arena, const LimitResult *result, Diagnostics *diagnostics) {
    Diagnostic *report =
        diag_report(diagnostics, &code_expect_no_figure, result->bound.span,
                    "\"%s\": with %s no game gave %s a value", result->expectation->name,
                    format_things(arena, (uint64_t)result->players, "player"), result->figure);
    diag_help(report, "remove the limit, or leave this count out of `players`");
}

/* The effort of the entry's trainings: one for each player count and each distinct `expert`. */
static uint64_t effort_of(Arena *arena, const Variant *variant, const Expectation *expectation) {
    Names trained = {.arena = arena};
    uint64_t effort = 0;
    VECTOR_EACH (entry, expectation->bots) {
        const char *list = entry->text;
        Bot bot;
        for (const char *name; (name = bot_list_next(arena, &list));)
            if (bot_parse(arena, variant, name, &bot, &(BotProblem){0}) &&
                names_add_new(&trained, bot.name))
                effort += bot.effort && bot.effort < LEAST_EFFORT_COUNTED ? LEAST_EFFORT_COUNTED
                                                                          : bot.effort;
    }
    return effort * (uint64_t)__builtin_popcount(expectation->player_counts);
}

/* Training is priced before any of it begins, for all entries together. */
static bool training_is_affordable(Arena *arena, const Variant *variant,
                                   const Expectation *expectation, Diagnostics *diagnostics) {
    uint64_t all = 0;
    if (!effort_of(arena, variant, expectation))
        return true;
    VECTOR_EACH (entry, variant->expectations)
        all += effort_of(arena, variant, entry);
    if (all <= MAX_EXPECT_EFFORT)
        return true;
    diag_help(diag_report(diagnostics, &code_expect_too_long, expectation->span,
                          "with \"%s\", `expect` would train `expert` for an effort of %g in all, "
                          "and its limit is %d",
                          expectation->name, (double)all / DEFAULT_EFFORT,
                          MAX_EXPECT_EFFORT / DEFAULT_EFFORT),
              "each entry trains once for each player count: name fewer counts, or a quicker "
              "`expert:0.1`");
    return false;
}

bool expect_check(const Variant *variant, const Expectation *expectation, const ThreadPool *pool,
                  uint64_t *work, Diagnostics *diagnostics) {
    Arena *arena = arena_new();
    size_t errors = diagnostics->error_reports;
    LimitResults results = {0};
    if (training_is_affordable(arena, variant, expectation, diagnostics))
        limits_measure(arena, variant, variant_path(variant), expectation, pool, work, &results,
                       diagnostics);
    VECTOR_EACH (result, results) {
        if (result->status == LIMIT_UNSETTLED)
            report_unsettled(arena, result, diagnostics);
        else if (result->status == LIMIT_NO_FIGURE)
            report_no_figure(arena, result, diagnostics);
        else if (result->status == LIMIT_FAILS && result->fault)
            report_unfinished(arena, result, diagnostics);
        else if (result->status == LIMIT_FAILS)
            report_failed(arena, result, diagnostics);
    }
    arena_free(arena);
    return diagnostics->error_reports == errors;
}
