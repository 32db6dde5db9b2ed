/* The statistics keep their promises: intervals cover, and luck is seldom taken for a finding. */
#include "core/balance/findings.h"
#include "core/balance/outliers.h"
#include "core/sim/win_rates.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

enum { TRIALS = 1000 };

static void assert_near(double value, double wanted, double tolerance) {
    if (!(fabs(value - wanted) <= tolerance))
        fail_msg("%.9g is not within %g of %.9g", value, tolerance, wanted);
}

static void quantiles_match_the_tables(void **state) {
    (void)state;
    assert_near(z_for(0.05, 1), 1.959964, 1e-6);
    assert_near(z_for(0.01, 1), 2.575829, 1e-6);
    assert_near(z_for(0.01, 10), 3.290527, 1e-6);
}

static void large_scores_keep_their_spread(void **state) {
    (void)state;
    Moments odd = {0}, even = {0};
    for (int i = 0; i < 1001; i++)
        moments_add(i % 2 ? &odd : &even, -MAX_SCORE + (i < 1000 ? i % 2 * 2 : 1));
    moments_join(&odd, &even);
    assert_near(moments_variance(&odd), 1, 1e-9);
    assert_near(moments_mean(&odd), (double)(-MAX_SCORE + 1), 1e-3);
    assert_true(odd.least == -MAX_SCORE && odd.most == -MAX_SCORE + 2);
}

static void wilsons_interval_matches_the_textbook(void **state) {
    (void)state;
    Estimate some = estimate_proportion(81, 263, Z_95), none = estimate_proportion(0, 20, Z_95);
    assert_near(some.low, 0.2553, 1e-4);
    assert_near(some.high, 0.3662, 1e-4);
    assert_near(none.low, 0, 0);
    assert_near(none.high, 0.1611, 1e-4);
}

static bool covers(Estimate estimate, double truth) {
    return estimate.low <= truth && truth <= estimate.high;
}

/* In the ratio, all the moves of one game are alike, which an interval over moves would miss. */
static void intervals_cover_nineteen_times_in_twenty(void **state) {
    (void)state;
    Random random = random_stream(1, 1, 0);
    int means = 0, shares = 0, ratios = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Moments die = {0}, wins = {0};
        Ratio forced = {0};
        for (int game = 0; game < 300; game++) {
            int64_t moves = (int64_t)random_below(&random, 20) + 1;
            moments_add(&die, (int64_t)random_below(&random, 6));
            moments_add(&wins, (int64_t)random_below(&random, 3) * WIN_UNITS / 2);
            ratio_add(&forced, random_below(&random, 4) ? 0 : moves, moves);
        }
        means += covers(estimate_mean(&die, 1, Z_95), 2.5);
        shares += covers(estimate_share(&wins, WIN_UNITS, Z_95), 0.5);
        ratios += covers(estimate_ratio_share(&forced, 1, Z_95), 0.25);
    }
    assert_in_range(means, 930, 970);
    assert_in_range(shares, 930, 970);
    assert_in_range(ratios, 930, 970);
}

/* Games in which the first seat has `edge` more chances in 100 than its share. */
static Study imagined_study(Arena *arena, Random *random, int players, int games, uint64_t edge) {
    CountResults results = {.labels = {.players = players}};
    for (int seat = 0; seat < players; seat++)
        VECTOR_PUSH(arena, results.labels.bots, "random");
    results.totals = totals_new(arena, &results.labels);
    GameResult *result = ARENA_NEW(arena, GameResult);
    for (result->number = 1; result->number <= (uint64_t)games; result->number++) {
        bool favoured = random_below(random, 100) < edge;
        memset(result->outcome.wins, 0, sizeof result->outcome.wins);
        result->outcome.wins[favoured ? 0 : random_below(random, (uint64_t)players)] = WIN_UNITS;
        totals_add(results.totals, &results.labels, false, result);
    }
    Study study = {0};
    VECTOR_PUSH(arena, study.by_players, results);
    return study;
}

static int times_called_uneven(int trials, int players, int games, uint64_t edge) {
    Random random = random_stream(2, (uint64_t)games, (uint64_t)players);
    int called = 0;
    for (int trial = 0; trial < trials; trial++) {
        Arena *arena = arena_new();
        Study study = imagined_study(arena, &random, players, games, edge);
        Findings found = findings_of(arena, &study, study.by_players.items);
        VECTOR_EACH (finding, found)
            called += strcmp(finding->kind, "seats-uneven") == 0;
        arena_free(arena);
    }
    return called;
}

/* At the stated 1%, more than 18 of 1,000 would come up less than once in a hundred seeds. */
static void a_fair_game_is_seldom_called_unfair(void **state) {
    (void)state;
    assert_in_range(times_called_uneven(TRIALS, 2, 400, 0), 1, 18);
    assert_in_range(times_called_uneven(TRIALS, 5, 400, 0), 1, 18);
    assert_in_range(times_called_uneven(TRIALS, 3, 8, 0), 0, 18);
}

static void an_unfair_game_is_called_so(void **state) {
    (void)state;
    assert_int_equal(times_called_uneven(20, 4, 5000, 8), 20);
}

static void the_gap_of_fair_seats_reaches_down_to_zero(void **state) {
    (void)state;
    Random random = random_stream(3, 1, 0);
    int missed = 0;
    double plain = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Arena *arena = arena_new();
        CountResults results = *imagined_study(arena, &random, 4, 1000, 0).by_players.items;
        Estimate gap = seat_gap(results.totals, &results.labels, 0.01);
        missed += gap.low > 0;
        plain += gap.value / TRIALS;
        arena_free(arena);
    }
    assert_in_range(missed, 0, 18);
    assert_near(plain, 0.033, 0.003);
}

static void many_equal_cards_seldom_have_an_outlier(void **state) {
    (void)state;
    Random random = random_stream(4, 1, 0);
    int flagged = 0;
    for (int trial = 0; trial < 200; trial++) {
        Arena *arena = arena_new();
        RunLabels labels = {.players = 3, .card_ids.count = 100};
        Totals *totals = totals_new(arena, &labels);
        for (size_t i = 0; i < labels.card_ids.count * 200; i++)
            ratio_add(&totals->cards[i % 100].holder_wins, random_below(&random, 3) ? 0 : WIN_UNITS,
                      1);
        flagged += outliers_find(arena, totals, &labels, FINDING_RISK).count > 0;
        arena_free(arena);
    }
    assert_in_range(flagged, 0, 2);
}

static void histograms_keep_three_digits_and_the_grain(void **state) {
    (void)state;
    static uint64_t wide[HISTOGRAM_SIZE], tens[HISTOGRAM_SIZE];
    const int64_t values[] = {-20 * MAX_SCORE, -1234, 999, 1000, 56789, 20 * MAX_SCORE};
    const int64_t kept[] = {-20 * MAX_SCORE, -1230, 999, 1000, 56700, 20 * MAX_SCORE};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        histogram_add(wide, values[i]);
    for (size_t i = 0; i < COUNT_OF(values); i++)
        assert_true(histogram_quantile(wide, ((double)i + 0.5) / 6) == kept[i]);
    assert_in_range(histogram_bars(wide).count, 2, MAX_BARS);
    for (int64_t value = -300; value < 300; value += 10)
        histogram_add(tens, value);
    Bars bars = histogram_bars(tens);
    assert_true(bars.start == -300 && bars.width == 20 && bars.count == 30);
    for (size_t bar = 0; bar < bars.count; bar++)
        assert_int_equal(bars.heights[bar], 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantiles_match_the_tables),
        cmocka_unit_test(large_scores_keep_their_spread),
        cmocka_unit_test(wilsons_interval_matches_the_textbook),
        cmocka_unit_test(intervals_cover_nineteen_times_in_twenty),
        cmocka_unit_test(a_fair_game_is_seldom_called_unfair),
        cmocka_unit_test(an_unfair_game_is_called_so),
        cmocka_unit_test(the_gap_of_fair_seats_reaches_down_to_zero),
        cmocka_unit_test(many_equal_cards_seldom_have_an_outlier),
        cmocka_unit_test(histograms_keep_three_digits_and_the_grain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
