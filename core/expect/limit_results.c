#include "core/expect/limit_results.h"

#include "core/sim/codes.h"
#include "core/sim/win_rates.h"
#include "core/stats/format.h"

#include <string.h>

/* The first games show whether the rest are worth playing. They are cut short once they have taken
 * several times their share of the work, and enough of it to tell an endless game. */
enum { SCOUT_GAMES = 32, SCOUT_SHARES = 4, LEAST_SCOUT_WORK = 3000000 };

/* Compiling and setting up, counted in moves. */
enum { WORK_OF_A_RUN = 100000 };

static const double LIMIT_RISK = 0.01;

/* So that a figure of exactly 0.3 meets a bound of 30%, whichever way each was rounded. */
static const double ROUNDING = 1e-12;

typedef struct Taking {
    Arena *arena;
    const char *path;
    const Expectation *expectation;
    const Crew *crew;
    Readings *readings;
    Diagnostics *diagnostics;
    const Run *run;
    uint64_t allowance; /* of work, for the run */
} Taking;

const char *bound_text(Arena *arena, const Bound *bound) {
    const char *sign = bound->percent ? "%" : "";
    double scale = bound->percent ? 100 : 1;
    return arena_printf(arena, "%.12g%s..%.12g%s", bound->low * scale, sign, bound->high * scale,
                        sign);
}

static Verdict verdict_on(Estimate estimate, const Bound *bound) {
    double low = bound->low - ROUNDING, high = bound->high + ROUNDING;
    if (!estimate_known(estimate))
        return LIMIT_NO_FIGURE;
    if (estimate.high < low || estimate.low > high)
        return LIMIT_FAILS;
    return estimate.low >= low && estimate.high <= high ? LIMIT_HOLDS : LIMIT_UNSETTLED;
}

static Reading *add_reading(const Taking *taking, const Bound *bound, const char *figure,
                            Estimate estimate) {
    bool is_share = bound->figure != FIGURE_MOVES && bound->figure != FIGURE_MEASURE &&
                    bound->figure != FIGURE_SCORE;
    VECTOR_PUSH(taking->arena, *taking->readings,
                (Reading){.expectation = taking->expectation,
                          .bound = *bound,
                          .players = taking->run->subject.players,
                          .figure = figure,
                          .percent = bound->percent || is_share,
                          .estimate = estimate,
                          .games = totals_games(taking->run->totals),
                          .verdict = verdict_on(estimate, bound)});
    return &taking->readings->items[taking->readings->count - 1];
}

/* What happens in no game, or in all, is taken to be a rule of the game. Otherwise a limit of
 * `0%..0%` could never be met. */
static Estimate certain_at_the_ends(Estimate share) {
    return share.value == 0 || share.value == 1 ? (Estimate){share.value, share.value, share.value}
                                                : share;
}

static Estimate share_of(uint64_t hits, uint64_t games, double z) {
    return certain_at_the_ends(estimate_proportion(hits, games, z));
}

static Bound unfinished_bound(const Expectation *expectation) {
    VECTOR_EACH (bound, expectation->bounds)
        if (bound->figure == FIGURE_UNFINISHED)
            return *bound;
    return (Bound){.figure = FIGURE_UNFINISHED, .percent = true, .span = expectation->span};
}

static Verdict read_unfinished(const Taking *taking, double z) {
    const Run *run = taking->run;
    Bound bound = unfinished_bound(taking->expectation);
    Reading *reading =
        add_reading(taking, &bound, "the share of unfinished games",
                    share_of(run->totals->counts->unfinished, totals_games(run->totals), z));
    if (run->unfinished.game) {
        reading->mishap = &run->unfinished;
        reading->replay = replay_command(taking->arena, taking->path, &run->plan.terms,
                                         &run->subject, run->unfinished.game);
    }
    return reading->verdict;
}

static Estimate measure_named(const Run *run, const char *name, double z) {
    for (size_t i = 0; i < run->subject.measures.count; i++)
        if (strcmp(run->subject.measures.items[i], name) == 0)
            return estimate_mean(&run->totals->measures[i], 1, z);
    return NO_ESTIMATE;
}

static void read_seats(const Taking *taking, const Bound *bound, double z) {
    const Totals *totals = taking->run->totals;
    bool wins = bound->figure == FIGURE_WIN_RATE;
    for (int seat = 0; seat < taking->run->subject.players; seat++)
        add_reading(taking, bound,
                    arena_printf(taking->arena, "the %s seat's %s", phrase_ordinal(seat),
                                 wins ? "win rate" : "mean score"),
                    wins ? certain_at_the_ends(seat_win_rate(totals, seat, z))
                         : estimate_mean(&totals->game->scores[seat], 1, z));
}

static void read_bound(const Taking *taking, const Bound *bound, double z) {
    const Run *run = taking->run;
    const Counts *counts = run->totals->counts;
    switch (bound->figure) {
    case FIGURE_SEAT_GAP:
        add_reading(taking, bound, "the seat gap",
                    seat_gap(run->totals, &run->subject, LIMIT_RISK));
        break;
    case FIGURE_MOVES:
        add_reading(taking, bound, "the mean number of moves",
                    estimate_mean(&run->totals->game->moves, 1, z));
        break;
    case FIGURE_MEASURE:
        add_reading(taking, bound, arena_printf(taking->arena, "the measure `%s`", bound->measure),
                    measure_named(run, bound->measure, z));
        break;
    case FIGURE_TIES:
        add_reading(taking, bound, "the share of ties",
                    share_of(counts->tied, counts->finished, z));
        break;
    case FIGURE_WIN_RATE:
    case FIGURE_SCORE:
        read_seats(taking, bound, z);
        break;
    case FIGURE_UNFINISHED:
        break;
    }
}

static bool refuse_work(const Taking *taking, uint64_t games_that_fit) {
    const Expectation *expectation = taking->expectation;
    Diagnostic *report =
        diag_report(taking->diagnostics, &code_expect_too_long, expectation->span,
                    "%s of \"%s\" would take `expect` past its limit of %s moves, counting those "
                    "that bots try out",
                    phrase_things(taking->arena, expectation->games, "game"), expectation->name,
                    phrase_count(taking->arena, MAX_EXPECT_WORK));
    diag_help(report, "ask for %s, fewer player counts or a quicker bot",
              games_that_fit ? arena_printf(taking->arena, "at most %s",
                                            phrase_things(taking->arena, games_that_fit, "game"))
                             : "far fewer games");
    return false;
}

/* Endless games are the slowest of all, and where none is allowed a few are enough to fail. */
static bool is_hopeless(const Taking *taking) {
    const Totals *totals = taking->run->totals;
    return totals->counts->unfinished > totals_games(totals) / 4 &&
           unfinished_bound(taking->expectation).high == 0;
}

/* False if the rules fail, or if all the games would take too long at this rate. */
static bool play_to(const Taking *taking, Run *run, uint64_t games) {
    uint64_t shares = SCOUT_SHARES * games * (taking->allowance / taking->expectation->games + 1);
    run->max_work = shares > LEAST_SCOUT_WORK ? shares : LEAST_SCOUT_WORK;
    run->max_work = run->max_work < taking->allowance ? run->max_work : taking->allowance;
    if (!run_extend(run, taking->crew, games)) {
        run_report_failure(run, taking->path, taking->diagnostics);
        return false;
    }
    double games_that_fit =
        (double)taking->allowance / ((double)run->work + 1) * (double)totals_games(run->totals);
    return crew_stopped(taking->crew) || is_hopeless(taking) ||
           games_that_fit >= (double)taking->expectation->games ||
           refuse_work(taking, (uint64_t)games_that_fit);
}

static bool read_player_count(Taking *taking, Run *run) {
    const Expectation *expectation = taking->expectation;
    taking->run = run;

    if (!play_to(taking, run, expectation->games < SCOUT_GAMES ? expectation->games : SCOUT_GAMES))
        return false;
    if (!is_hopeless(taking) && !play_to(taking, run, expectation->games))
        return false;
    double z = z_for(LIMIT_RISK, 1);
    if (read_unfinished(taking, z) == LIMIT_FAILS &&
        (is_hopeless(taking) || !run->totals->counts->finished))
        return true;
    VECTOR_EACH (bound, expectation->bounds)
        read_bound(taking, bound, z);
    return true;
}

static Terms terms_of(Arena *arena, const Variant *variant, const Expectation *expectation) {
    Terms terms = terms_default(variant);
    terms.seed = expectation->seed;
    terms.settings = expectation->options;
    terms.detail_games = 0;
    Buffer bots = {.arena = arena};
    VECTOR_EACH (bot, expectation->bots) {
        terms.bots_span = bots.length ? span_join(terms.bots_span, bot->span) : bot->span;
        buffer_printf(&bots, "%s%s", bots.length ? "," : "", bot->text);
        terms.bots = buffer_text(&bots);
    }
    return terms;
}

bool readings_take(Arena *arena, const Variant *variant, const char *path,
                   const Expectation *expectation, const Crew *crew, uint64_t *work,
                   Readings *readings, Diagnostics *diagnostics) {
    Taking taking = {arena, path, expectation, crew, readings, diagnostics, NULL, 0};
    Terms terms = terms_of(arena, variant, expectation);
    EACH_PLAYER_COUNT(players, expectation->player_counts) {
        *work += WORK_OF_A_RUN;
        if (*work >= MAX_EXPECT_WORK)
            return refuse_work(&taking, 0);
        Run *run = run_new(arena, variant, &terms, players, diagnostics);
        if (!run)
            return false;
        uint64_t counts_left = (uint64_t)__builtin_popcount(expectation->player_counts >> players);
        taking.allowance = (MAX_EXPECT_WORK - *work) / counts_left + 1;
        bool read = read_player_count(&taking, run);
        *work += run->work;
        if (!read)
            return false;
    }
    return true;
}
