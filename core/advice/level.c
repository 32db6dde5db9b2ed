#include "core/advice/level.h"

#include "core/balance/skill.h"
#include "core/sim/win_rates.h"

#include <string.h>

enum {
    MOST_STRATEGIES = 10,
    OPENING_MOVES = 8,
    FEWEST_GAMES = 10,
    MOST_GAMES = 4000,
    SLOWEST_PLAYER =
        8, /* times the champion's work: a slower bot would leave too few experiments */
};

static const double LEVEL_HUNDREDTHS = 13;
/* In margins: an edge over an even share that is clear, and one that means fast improvement. */
static const double CLEAR_EDGE = 0.4, FAST_GAIN = 1.5;
static const char *const SEARCH_RIVAL = "search:50";

typedef struct SeatedTally {
    int64_t games, wins, win_squares, other_wins;
    int64_t own, own_squares, others, other_squares, edge_squares; /* `others` is their sum */
} SeatedTally;

typedef struct MatchWorker {
    const Payoff *payoff;
    BatchWorker *worker;
} MatchWorker;

static void *begin(const void *context, Arena *arena, BatchWorker *worker) {
    return arena_copy(arena, &(MatchWorker){context, worker}, sizeof(MatchWorker));
}

static void play(void *state, uint64_t number) {
    const Payoff *payoff = ((MatchWorker *)state)->payoff;
    BatchWorker *worker = ((MatchWorker *)state)->worker;
    if (!batch_worker_play(worker, number, NULL, NULL))
        return;
    SeatedTally *tally = (SeatedTally *)worker->sums;
    int subject = payoff_subject(payoff, number);
    int64_t own = payoff_of(payoff, &worker->outcome, subject),
            wins = worker->outcome.wins[subject], others = 0;
    for (int side = 0; side < payoff->sides; side++) {
        others += side == subject ? 0 : payoff_of(payoff, &worker->outcome, side);
        tally->other_wins += side == subject ? 0 : worker->outcome.wins[side];
    }
    int64_t edge = own * (payoff->sides - 1) - others;
    tally->games++;
    tally->wins += wins;
    tally->win_squares += wins * wins;
    tally->own += own;
    tally->own_squares += own * own;
    tally->others += others;
    tally->other_squares += others * others;
    tally->edge_squares += edge * edge;
}

typedef struct Tournament {
    const Testbed *testbed;
    const GameProfile *profile;
    const char *champion;
    double work;       /* for each match */
    SeatedTally alone; /* the champion's, where all win together */
} Tournament;

static Reading mean_of(const Payoff *payoff, int64_t games, int64_t sum, int64_t squares,
                       double over) {
    double count = (double)games, mean = (double)sum / fmax(1, count) / over;
    ArmMeans arms = {
        count,
        {mean},
        {{((double)squares / fmax(1, count) / over / over - mean * mean) / fmax(1, count - 1)}}};
    return arm_sum(&arms, payoff, (double[ARM_COUNT]){1});
}

static Estimate score_of(const Payoff *payoff, Reading mean) {
    double value = payoff_shown(payoff, mean.value), reach = Z_95 * mean.error / payoff->unit;
    return payoff->points && isfinite(reach) ? (Estimate){value, value - reach, value + reach}
                                             : NO_ESTIMATE;
}

/* Leaves the tally empty where the bots are too slow. `*cost` is that of a game. */
static bool play_table(const Tournament *tournament, const char *bots, SeatedTally *tally,
                       double *cost) {
    const Testbed *testbed = tournament->testbed;
    const GameProfile *profile = tournament->profile;
    const Lineup *lineup = lineup_new(testbed, bots);
    FreeGames opening;
    *tally = (SeatedTally){0};
    if (!lineup || !batch_try_games(testbed, lineup,
                                    (uint32_t)fmin(OPENING_MOVES, profile->max_moves), 0, &opening))
        return false;
    *cost = opening.cost * fmax(1, profile->moves / OPENING_MOVES);
    if (*cost * FEWEST_GAMES > tournament->work && *cost > SLOWEST_PLAYER * profile->cost)
        return true;
    Batch *batch = batch_new(&(Batch){testbed, lineup, stage_first_game(STAGE_LEVEL),
                                      profile->max_moves, &profile->payoff, begin, play,
                                      .sum_count = sizeof *tally / sizeof(int64_t)});
    if (!batch_fill(batch, tournament->work, (uint64_t)(MOST_GAMES * fmax(1, testbed->effort))))
        return false;
    memcpy(tally, batch->sums, sizeof *tally);
    *cost = batch_cost(batch);
    return true;
}

static const char *table_of(const Tournament *tournament, const char *rival) {
    const Payoff *payoff = &tournament->profile->payoff;
    Buffer bots = {.arena = tournament->testbed->arena};
    for (int seat = 0; payoff->sides > 1 && seat < payoff->players; seat++)
        buffer_printf(&bots, "%s%s", seat ? "," : "",
                      seat % payoff->sides ? rival : tournament->champion);
    return payoff->sides > 1 ? buffer_text(&bots) : rival;
}

/* `*edge` is how far the champion is above an even share, or above the rival's table. */
static LevelMatch match_of(const Tournament *tournament, const char *rival,
                           const SeatedTally *tally, Reading *edge) {
    const Payoff *payoff = &tournament->profile->payoff;
    int rivals = payoff->sides - 1;
    const SeatedTally *own = rivals ? tally : &tournament->alone;
    Reading mine = mean_of(payoff, own->games, own->own, own->own_squares, 1);
    Reading theirs =
        rivals ? mean_of(payoff, tally->games, tally->others, tally->other_squares, rivals)
               : mean_of(payoff, tally->games, tally->own, tally->own_squares, 1);
    *edge = rivals ? mean_of(payoff, tally->games, tally->own * rivals - tally->others,
                             tally->edge_squares, payoff->sides)
                   : reading_less(mine, theirs);
    if (!tally->games)
        return (LevelMatch){rival, 0, NO_ESTIMATE, NAN, NO_ESTIMATE, NO_ESTIMATE, 0};
    Moments wins = {(Wide)own->wins, (Wide)own->win_squares, (uint64_t)own->games, 0, WIN_UNITS};
    double rival_wins = rivals ? (double)tally->other_wins / rivals : (double)tally->wins;
    return (LevelMatch){rival,
                        (uint64_t)tally->games,
                        estimate_share(&wins, WIN_UNITS, Z_95),
                        rival_wins / (double)tally->games / WIN_UNITS,
                        score_of(payoff, mine),
                        score_of(payoff, theirs),
                        0};
}

const char *level_match_result(const LevelMatch *match) {
    return rung_verdict(&(Rung){.games = match->games, .sign = match->sign});
}

static Texts rivals_of(const Testbed *testbed, const char *champion, const char *second) {
    Names names = {.arena = testbed->arena};
    names_add(&names, champion);
    names_add(&names, "random");
    names_add(&names, "greedy");
    names_add(&names, SEARCH_RIVAL);
    for (size_t i = 0; i < testbed->variant->strategies.count && i < MOST_STRATEGIES; i++)
        names_add(&names, testbed->variant->strategies.items[i].name);
    if (second)
        names_add(&names, second);
    return (Texts){names.texts.items + 1, names.texts.count - 1, 0};
}

bool level_measure(const Testbed *testbed, const Lineup *champion, const char *second,
                   const GameProfile *profile, Level *level) {
    const char *name = champion->plan.options.bots;
    Texts rivals = rivals_of(testbed, name, second);
    bool together = profile->payoff.sides == 1;
    Tournament tournament = {testbed, profile, name,
                             .work = testbed_work(testbed, LEVEL_HUNDREDTHS) /
                                     (double)(rivals.count + together)};
    double z = z_for(FINDING_RISK, rivals.count), margin = PAYOFF_MARGIN * profile->payoff.spread;
    double cost, worst = 0, worst_playable = 0;
    *level = (Level){.champion = name, .bot = name};
    if (together && !play_table(&tournament, name, &tournament.alone, &cost))
        return false;
    VECTOR_EACH (rival, rivals) {
        SeatedTally tally;
        Reading edge;
        if (!play_table(&tournament, table_of(&tournament, *rival), &tally, &cost))
            return false;
        LevelMatch match = match_of(&tournament, *rival, &tally, &edge);
        double low = edge.value - z * edge.error, high = edge.value + z * edge.error;
        match.sign = match.games < FEWEST_GAMES || fabs(edge.value) < CLEAR_EDGE * margin
                         ? 0
                         : (low > 0) - (high < 0);
        VECTOR_PUSH(testbed->arena, level->matches, match);
        if (second && strcmp(*rival, second) == 0) {
            level->doubts |=
                edge.value - Z_95 * edge.error > FAST_GAIN * margin ? DOUBT_IMPROVING : 0;
            level->doubts |= match.sign < 0 && edge.value < -margin ? DOUBT_DISAGREEMENT : 0;
        } else if (match.sign < 0) {
            level->doubts |= DOUBT_BEATEN;
            level->victor = edge.value < worst ? *rival : level->victor;
            worst = fmin(worst, edge.value);
            if (edge.value < worst_playable && cost <= SLOWEST_PLAYER * profile->cost) {
                level->bot = *rival;
                worst_playable = edge.value;
            }
        }
    }
    return true;
}
