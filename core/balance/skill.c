#include "core/balance/skill.h"

#include "core/sim/run.h"
#include "core/sim/win_rates.h"

enum {
    SCOUT_GAMES = 100, /* random ones, to learn what kind of game this is */
    FIRST_GAMES = 2,   /* on a rung, to learn what its games cost */
    OPENING_MOVES = 24,
    STAGE_GROWTH = 10,
    /* In moves of rules that cost nothing: see `move_cost`. */
    RUNG_WORK = 6000000,
    SEARCH_WORK = 10000000,
    FEWEST_GAMES = 10,
    MOST_GAMES = 500,
    SEARCH_ITERATIONS = 200,
    MOST_STRATEGIES = 3,
    /* Good bots can stall a game. It is given up at this many times the longest random one. */
    PATIENCE = 4,
    LEAST_MAX_MOVES = 400,
};

typedef struct LadderRun {
    Arena *arena;
    const LadderOptions *asked;
    const ThreadPool *pool;
    Diagnostics *diagnostics;
    Ladder *ladder;
    RunOptions options;
    double z;
    double moves;     /* in a random game */
    double move_cost; /* the work of one move, with listing the moves and reading the scores */
} LadderRun;

static const char *verdict_for(const Rung *rung, int sign) {
    return !rung->games ? "too slow" : sign > 0 ? "better" : sign < 0 ? "worse" : "unclear";
}

const char *rung_verdict(const Rung *rung) {
    return verdict_for(rung, rung->sign);
}

const char *rung_score_verdict(const Rung *rung) {
    return verdict_for(rung, rung->score_sign);
}

static bool extend(const LadderRun *climb, Run *run, uint64_t games) {
    if (run_extend(run, climb->pool, games))
        return true;
    run_report_failure(run, climb->asked->path, climb->diagnostics);
    return false;
}

static Run *begin_run(const LadderRun *climb, RunOptions options, const char *bots) {
    options.bots = bots;
    return run_new(climb->arena, climb->asked->variant, &options, climb->asked->players,
                   climb->diagnostics);
}

/* Guesses from a few opening moves whether the bots can play even their first games within the
 * budget. An error in the rules is left for the rung itself to meet. */
static bool is_affordable(const LadderRun *climb, const char *bots, double budget) {
    RunOptions options = climb->options;
    options.limits.max_moves =
        options.limits.max_moves < OPENING_MOVES ? options.limits.max_moves : OPENING_MOVES;
    Run *opening = begin_run(climb, options, bots);
    return !opening || !run_extend(opening, climb->pool, FIRST_GAMES) ||
           (double)opening->work * fmax(1, climb->moves / OPENING_MOVES) <= budget;
}

/* NULL after an error. A rung that is too slow to climb has no games. */
static Run *play_rung(const LadderRun *climb, const char *bots) {
    Run *run = begin_run(climb, climb->options, bots);
    if (!run)
        return NULL;
    if (climb->asked->games)
        return extend(climb, run, climb->asked->games) ? run : NULL;
    double budget = (run->plan.bots->iterations ? SEARCH_WORK : RUNG_WORK) / climb->move_cost;
    if (!is_affordable(climb, bots, budget))
        return run;
    /* In stages, since the first games may be unlike the rest. */
    for (uint64_t games = FIRST_GAMES; games > totals_games(run->totals);) {
        if (!extend(climb, run, games))
            return NULL;
        double fitting = budget / ((double)run->work + 1) * (double)games;
        games = (uint64_t)fmin(fitting, fmin(MOST_GAMES, (double)games * STAGE_GROWTH));
        games -= games % (uint64_t)labels_sides(&run->labels);
        if (thread_pool_stopped(climb->pool))
            break;
    }
    return run;
}

static Rung rung_of(const Run *run, const char *bot, const char *rival) {
    return (Rung){.bot = bot,
                  .rival = rival,
                  .games = totals_games(run->totals),
                  .unfinished = run->totals->counts->unfinished,
                  .win_rate = bot_win_rate(run->totals, &run->labels, 0, Z_95),
                  .rival_win_rate = NO_ESTIMATE,
                  .score = NO_ESTIMATE,
                  .rival_score = NO_ESTIMATE};
}

static bool meet(const LadderRun *climb, const char *bot, const char *rival) {
    int players = climb->asked->players, teams = climb->asked->variant->teams;
    Buffer bots = {.arena = climb->arena};
    for (int seat = 0; seat < players; seat++)
        buffer_printf(&bots, "%s%s", seat ? "," : "",
                      seat % (teams ? teams : players) ? rival : bot);
    const Run *run = play_rung(climb, buffer_text(&bots));
    if (!run)
        return false;
    Rung rung = rung_of(run, bot, rival);
    Moments differences = bot_difference(run->totals, &run->labels, 0, 1);
    rung.rival_win_rate = bot_win_rate(run->totals, &run->labels, 1, Z_95);
    rung.sign = difference_sign(&differences, climb->z);
    if (run->labels.plays_for_score) {
        Moments gains = bot_score_difference(run->totals, &run->labels, 0, 1);
        rung.score = bot_score(run->totals, &run->labels, 0, Z_95);
        rung.rival_score = bot_score(run->totals, &run->labels, 1, Z_95);
        rung.score_sign = difference_sign(&gains, climb->z) * (run->labels.lowest_wins ? -1 : 1);
    }
    VECTOR_PUSH(climb->arena, climb->ladder->rungs, rung);
    return true;
}

static Estimate merit(const LadderRun *climb, const Run *run, bool by_score) {
    if (!by_score)
        return bot_win_rate(run->totals, &run->labels, 0, climb->z);
    return estimate_mean(&run->totals->game->scores[0], 1, climb->z);
}

static int sign_of_gain(const LadderRun *climb, const Run *run, const Run *below, bool by_score) {
    Estimate gain = estimate_difference(merit(climb, run, by_score), merit(climb, below, by_score));
    int sign = totals_games(run->totals) < FEWEST_GAMES ? 0 : (gain.low > 0) - (gain.high < 0);
    return by_score && run->labels.lowest_wins ? -sign : sign;
}

/* Gives the bot's run, or NULL after an error. `below` is its rival's, or NULL. */
static const Run *play_together(const LadderRun *climb, const char *bot, const Run *below) {
    const Run *run = play_rung(climb, bot);
    if (!run)
        return NULL;
    Rung rung = rung_of(run, bot, below ? below->labels.bots.items[0] : NULL);
    rung.score = estimate_mean(&run->totals->game->scores[0], 1, Z_95);
    if (below) {
        rung.rival_win_rate = bot_win_rate(below->totals, &below->labels, 0, Z_95);
        rung.rival_score = estimate_mean(&below->totals->game->scores[0], 1, Z_95);
        rung.sign = sign_of_gain(climb, run, below, climb->ladder->by_score);
        rung.score_sign = sign_of_gain(climb, run, below, true);
    }
    VECTOR_PUSH(climb->arena, climb->ladder->rungs, rung);
    return run;
}

static bool climb_rungs(const LadderRun *climb, size_t strategies) {
    const Strategy *own = climb->asked->variant->strategies.items;
    const char *search = arena_printf(climb->arena, "search:%d", SEARCH_ITERATIONS);
    if (!climb->ladder->together) {
        bool fine = meet(climb, "greedy", "random") && meet(climb, search, "greedy");
        for (size_t i = 0; fine && i < strategies; i++)
            fine = meet(climb, own[i].name, "random");
        return fine;
    }
    const Run *random = play_together(climb, "random", NULL);
    const Run *greedy = random ? play_together(climb, "greedy", random) : NULL;
    bool fine = greedy && play_together(climb, search, greedy);
    for (size_t i = 0; fine && i < strategies; i++)
        fine = play_together(climb, own[i].name, random);
    return fine;
}

bool ladder_climb(Arena *arena, const LadderOptions *options, const ThreadPool *pool,
                  Ladder *ladder, Diagnostics *diagnostics) {
    size_t strategies = options->variant->strategies.count;
    strategies = strategies > MOST_STRATEGIES ? MOST_STRATEGIES : strategies;
    LadderRun climb = {.arena = arena,
                       .asked = options,
                       .pool = pool,
                       .diagnostics = diagnostics,
                       .ladder = ladder,
                       .options = *options->options,
                       .z = z_for(options->risk, 2 + strategies)};
    climb.options.rotate = true;
    climb.options.detail_games = MAX_GAMES;
    *ladder = (Ladder){0};
    Run *scout = begin_run(&climb, climb.options, "random");
    if (!scout || !extend(&climb, scout, SCOUT_GAMES))
        return false;
    const Moments *moves = &scout->totals->game->moves;
    if (!moves->most)
        return true; /* no game ends in which anybody decides anything */
    double all_moves = moments_sum(moves) +
                       (double)scout->totals->counts->unfinished * climb.options.limits.max_moves;
    climb.moves = all_moves / SCOUT_GAMES;
    climb.move_cost = fmax(1, (double)scout->work / all_moves);
    climb.options.detail_games = 0;
    int64_t patience = moves->most * PATIENCE + LEAST_MAX_MOVES;
    if (patience < climb.options.limits.max_moves)
        climb.options.limits.max_moves = (uint32_t)patience;
    ladder->together = scout->labels.by_condition
                           ? seats_share_a_fate(scout->totals, &scout->labels)
                           : labels_sides(&scout->labels) == 1;
    ladder->by_score = ladder->together && !scout->labels.by_condition;
    ladder->plays_for_score = scout->labels.plays_for_score;
    return climb_rungs(&climb, strategies);
}
