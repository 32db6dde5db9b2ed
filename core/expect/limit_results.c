#include "core/expect/limit_results.h"

#include "core/sim/codes.h"
#include "core/sim/win_rates.h"
#include "core/stats/format.h"

#include <math.h>
#include <string.h>

/* The first games show whether the rest are worth playing. They are cut short once they have taken
 * several times their share of the work, and enough of it to tell an endless game. */
enum { SCOUT_GAMES = 32, SCOUT_SHARES = 4, LEAST_SCOUT_WORK = 3000000 };

/* Compiling and setting up, counted in moves. */
enum { WORK_OF_A_RUN = 100000 };

static const double LIMIT_RISK = 0.01;

/* So that a figure of exactly 0.3 meets a bound of 30%, whichever way each was rounded. */
static const double ROUNDING = 1e-12;

typedef struct LimitRun {
    Arena *arena;
    const char *path;
    const Expectation *expectation;
    const ThreadPool *pool;
    LimitResults *results;
    Diagnostics *diagnostics;
    const Run *run;
    uint64_t allowance; /* of work, for the run */
} LimitRun;

const char *bound_text(Arena *arena, const Bound *bound) {
    const char *sign = bound->percent ? "%" : "";
    double scale = bound->percent ? 100 : 1;
    return arena_printf(arena, "%.12g%s..%.12g%s", bound->low * scale, sign, bound->high * scale,
                        sign);
}

LimitStatus limit_status(Estimate estimate, const Bound *bound) {
    double low = bound->low - ROUNDING, high = bound->high + ROUNDING;
    if (!estimate_known(estimate))
        return LIMIT_NO_FIGURE;
    if (estimate.high < low || estimate.low > high)
        return LIMIT_FAILS;
    return estimate.low >= low && estimate.high <= high ? LIMIT_HOLDS : LIMIT_UNSETTLED;
}

const char *limit_status_name(LimitStatus status) {
    static const char *const names[] = {[LIMIT_HOLDS] = "holds",
                                        [LIMIT_UNSETTLED] = "unsettled",
                                        [LIMIT_FAILS] = "fails",
                                        [LIMIT_NO_FIGURE] = "unplayable"};
    return names[status];
}

const LimitResult *limit_result_like(const LimitResults *results, const LimitResult *like) {
    VECTOR_EACH (result, *results)
        if (result->players == like->players && strcmp(result->figure, like->figure) == 0 &&
            strcmp(result->expectation->name, like->expectation->name) == 0)
            return result;
    return NULL;
}

static LimitResult *add_result(const LimitRun *check, const Bound *bound, const char *figure,
                               Estimate estimate) {
    bool is_share = bound->figure != FIGURE_MOVES && bound->figure != FIGURE_MEASURE &&
                    bound->figure != FIGURE_SCORE;
    VECTOR_PUSH(check->arena, *check->results,
                (LimitResult){.expectation = check->expectation,
                              .bound = *bound,
                              .players = check->run->labels.players,
                              .figure = figure,
                              .percent = bound->percent || is_share,
                              .estimate = estimate,
                              .games = totals_games(check->run->totals),
                              .status = limit_status(estimate, bound)});
    return &check->results->items[check->results->count - 1];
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

static LimitStatus read_unfinished(const LimitRun *check, double z) {
    const Run *run = check->run;
    Bound bound = unfinished_bound(check->expectation);
    LimitResult *result =
        add_result(check, &bound, "the share of unfinished games",
                   share_of(run->totals->counts->unfinished, totals_games(run->totals), z));
    if (run->unfinished.game) {
        result->fault = &run->unfinished;
        result->replay = replay_command(check->arena, check->path, &run->plan.options, &run->labels,
                                        run->unfinished.game);
    }
    return result->status;
}

static Estimate measure_named(const Run *run, const char *name, double z) {
    for (size_t i = 0; i < run->labels.measures.count; i++)
        if (strcmp(run->labels.measures.items[i], name) == 0)
            return estimate_mean(&run->totals->measures[i], 1, z);
    return NO_ESTIMATE;
}

static void read_seats(const LimitRun *check, const Bound *bound, double z) {
    const Totals *totals = check->run->totals;
    bool wins = bound->figure == FIGURE_WIN_RATE;
    for (int seat = 0; seat < check->run->labels.players; seat++)
        add_result(check, bound,
                   arena_printf(check->arena, "the %s seat's %s", format_ordinal(seat),
                                wins ? "win rate" : "mean score"),
                   wins ? certain_at_the_ends(seat_win_rate(totals, seat, z))
                        : estimate_mean(&totals->game->scores[seat], 1, z));
}

static void read_factions(const LimitRun *check, const Bound *bound, double z) {
    const RunLabels *labels = &check->run->labels;
    for (size_t faction = 0; faction < labels->factions.count; faction++)
        if (labels_seat_faction(labels, faction))
            add_result(
                check, bound,
                arena_printf(check->arena, "the win rate of `%s`", labels->factions.items[faction]),
                certain_at_the_ends(faction_win_rate(check->run->totals, faction, z)));
}

static void read_bound(const LimitRun *check, const Bound *bound, double z) {
    const Run *run = check->run;
    const Counts *counts = run->totals->counts;
    switch (bound->figure) {
    case FIGURE_SEAT_GAP:
        add_result(check, bound, "the seat gap", seat_gap(run->totals, &run->labels, LIMIT_RISK));
        break;
    case FIGURE_MOVES:
        add_result(check, bound, "the mean number of moves",
                   estimate_mean(&run->totals->game->moves, 1, z));
        break;
    case FIGURE_MEASURE:
        add_result(check, bound, arena_printf(check->arena, "the measure `%s`", bound->measure),
                   measure_named(run, bound->measure, z));
        break;
    case FIGURE_TIES:
        add_result(check, bound, "the share of ties", share_of(counts->tied, counts->finished, z));
        break;
    case FIGURE_WIN_RATE:
    case FIGURE_SCORE:
        read_seats(check, bound, z);
        break;
    case FIGURE_FACTION_WIN_RATE:
        read_factions(check, bound, z);
        break;
    case FIGURE_UNFINISHED:
        break;
    }
}

static bool refuse_work(const LimitRun *check, uint64_t games_that_fit) {
    const Expectation *expectation = check->expectation;
    Diagnostic *report =
        diag_report(check->diagnostics, &code_expect_too_long, expectation->span,
                    "%s of \"%s\" would take `expect` past its limit of %s moves, counting those "
                    "that bots try out",
                    format_things(check->arena, expectation->games, "game"), expectation->name,
                    format_count(check->arena, MAX_EXPECT_WORK));
    diag_help(report, "ask for %s, fewer player counts or a quicker bot",
              games_that_fit ? arena_printf(check->arena, "at most %s",
                                            format_things(check->arena, games_that_fit, "game"))
                             : "far fewer games");
    return false;
}

/* Endless games are the slowest of all, and where none is allowed a few are enough to fail. */
static bool is_hopeless(const LimitRun *check) {
    const Totals *totals = check->run->totals;
    return totals->counts->unfinished > totals_games(totals) / 4 &&
           unfinished_bound(check->expectation).high == 0;
}

/* False if the rules fail, or if all the games would take too long at this rate. */
static bool play_to(const LimitRun *check, Run *run, uint64_t games) {
    uint64_t shares = SCOUT_SHARES * games * (check->allowance / check->expectation->games + 1);
    run->max_work = shares > LEAST_SCOUT_WORK ? shares : LEAST_SCOUT_WORK;
    run->max_work = run->max_work < check->allowance ? run->max_work : check->allowance;
    if (!run_extend(run, check->pool, games)) {
        run_report_failure(run, check->path, check->diagnostics);
        return false;
    }
    double games_that_fit =
        (double)check->allowance / ((double)run->work + 1) * (double)totals_games(run->totals);
    return thread_pool_stopped(check->pool) || is_hopeless(check) ||
           games_that_fit >= (double)check->expectation->games ||
           refuse_work(check, (uint64_t)games_that_fit);
}

/* One game of a deep search may take minutes. A shallow one shows what it would take, as the work
 * of a search grows with its iterations. */
static bool search_is_affordable(const LimitRun *check, const Run *run) {
    enum { SHALLOW_ITERATIONS = 200, PILOT_GAMES = 2 };
    Run pilot = {.plan = run->plan, .labels = run->labels, .max_work = LEAST_SCOUT_WORK};
    uint32_t deepest = 0;
    for (int seat = 0; seat < run->labels.players; seat++)
        deepest =
            run->plan.bots[seat].iterations > deepest ? run->plan.bots[seat].iterations : deepest;
    if (deepest <= SHALLOW_ITERATIONS)
        return true;
    double scale = (double)deepest / SHALLOW_ITERATIONS;
    for (int seat = 0; seat < run->labels.players; seat++)
        pilot.plan.bots[seat].iterations = (uint32_t)ceil(run->plan.bots[seat].iterations / scale);
    pilot.totals = totals_new(check->arena, &pilot.labels);
    run_extend(&pilot, &(ThreadPool){.jobs = 1}, PILOT_GAMES);
    double a_game = (double)pilot.work / fmax((double)totals_games(pilot.totals), 1) * scale;
    /* This is an estimate, so a near miss is left for the real games to show. */
    if (a_game * (double)check->expectation->games > 2 * (double)check->allowance)
        return refuse_work(check, a_game > MAX_EXPECT_GAME_WORK
                                      ? 0
                                      : (uint64_t)((double)check->allowance / a_game));
    if (a_game <= MAX_EXPECT_GAME_WORK)
        return true;
    diag_help(diag_report(check->diagnostics, &code_expect_too_long, check->expectation->span,
                          "a game of \"%s\" would pass the limit of %s moves for one game, "
                          "counting those that bots try out",
                          check->expectation->name,
                          format_count(check->arena, MAX_EXPECT_GAME_WORK)),
              "let `search` have at most about %.0f iterations; `deckwright sim` has no such limit",
              0.8 * deepest * MAX_EXPECT_GAME_WORK / a_game);
    return false;
}

static bool read_player_count(LimitRun *check, Run *run) {
    const Expectation *expectation = check->expectation;
    check->run = run;
    if (!search_is_affordable(check, run))
        return false;

    if (!play_to(check, run, expectation->games < SCOUT_GAMES ? expectation->games : SCOUT_GAMES))
        return false;
    if (!is_hopeless(check) && !play_to(check, run, expectation->games))
        return false;
    double z = z_for(LIMIT_RISK, 1);
    if (read_unfinished(check, z) == LIMIT_FAILS &&
        (is_hopeless(check) || !run->totals->counts->finished))
        return true;
    VECTOR_EACH (bound, expectation->bounds)
        read_bound(check, bound, z);
    return true;
}

static RunOptions options_of(Arena *arena, const Variant *variant, const Expectation *expectation) {
    RunOptions options = run_options_default(variant);
    options.seed = expectation->seed;
    options.settings = expectation->options;
    options.factions = expectation->factions;
    options.detail_games = 0;
    Buffer bots = {.arena = arena};
    VECTOR_EACH (bot, expectation->bots) {
        options.bots_span = bots.length ? span_join(options.bots_span, bot->span) : bot->span;
        buffer_printf(&bots, "%s%s", bots.length ? "," : "", bot->text);
        options.bots = buffer_text(&bots);
    }
    return options;
}

bool limits_measure_with(struct Trainer *trainer, Arena *arena, const Variant *variant,
                         const char *path, const Expectation *expectation, const ThreadPool *pool,
                         uint64_t *work, LimitResults *results, Diagnostics *diagnostics) {
    LimitRun check = {arena, path, expectation, pool, results, diagnostics, NULL, 0};
    RunOptions options = options_of(arena, variant, expectation);
    options.trainer = trainer;
    EACH_PLAYER_COUNT(players, expectation->player_counts) {
        *work += WORK_OF_A_RUN;
        if (*work >= MAX_EXPECT_WORK)
            return refuse_work(&check, 0);
        Run *run = run_new(arena, variant, &options, players, diagnostics);
        if (!run)
            return false;
        uint64_t counts_left = (uint64_t)__builtin_popcount(expectation->player_counts >> players);
        check.allowance = (MAX_EXPECT_WORK - *work) / counts_left + 1;
        bool read = read_player_count(&check, run);
        *work += run->work + run->plan.program->deck_work;
        if (!read)
            return false;
    }
    return true;
}

bool limits_measure(Arena *arena, const Variant *variant, const char *path,
                    const Expectation *expectation, const ThreadPool *pool, uint64_t *work,
                    LimitResults *results, Diagnostics *diagnostics) {
    return limits_measure_with(NULL, arena, variant, path, expectation, pool, work, results,
                               diagnostics);
}
