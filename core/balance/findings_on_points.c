/* Who gains how many points, in a game where those count and not who has most. */
#include "core/balance/finding_writer.h"
#include "core/sim/win_rates.h"
#include "core/stats/format.h"

/* `loses 0.12 points a game (0.10 to 0.15)`, or without `unit` just `loses 0.12 (0.10 to 0.15)`. */
static const char *gain_text(const FindingWriter *writer, Estimate score, bool unit) {
    bool gains = !writer->labels->lowest_wins, loses = gains && score.value < 0;
    if (loses)
        score = (Estimate){-score.value, -score.high, -score.low};
    return arena_printf(writer->arena, "%s %s%s (%s)",
                        loses   ? "loses"
                        : gains ? "gains"
                                : "scores",
                        format_figure(writer->arena, score.value, false),
                        unit ? " points a game" : "", format_interval(writer->arena, score, false));
}

static bool is_better(const RunLabels *labels, Estimate a, Estimate b) {
    return labels->lowest_wins ? a.value < b.value : a.value > b.value;
}

/* The widest gap between any two sides, at the most; and at the least and the most as a share of
 * how far apart they are in a typical game. */
typedef struct PointsGap {
    double high, low_share, high_share;
} PointsGap;

static PointsGap gap_between_sides(const FindingWriter *writer, double z) {
    PointsGap gap = {0};
    for (int a = 0; a < labels_sides(writer->labels); a++)
        for (int b = 0; b < a; b++) {
            Moments differences = side_score_difference(writer->totals, writer->labels, a, b);
            double games = (double)differences.count, size = fabs(moments_mean(&differences));
            double reach = z * sqrt(moments_variance(&differences) / games);
            double spread = sqrt((double)differences.squares / games);
            if (!differences.squares)
                continue;
            gap.high = fmax(gap.high, size + reach);
            gap.low_share = fmax(gap.low_share, (size - reach) / spread);
            gap.high_share = fmax(gap.high_share, (size + reach) / spread);
        }
    return gap;
}

static void on_sides(FindingWriter *writer) {
    const RunLabels *labels = writer->labels;
    int sides = labels_sides(labels), best = 0, worst = 0;
    Estimate scores[MAX_PLAYERS] = {0};
    for (int side = 0; side < sides; side++) {
        scores[side] = side_score(writer->totals, labels, side, Z_95);
        best = is_better(labels, scores[side], scores[best]) ? side : best;
        worst = is_better(labels, scores[side], scores[worst]) ? worst : side;
    }
    double z = z_for(writer->risk, pair_count(sides));
    Moments differences = side_score_difference(writer->totals, labels, best, worst);
    PointsGap gap = gap_between_sides(writer, z);
    const char *noun = finding_side_noun(writer);
    const char *both =
        arena_printf(writer->arena, "In %s, the %s %s %s and the %s %s", writer->played,
                     finding_side(writer, best), noun, gain_text(writer, scores[best], true),
                     finding_side(writer, worst), gain_text(writer, scores[worst], false));
    if (difference_sign(&differences, z))
        finding_add(writer, "seats-uneven", gap.low_share > SLIGHT_GAP ? TONE_WARNING : TONE_NOTE,
                    "%s.", both);
    else if (writer->totals->counts->finished < GAMES_FOR_NEVER)
        return;
    else if (gap.high_share <= EVEN_GAP)
        finding_add(writer, "seats-even", TONE_GOOD,
                    "No %s shows an edge in %s: their mean scores lie within %s points.", noun,
                    writer->played, format_figure(writer->arena, gap.high, false));
    else
        finding_add(writer, "seats-unsettled", TONE_NOTE,
                    "%s. The gap may be luck: more games would tell.", both);
}

static void on_bots(FindingWriter *writer) {
    const RunLabels *labels = writer->labels;
    int best = 0, worst = 0, bots = 0;
    Estimate scores[MAX_PLAYERS] = {0};
    for (int bot = 0; bot < labels->players; bot++) {
        if (!bot_seat_count(labels, bot))
            continue;
        bots++;
        scores[bot] = bot_score(writer->totals, labels, bot, Z_95);
        best = is_better(labels, scores[bot], scores[best]) ? bot : best;
        worst = is_better(labels, scores[worst], scores[bot]) ? bot : worst;
    }
    Moments differences = bot_score_difference(writer->totals, labels, best, worst);
    if (best != worst && difference_sign(&differences, z_for(writer->risk, pair_count(bots))))
        finding_add(writer, "bots-differ", TONE_NOTE, "In %s, %s %s and %s %s.%s", writer->games,
                    labels->bots.items[best], gain_text(writer, scores[best], true),
                    labels->bots.items[worst], gain_text(writer, scores[worst], false),
                    finding_seat_caveat(writer));
}

/* Where points only change hands, the mean over the table is known beforehand. */
static void on_table(FindingWriter *writer) {
    int weights[MAX_PLAYERS] = {0}, players = writer->labels->players;
    for (int seat = 0; seat < players; seat++)
        weights[seat] = 1;
    Moments table =
        scores_blend(&writer->totals->scores->by_seat, writer->totals->counts->finished, weights);
    if (players == 1 || (table.count > 1 && moments_variance(&table) > 0))
        finding_add(writer, "mean-score", TONE_NOTE, "In %s, a player %s.", writer->played,
                    gain_text(writer,
                              players == 1 ? side_score(writer->totals, writer->labels, 0, Z_95)
                                           : estimate_mean(&table, players, Z_95),
                              true));
}

void findings_on_points(FindingWriter *writer) {
    bool mixed = labels_mixes_bots(writer->labels);
    if (!mixed)
        on_table(writer);
    if (labels_sides(writer->labels) > 1 && finding_tells_seats(writer))
        on_sides(writer);
    if (mixed)
        on_bots(writer);
}
