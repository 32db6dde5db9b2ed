#include "core/advice/cross_checks.h"

#include "core/sim/win_rates.h"
#include "core/stats/format.h"

enum { FEWEST_GAMES = 20, BEGINNER_LOOKS = MAX_PLAYERS + 4 };

static const double PILOT_SHARE = 0.05;
static const double AGREEMENT = 1.645; /* standard errors, for 95% in the one direction */
static const double MATTERS = 0.05, LENGTH_MATTERS = 0.25; /* in a share, and as part of a mean */

Run *lineup_run(const Testbed *testbed, const Lineup *lineup, uint64_t games, double work) {
    FreeGames pilot;
    if (!games && batch_try_games(testbed, lineup, 0, work * PILOT_SHARE, &pilot))
        games = (uint64_t)fmax(FEWEST_GAMES,
                               fmin(work / pilot.cost, DEFAULT_GAMES * fmax(1, testbed->effort)));
    if (!games && !thread_pool_stopped(testbed->pool))
        return NULL;
    Run *run = ARENA_NEW(testbed->arena, Run);
    *run =
        (Run){lineup->plan, lineup->labels, .totals = totals_new(testbed->arena, &lineup->labels)};
    GameRange all = {1, games + 1};
    for (GameRange stage = run_stage(all, 1); stage.first < all.end;
         stage = run_stage(all, stage.end)) {
        if (!run_play(run, testbed->pool, stage)) {
            run_report_failure(run, testbed->path, testbed->diagnostics);
            return NULL;
        }
        if (run_give_up(run, all, testbed->path, testbed->diagnostics))
            return NULL;
    }
    return run;
}

/* A side's win rate, or its points. */
static Estimate side_figure(const Run *run, const Payoff *payoff, int side, double z) {
    const GameMoments *game = run->totals->game;
    if (!payoff->points)
        return seat_win_rate(run->totals, side, z);
    return estimate_mean(run->labels.teams ? &game->team_scores[side] : &game->scores[side], 1, z);
}

static bool lies_beyond(Estimate difference, double bound) {
    return difference.low > bound || difference.high < -bound;
}

SeatCheck seats_check(const Run *run, const Run *second, const Payoff *payoff) {
    SeatCheck check = {0};
    double z = z_for(FINDING_RISK, (size_t)payoff->sides);
    int highest = 0, lowest = 0;
    for (int side = 0; payoff->sides > 1 && side < payoff->sides; side++) {
        Estimate own = side_figure(run, payoff, side, z);
        highest = own.value > side_figure(run, payoff, highest, z).value ? side : highest;
        lowest = own.value <= side_figure(run, payoff, lowest, z).value ? side : lowest;
        check.disagreed |=
            lies_beyond(estimate_difference(own, side_figure(second, payoff, side, z)),
                        PAYOFF_MARGIN * payoff->spread / payoff->unit);
    }
    /* One seat's gain is another's loss, so the two errors add up in full. */
    check.agreed = side_figure(second, payoff, highest, AGREEMENT).low >
                   side_figure(second, payoff, lowest, AGREEMENT).high;
    return check;
}

/* The figures that are compared, by number: one for each side, and then these. */
enum { FIGURE_OF_LENGTH = MAX_PLAYERS, FIGURE_OF_TIES, FIGURE_OF_COMEBACKS, FIGURE_OF_UNFINISHED };

static Estimate figure_of(const Run *run, const Payoff *payoff, int figure, double z) {
    const Totals *totals = run->totals;
    switch (figure) {
    case FIGURE_OF_LENGTH:
        return estimate_mean(&totals->game->moves, 1, z);
    case FIGURE_OF_TIES:
        return totals->counts->tied || payoff->sides > 1
                   ? estimate_proportion(totals->counts->tied, totals->counts->finished, z)
                   : NO_ESTIMATE;
    case FIGURE_OF_COMEBACKS:
        return estimate_share(&totals->game->comebacks, 1, z);
    case FIGURE_OF_UNFINISHED:
        return estimate_proportion(totals->counts->unfinished, totals_games(totals), z);
    default:
        return figure < payoff->sides ? side_figure(run, payoff, figure, z) : NO_ESTIMATE;
    }
}

static BeginnerFigure name_figure(Arena *arena, const Run *run, const Payoff *payoff, int figure) {
    static const BeginnerFigure others[] = {{"moves", "moves in a game", .percent = false},
                                            {"ties", "ties", .percent = true},
                                            {"comebacks", "comebacks", .percent = true},
                                            {"unfinished", "unfinished games", .percent = true}};
    if (figure >= FIGURE_OF_LENGTH)
        return others[figure - FIGURE_OF_LENGTH];
    const char *what = payoff->points ? "score" : "win rate";
    return (BeginnerFigure){
        arena_printf(arena, "%s.%d", payoff->points ? "score" : "win_rate", figure + 1),
        payoff->sides == 1 ? what
                           : arena_printf(arena, "%s %s's %s", format_ordinal(figure),
                                          run->labels.teams ? "team" : "seat", what),
        .percent = !payoff->points};
}

BeginnerFigures beginners_compare(Arena *arena, const Run *good, const Run *beginners,
                                  const Payoff *payoff) {
    BeginnerFigures figures = {0};
    double z = z_for(FINDING_RISK, BEGINNER_LOOKS);
    for (int number = 0; number <= FIGURE_OF_UNFINISHED; number++) {
        Estimate among_good = figure_of(good, payoff, number, Z_95),
                 among_beginners = figure_of(beginners, payoff, number, Z_95);
        if (!estimate_known(among_good) || !estimate_known(among_beginners) ||
            (number >= FIGURE_OF_LENGTH && among_good.value == 0 && among_beginners.value == 0))
            continue;
        BeginnerFigure figure = name_figure(arena, good, payoff, number);
        figure.good = among_good;
        figure.beginners = among_beginners;
        double matters = figure.percent ? MATTERS
                         : number == FIGURE_OF_LENGTH
                             ? LENGTH_MATTERS * among_good.value
                             : PAYOFF_MARGIN * payoff->spread / payoff->unit;
        Estimate change = estimate_difference(figure_of(good, payoff, number, z),
                                              figure_of(beginners, payoff, number, z));
        figure.differs = lies_beyond(change, 0) && fabs(change.value) > matters;
        VECTOR_PUSH(arena, figures, figure);
    }
    return figures;
}
