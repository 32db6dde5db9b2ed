#include "core/advice/advice.h"

#include "core/advice/faction_verdicts.h"
#include "core/advice/judging/suspects.h"
#include "core/advice/loops.h"
#include "core/advice/priorities.h"
#include "core/balance/fingerprint.h"
#include "core/bots/expert/expert.h"
#include "core/native/native.h"
#include "core/sim/codes.h"
#include "core/sim/win_rates.h"

#include <string.h>

enum { FEWEST_MEASURED = 20 };

static const double PROFILE_HUNDREDTHS = 2, STUDY_HUNDREDTHS = 7, SECOND_HUNDREDTHS = 4,
                    BEGINNERS_HUNDREDTHS = 1;
static const double FEWEST_FINISHED = 0.5;
/* Each price that is tried gets a training of this part of the effort, and at least the other. */
enum { PRICE_TRAINING_PARTS = 10, LEAST_PRICE_TRAINING = DEFAULT_EFFORT / 20 };

/* The work at one player count. */
typedef struct Adviser {
    const AdviceRequest *request;
    Advice *advice;
    Testbed testbed;
    const GameProfile *profile;
    const Lineup *second, *beginners;
    Run *run; /* of the strongest players; NULL until they have played */
    const Run *second_run, *beginners_run;
    CountAdvice found;
} Adviser;

/* The bot that the user named, or else `expert` with so much training. */
static const char *bot_named(const Adviser *adviser, uint32_t effort, const char *suffix) {
    const AdviceRequest *request = adviser->request;
    bool plain = effort == DEFAULT_EFFORT && !*suffix;
    VECTOR_EACH (strategy, request->variant->strategies)
        plain &= strcmp(strategy->name, "expert") != 0;
    return request->options.bots ? request->options.bots
           : plain               ? "expert"
                                 : arena_printf(adviser->testbed.arena, "expert:%s%s",
                                                effort_text(adviser->testbed.arena, effort), suffix);
}

static bool seat_and_profile(Adviser *adviser, const char *bot) {
    const Testbed *testbed = &adviser->testbed;
    const Lineup *lineup = lineup_new(testbed, bot);
    if (!lineup)
        return false;
    native_consider(lineup->plan.program, testbed->pool, native_steps_in(testbed_seconds(testbed)));
    adviser->found.lineup = lineup;
    testbed_announce(testbed, "first games");
    adviser->profile = profile_take(testbed, lineup, testbed_work(testbed, PROFILE_HUNDREDTHS));
    if (adviser->profile)
        adviser->found.payoff = adviser->profile->payoff;
    return adviser->profile != NULL;
}

static bool find_strongest(Adviser *adviser) {
    const Testbed *testbed = &adviser->testbed;
    Level *level = &adviser->found.level;
    level->champion = level->bot = bot_named(adviser, adviser->request->effort, "");
    const char *second = bot_named(adviser, second_training_effort(adviser->request->effort), "@2");
    if (!seat_and_profile(adviser, level->champion))
        return false;
    const Lineup *champion = adviser->found.lineup;
    adviser->second = lineup_new(testbed, second);
    testbed_announce(testbed, "matches");
    if (!adviser->second ||
        !level_measure(testbed, champion, adviser->request->options.bots ? NULL : second,
                       adviser->profile, level))
        return false;
    if (adviser->request->options.bots)
        level->bot = level->champion;
    if (level->bot == level->champion)
        return true;
    adviser->second = champion;
    return seat_and_profile(adviser, level->bot);
}

static bool study_games(Adviser *adviser) {
    const Testbed *testbed = &adviser->testbed;
    CountAdvice *found = &adviser->found;
    testbed_announce(testbed, "games");
    adviser->run = lineup_run(testbed, found->lineup, testbed->options.games,
                              testbed_work(testbed, STUDY_HUNDREDTHS));
    if (!adviser->run || thread_pool_stopped(testbed->pool))
        return false;
    if (found->payoff.sides > 1 || factions_can_be_judged(found->lineup)) {
        /* On other deals, or a lucky run of them would sway both. */
        Lineup *other = arena_copy(testbed->arena, adviser->second, sizeof *other);
        other->plan.options.seed = testbed->options.seed ^ 1;
        other->plan.options.detail_games = 0;
        const Run *second = lineup_run(testbed, other, testbed->options.games,
                                       testbed_work(testbed, SECOND_HUNDREDTHS));
        if (!second || thread_pool_stopped(testbed->pool))
            return false;
        adviser->second_run = second;
        found->seats = seats_check(adviser->run, second, &found->payoff);
        found->level.doubts |= found->seats.disagreed && !(found->level.doubts & DOUBT_BEATEN)
                                   ? DOUBT_DISAGREEMENT
                                   : 0;
    }
    adviser->beginners = lineup_new(testbed, "random");
    const Run *beginners = adviser->beginners
                               ? lineup_run(testbed, adviser->beginners, 0,
                                            testbed_work(testbed, BEGINNERS_HUNDREDTHS))
                               : NULL;
    if (!beginners || thread_pool_stopped(testbed->pool))
        return false;
    adviser->beginners_run = beginners;
    found->beginners = beginners_compare(testbed->arena, adviser->run, beginners, &found->payoff);
    return true;
}

static Estimate single_effect(const Screening *screening, size_t item, int arm) {
    const Payoff *payoff = &screening->profile->payoff;
    size_t index = screening->experiment_of_item[item];
    ArmMeans arms = index == NOT_FOUND ? (ArmMeans){0} : series_arms(screening->singles, index);
    return reading_shown(arm_difference(&arms, payoff, arm, ARM_WITHOUT), payoff);
}

static void note_figures(CountAdvice *found, const Screening *screening) {
    const Lineup *lineup = screening->lineup;
    found->figures = ARENA_ARRAY(screening->testbed->arena, ItemFigures, lineup_items(lineup));
    found->pairs_tried = screening->pairs.pairs.count;
    found->pairs_possible = screening->pairs.possible;
    for (size_t item = 0; item < lineup_items(lineup); item++) {
        bool is_card = item < lineup_cards(lineup);
        CardAccess access =
            is_card ? screening->access[item] : (CardAccess){.choice = ACCESS_CHOSEN};
        size_t index = screening->experiment_of_item[item];
        ItemFigures *figures = &found->figures[item];
        figures->use_rate = item_use_rate(screening->census, item);
        figures->given = access.given;
        figures->structural = !is_card && action_is_structural(screening, item);
        figures->timing = access.lucky && census_is_timing(screening->luck, access.luck, item);
        ArmMeans luck = access.lucky
                            ? census_luck(screening->luck, access.luck, item, figures->timing)
                            : (ArmMeans){0};
        figures->luck = reading_shown(arm_difference(&luck, &found->payoff, ARM_WITH, ARM_WITHOUT),
                                      &found->payoff);
        figures->free =
            access.choice == ACCESS_CHOSEN ? single_effect(screening, item, ARM_FREE) : NO_ESTIMATE;
        figures->once = is_card || item_is_shunned(screening->census, item)
                            ? single_effect(screening, item, ARM_WITH)
                            : NO_ESTIMATE;
        double games =
            fmax(luck.games, index == NOT_FOUND ? 0 : series_arms(screening->singles, index).games);
        found->unmeasured += (access.lucky || index != NOT_FOUND) && games < FEWEST_MEASURED;
    }
}

static bool take_shares(const Adviser *adviser, Screening *screening) {
    const ScreeningShares *shares = adviser->request->shares;
    size_t index = adviser->advice->by_players.count;
    if (index < shares->count && screening_add_share(screening, &shares->items[index]))
        return true;
    diag_help(diag_report(adviser->testbed.diagnostics, &code_bad_shard, (Span){0},
                          "the shards were not played by the players that are trained here"),
              "give `merge` and every shard the same --trained file, or none");
    return false;
}

static bool find_prices(Adviser *adviser, const Screening *screening) {
    const Testbed *testbed = &adviser->testbed;
    uint32_t effort = adviser->request->effort, second = second_training_effort(effort);
    uint32_t search = effort / PRICE_TRAINING_PARTS;
    search = search > LEAST_PRICE_TRAINING   ? search
             : effort < LEAST_PRICE_TRAINING ? effort
                                             : LEAST_PRICE_TRAINING;
    testbed_announce(testbed, "deals for prices");
    PriceRequest request = {adviser->request->price_field, bot_named(adviser, search, ""),
                            bot_named(adviser, search > second ? search : second, "@2")};
    return prices_find(screening, &adviser->found.found.verdicts, &request, &adviser->found.prices);
}

static bool judge(Adviser *adviser, const Screening *screening, const Verdicts *loops) {
    const Testbed *testbed = &adviser->testbed;
    CountAdvice *found = &adviser->found;
    double risk = FINDING_RISK / __builtin_popcount(testbed->options.player_counts);
    testbed_announce(testbed, "deals to confirm");
    if (!claims_confirm(screening, adviser->second, risk, &found->found))
        return false;
    found->confirmed = true;
    bool whole = verdicts_try_beginners(screening, adviser->beginners, &found->found.verdicts);
    if (factions_can_be_judged(found->lineup))
        factions_judge(testbed, found->lineup, &found->payoff,
                       (FactionRuns){adviser->run, adviser->second_run, adviser->beginners_run},
                       risk, &found->found);
    verdicts_prioritise(testbed->arena, found->lineup, loops, &found->found, &found->intended);
    /* One house rule is wanted, so prices are found for the first player count alone. */
    return whole && (!adviser->request->price_field || adviser->advice->by_players.count ||
                     find_prices(adviser, screening));
}

static bool experiment(Adviser *adviser) {
    const Testbed *testbed = &adviser->testbed;
    CountAdvice *found = &adviser->found;
    Verdicts loops = {0};
    testbed_announce(testbed, "games in search of loops");
    if (!loops_find(testbed, found->lineup, adviser->profile, &loops) ||
        !loops_find(testbed, adviser->beginners, adviser->profile, &loops))
        return false;
    verdicts_prioritise(testbed->arena, found->lineup, &loops, &found->found, &found->intended);
    found->too_few_end = adviser->profile->finished < FEWEST_FINISHED;
    if (found->too_few_end)
        return true;
    testbed_announce(testbed, "deals of experiments");
    Screening *screening = screening_begin(testbed, found->lineup, adviser->profile);
    if (!screening ||
        !(adviser->request->shares ? take_shares(adviser, screening) : screening_finish(screening)))
        return false;
    note_figures(found, screening);
    return judge(adviser, screening, &loops);
}

static bool play_shard(Adviser *adviser) {
    const Testbed *testbed = &adviser->testbed;
    ScreeningShare share = {0};
    testbed_announce(testbed, "deals of experiments");
    if (adviser->profile->finished >= FEWEST_FINISHED) {
        const Screening *screening =
            screening_begin(testbed, adviser->found.lineup, adviser->profile);
        if (!screening || !screening_play_share(screening, adviser->request->shard, &share))
            return false;
    }
    VECTOR_PUSH(testbed->arena, adviser->advice->shares, share);
    return true;
}

/* Ctrl-C may have come before a single game, or a bot to play it. */
static bool add_results(Adviser *adviser) {
    const Testbed *testbed = &adviser->testbed;
    Study *study = adviser->advice->study;
    RunOptions options = testbed->options;
    options.bots = adviser->found.level.bot;
    const Run *run = adviser->run ? adviser->run
                                  : run_new(testbed->arena, testbed->variant, &options,
                                            testbed->players, testbed->diagnostics);
    if (!run)
        return false;
    if (!study->by_players.count)
        study->options.bots = options.bots;
    VECTOR_PUSH(testbed->arena, study->by_players,
                (CountResults){.labels = run->labels, .totals = run->totals});
    VECTOR_PUSH(testbed->arena, adviser->advice->by_players, adviser->found);
    return true;
}

Advice *advice_give(Arena *arena, const AdviceRequest *request, Diagnostics *diagnostics) {
    const Variant *variant = request->variant;
    const RunOptions *options = &request->options;
    Advice *advice = ARENA_NEW(arena, Advice);
    *advice = (Advice){*request, .study = ARENA_NEW(arena, Study)};
    *advice->study =
        (Study){.name = variant->name,
                .about = variant->about ? variant->about : "",
                .path = request->path,
                .fingerprint = fingerprint_run(variant, &options->settings, options->player_counts),
                .options = *options};
    EACH_PLAYER_COUNT(players, options->player_counts) {
        Adviser *adviser = ARENA_NEW(arena, Adviser);
        *adviser =
            (Adviser){request, advice,
                      .testbed = {arena, variant, request->path, *options, players,
                                  (double)request->effort / DEFAULT_EFFORT, request->pool,
                                  request->announcer, diagnostics, ARENA_NEW(arena, Roster)}};
        size_t errors = diagnostics->error_reports;
        bool whole = find_strongest(adviser) &&
                     (request->shard.count ? play_shard(adviser)
                                           : study_games(adviser) && experiment(adviser));
        if (diagnostics->error_reports > errors || !add_results(adviser))
            return NULL;
        advice->interrupted = advice->study->interrupted = !whole;
        if (!whole)
            break;
    }
    return advice;
}

size_t advice_verdict_count(const Advice *advice) {
    size_t count = 0;
    VECTOR_EACH (found, advice->by_players)
        count += found->found.verdicts.count;
    return count;
}
