/* Whether the factions are even, and whether any of them has a match-up that it all but loses.
 * Their figures come from the same games, so two differ only if their intervals do not meet. */
#include "core/balance/finding_writer.h"
#include "core/sim/win_rates.h"
#include "core/stats/format.h"

enum { NAMED_MATCHUPS = 3, GAMES_FOR_A_SCORE = 30 };

/* Gaps between two win rates: that of 45% to 55%, and that of 40% to 60%. */
static const double EVEN_FACTIONS = 0.1, LOPSIDED = 0.2;

/* The faction's win rate or score, turned so that higher is better. */
static Estimate merit_of(const FindingWriter *writer, size_t faction, double z) {
    if (!labels_score_factions(writer->labels))
        return faction_win_rate(writer->totals, faction, z);
    Estimate score = faction_score(writer->totals, faction, z);
    if (faction_games(writer->totals, faction) < GAMES_FOR_A_SCORE)
        return NO_ESTIMATE;
    return writer->labels->lowest_wins ? (Estimate){-score.value, -score.high, -score.low} : score;
}

static const char *best_and_worst(const FindingWriter *writer, size_t best, size_t worst) {
    const char *const *names = writer->labels->factions.items;
    const Totals *totals = writer->totals;
    if (labels_score_factions(writer->labels))
        return arena_printf(
            writer->arena, "The faction %s scores %s in its %s, and %s %s", names[best],
            format_figure(writer->arena, faction_score(totals, best, 0).value, false),
            writer->games, names[worst],
            format_figure(writer->arena, faction_score(totals, worst, 0).value, false));
    return arena_printf(writer->arena, "The faction %s wins %s of its %s, and %s %s", names[best],
                        finding_percent(writer, faction_win_rate(totals, best, Z_95).value),
                        writer->games, names[worst],
                        finding_percent(writer, faction_win_rate(totals, worst, Z_95).value));
}

static void on_gap(FindingWriter *writer, size_t seated) {
    const RunLabels *labels = writer->labels;
    double z = z_for(writer->risk, seated), lowest = INFINITY, highest = -INFINITY;
    size_t best = NOT_FOUND, worst = NOT_FOUND, known = 0;
    for (size_t faction = 0; faction < labels->factions.count; faction++) {
        Estimate own = merit_of(writer, faction, z);
        if (!estimate_known(own))
            continue;
        best = !known || own.value > merit_of(writer, best, z).value ? faction : best;
        worst = !known || own.value <= merit_of(writer, worst, z).value ? faction : worst;
        lowest = fmin(lowest, own.low);
        highest = fmax(highest, own.high);
        known++;
    }
    if (known < 2)
        return;
    double gap = merit_of(writer, best, z).low - merit_of(writer, worst, z).high;
    const char *caveat = labels->seating.seats ? " Seats count towards this too: leave out "
                                                 "--factions to take them out."
                                               : "";
    if (gap > 0)
        finding_add(writer, "factions-uneven",
                    gap > EVEN_GAP && !labels->seating.seats ? TONE_WARNING : TONE_NOTE,
                    "%s, %s.%s", best_and_worst(writer, best, worst), writer->whose, caveat);
    else if (writer->totals->counts->finished < GAMES_FOR_NEVER || labels->seating.seats)
        return;
    else if (!labels_score_factions(labels) && known == seated && highest - lowest <= EVEN_FACTIONS)
        finding_add(writer, "factions-even", TONE_GOOD,
                    "No faction shows an edge in %s: their win rates lie within %.1f points.",
                    writer->played, ceil((highest - lowest) * 1000) / 10);
    else
        finding_add(writer, "factions-unsettled", TONE_NOTE,
                    "%s, %s. That may be luck: more games would tell.",
                    best_and_worst(writer, best, worst), writer->whose);
}

typedef struct Lopsided {
    size_t faction, rival;
    double gap; /* at the least */
} Lopsided;

/* Factions that are even on the whole may still beat each other in a circle. */
static void on_matchups(FindingWriter *writer) {
    const RunLabels *labels = writer->labels;
    size_t factions = labels->factions.count, count = 0;
    double z = z_for(writer->risk, factions * (factions - 1));
    Lopsided worst[NAMED_MATCHUPS] = {0};
    for (size_t faction = 0; faction < factions; faction++) {
        for (size_t rival = 0; rival < factions; rival++) {
            Lopsided found = {faction, rival,
                              matchup_win_rate(writer->totals, labels, faction, rival, z).low -
                                  matchup_win_rate(writer->totals, labels, rival, faction, z).high};
            count += found.gap > LOPSIDED;
            for (size_t i = 0; i < NAMED_MATCHUPS; i++) {
                Lopsided displaced = found.gap > worst[i].gap ? worst[i] : found;
                worst[i] = found.gap > worst[i].gap ? found : worst[i];
                found = displaced;
            }
        }
    }
    Buffer list = {.arena = writer->arena};
    for (size_t i = 0; i < count && i < NAMED_MATCHUPS; i++)
        buffer_printf(&list, "%s%s wins %s against %s", i ? "; " : "",
                      labels->factions.items[worst[i].faction],
                      finding_percent(writer, matchup_win_rate(writer->totals, labels,
                                                               worst[i].faction, worst[i].rival, z)
                                                  .value),
                      labels->factions.items[worst[i].rival]);
    if (count > NAMED_MATCHUPS)
        buffer_printf(&list, "; and %zu more", count - NAMED_MATCHUPS);
    if (count)
        finding_add(writer, "matchups-lopsided", TONE_WARNING, "%s in %s: %s.",
                    count > 1 ? "Some match-ups are lopsided" : "One match-up is lopsided",
                    writer->played, buffer_text(&list));
}

void findings_on_factions(FindingWriter *writer) {
    const RunLabels *labels = writer->labels;
    size_t seated =
        (size_t)__builtin_popcountll(seating_factions(&labels->seating, labels->factions.count));
    if (seated > 1)
        on_gap(writer, seated);
    if (seated > 2 && !labels->seating.seats && !labels_score_factions(labels))
        on_matchups(writer);
}
