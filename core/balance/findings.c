#include "core/balance/findings.h"

#include "core/balance/outliers.h"
#include "core/sim/win_rates.h"
#include "core/stats/format.h"

#include <inttypes.h>
#include <string.h>

enum {
    NAMED_CARDS = 3,
    NAMED_ACTIONS = 5,
    GAMES_FOR_NEVER = 300, /* "never" then means under 1% */
    PACE_LOOKS = 4,
    MOVES_FOR_A_RACE = 10, /* a shorter game has no half time to speak of */
};

/* What an interval must lie wholly beyond for a figure to be worth a sentence. */
static const double SLIGHT_GAP = 0.02, EVEN_GAP = 0.05, MANY_TIES = 0.1, MOSTLY_FORCED = 0.5,
                    FEW_COMEBACKS = 0.15, MANY_COMEBACKS = 0.3;

typedef struct FindingWriter {
    Arena *arena;
    const Study *study;
    const RunLabels *labels;
    const Totals *totals;
    double risk;
    const char *games; /* `five-player games` */
    Findings found;
} FindingWriter;

const char *tone_name(Tone tone) {
    static const char *const names[TONE_COUNT] = {"warning", "note", "good"};
    return names[tone];
}

PRINTF_LIKE(4, 5)
static void conclude(FindingWriter *writer, const char *kind, Tone tone, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(writer->arena, format, arguments);
    va_end(arguments);
    VECTOR_PUSH(writer->arena, writer->found, (Finding){kind, tone, text});
}

static const char *percent(const FindingWriter *writer, double share) {
    return format_figure(writer->arena, share, true);
}

static void on_unfinished(FindingWriter *writer) {
    uint64_t unfinished = writer->totals->counts->unfinished;
    uint64_t games = totals_games(writer->totals);
    if (unfinished)
        conclude(writer, "unfinished", TONE_WARNING,
                 "%s of %s %s (%s) did not finish. The first is game %" PRIu64 ": %s.",
                 format_count(writer->arena, unfinished), format_count(writer->arena, games),
                 writer->games, percent(writer, (double)unfinished / (double)games),
                 writer->totals->unfinished_games[0], writer->totals->unfinished_reason);
}

static const char *side_name(const FindingWriter *writer, int side) {
    int sides = labels_sides(writer->labels);
    return side == sides - 1 && sides > 2 ? "last" : format_ordinal(side);
}

static void on_seats(FindingWriter *writer) {
    const Totals *totals = writer->totals;
    const uint64_t *wins = totals->counts->by_seat.sums;
    int sides = labels_sides(writer->labels), best = 0, worst = 0;
    for (int side = 1; side < sides; side++) {
        best = wins[side] > wins[best] ? side : best;
        worst = wins[side] <= wins[worst] ? side : worst;
    }
    const char *noun = writer->labels->teams ? "team" : "seat";
    Moments differences = seat_difference(totals, best, worst);
    Estimate gap = seat_gap(totals, writer->labels, writer->risk);
    if (difference_sign(&differences, z_for(writer->risk, pair_count(sides))))
        conclude(writer, "seats-uneven", gap.low > SLIGHT_GAP ? TONE_WARNING : TONE_NOTE,
                 "The %s %s wins %s of %s, the %s %s.", side_name(writer, best), noun,
                 percent(writer, seat_win_rate(totals, best, Z_95).value), writer->games,
                 side_name(writer, worst),
                 percent(writer, seat_win_rate(totals, worst, Z_95).value));
    else if (gap.high <= EVEN_GAP && totals->counts->finished >= GAMES_FOR_NEVER)
        conclude(writer, "seats-even", TONE_GOOD,
                 "No %s shows an edge in %s: their win rates lie within %.1f points.", noun,
                 writer->games, ceil(gap.high * 1000) / 10);
    else if (totals->counts->finished >= GAMES_FOR_NEVER)
        conclude(writer, "seats-unsettled", TONE_NOTE,
                 "The %s %s wins %s of %s and the %s %s, which may be luck: more games would tell.",
                 side_name(writer, best), noun,
                 percent(writer, seat_win_rate(totals, best, Z_95).value), writer->games,
                 side_name(writer, worst),
                 percent(writer, seat_win_rate(totals, worst, Z_95).value));
}

static void on_bots(FindingWriter *writer) {
    const RunLabels *labels = writer->labels;
    int best = 0, worst = 0, bots = 0;
    double rates[MAX_PLAYERS] = {0};
    for (int bot = 0; bot < labels->players; bot++) {
        if (!bot_seat_count(labels, bot))
            continue;
        bots++;
        rates[bot] = bot_win_rate(writer->totals, labels, bot, Z_95).value;
        best = rates[bot] > rates[best] ? bot : best;
        worst = rates[bot] < rates[worst] ? bot : worst;
    }
    Moments differences = bot_difference(writer->totals, labels, best, worst);
    if (best != worst && difference_sign(&differences, z_for(writer->risk, pair_count(bots))))
        conclude(writer, "bots-differ", TONE_NOTE, "A %s player wins %s of %s, a %s player %s.%s",
                 labels->bots.items[best], percent(writer, rates[best]), writer->games,
                 labels->bots.items[worst], percent(writer, rates[worst]),
                 writer->study->options.rotate
                     ? ""
                     : " Seats count towards this too: --rotate takes them out.");
}

static void on_winning(FindingWriter *writer) {
    const Counts *counts = writer->totals->counts;
    const RunLabels *labels = writer->labels;
    bool together = seats_share_a_fate(writer->totals, labels);
    if (together && labels->by_condition) {
        Estimate won = seat_win_rate(writer->totals, 0, Z_95);
        conclude(writer, "win-rate", TONE_NOTE, "%s of %s are won (%s).",
                 percent(writer, won.value), writer->games,
                 format_interval(writer->arena, won, true));
        return;
    }
    bool mixed = labels_mixes_bots(labels);
    if (!together && (!mixed || writer->study->options.rotate))
        on_seats(writer);
    if (mixed)
        on_bots(writer);
    double z = z_for(writer->risk, PACE_LOOKS);
    Estimate ties = estimate_proportion(counts->tied, counts->finished, z);
    if (ties.low > MANY_TIES)
        conclude(writer, "many-ties", TONE_WARNING, "%s of %s end in a tie.",
                 percent(writer, ties.value), writer->games);
    Estimate unwon = estimate_proportion(counts->unwon, counts->finished, z);
    if (unwon.low > MANY_TIES)
        conclude(writer, "no-winner", TONE_NOTE, "Nobody wins %s of %s.",
                 percent(writer, unwon.value), writer->games);
}

static void on_pace(FindingWriter *writer) {
    const GameMoments *game = writer->totals->game;
    double z = z_for(writer->risk, PACE_LOOKS);
    if (!game->moves.most)
        conclude(writer, "no-decisions", TONE_NOTE, "Nobody made a single decision in these %s.",
                 writer->games);
    Estimate forced = estimate_ratio_share(&game->forced, 1, z);
    if (forced.low > MOSTLY_FORCED)
        conclude(writer, "forced-moves", TONE_WARNING,
                 "%s of the moves in %s are forced: there is nothing else to play.",
                 percent(writer, forced.value), writer->games);
    if (moments_mean(&game->moves) < MOVES_FOR_A_RACE)
        return;
    Estimate comebacks = estimate_share(&game->comebacks, 1, z);
    if (comebacks.high < FEW_COMEBACKS)
        conclude(writer, "runaway-leader", TONE_WARNING,
                 "Whoever leads at half time goes on to win %s of %s.",
                 percent(writer, 1 - comebacks.value), writer->games);
    else if (comebacks.low > MANY_COMEBACKS)
        conclude(writer, "comebacks", TONE_GOOD,
                 "The race stays open: whoever leads at half time loses %s of %s.",
                 percent(writer, comebacks.value), writer->games);
}

static void on_cards(FindingWriter *writer) {
    Outliers outliers = outliers_find(writer->arena, writer->totals, writer->labels, writer->risk);
    if (!outliers.count)
        return;
    Buffer text = {.arena = writer->arena};
    for (size_t i = 0; i < outliers.count && i < NAMED_CARDS; i++) {
        const Outlier *outlier = &outliers.items[i];
        const char *name = labels_card_label(writer->arena, writer->labels, outlier->card);
        const char *details = labels_card_details(writer->labels, outlier->card);
        name = *details && i == 0 ? arena_printf(writer->arena, "%s (%s)", name, details) : name;
        const char *rate = percent(writer, outlier->win_rate.value);
        const char *verb = outlier->relation == RELATION_HOLDER ? "holds" : "picks";
        if (i == 0)
            buffer_printf(&text, "Whoever %s %s wins %s of %s, against %s for a typical card.",
                          verb, name, rate, writer->games, percent(writer, outlier->typical));
        else
            buffer_printf(&text, "%s %s (%s)", i == 1 ? " Also standing out:" : ",", name, rate);
    }
    if (outliers.count > NAMED_CARDS)
        buffer_printf(&text, " and %zu more", outliers.count - NAMED_CARDS);
    conclude(writer, "card-outliers", TONE_NOTE, "%s%s", buffer_text(&text),
             outliers.count > 1 ? "." : "");
}

static void on_actions(FindingWriter *writer) {
    const Texts *names = &writer->labels->actions;
    uint64_t games = writer->totals->counts->finished;
    Buffer list = {.arena = writer->arena};
    size_t count = 0;
    for (size_t i = 0; i < names->count; i++)
        if (!writer->totals->actions[i].most && count++ < NAMED_ACTIONS)
            buffer_printf(&list, "%s%s", count > 1 ? ", " : "", names->items[i]);
    if (count > NAMED_ACTIONS)
        buffer_printf(&list, " and %zu more", count - NAMED_ACTIONS);
    if (count && games >= GAMES_FOR_NEVER)
        conclude(writer, "unused-actions", TONE_NOTE, "Never played in %s %s: %s.",
                 format_count(writer->arena, games), writer->games, buffer_text(&list));
}

static const char *rung_opening(const Rung *rung) {
    return rung->sign < 0                       ? "Cleverness backfires"
           : strcmp(rung->rival, "random") == 0 ? "Skill matters"
                                                : "Looking ahead pays";
}

static void on_rung(FindingWriter *writer, const Ladder *ladder, const Rung *rung) {
    Arena *arena = writer->arena;
    const char *opening = rung_opening(rung);
    if (ladder->by_score)
        conclude(writer, "skill", rung->sign > 0 ? TONE_GOOD : TONE_NOTE,
                 "%s: %s scores %s in %s, %s %s.", opening, rung->bot,
                 format_figure(arena, rung->score.value, false), writer->games, rung->rival,
                 format_figure(arena, rung->rival_score.value, false));
    else
        conclude(writer, "skill", rung->sign > 0 ? TONE_GOOD : TONE_NOTE,
                 "%s: %s wins %s of %s%s %s%s%s.", opening, rung->bot,
                 percent(writer, rung->win_rate.value), writer->games,
                 ladder->together ? "," : " against", rung->rival, ladder->together ? " " : "",
                 ladder->together ? percent(writer, rung->rival_win_rate.value) : "");
}

Findings findings_of(Arena *arena, const Study *study, const CountResults *results) {
    const RunLabels *labels = &results->labels;
    const Totals *totals = results->totals;
    FindingWriter writer = {
        arena, study, labels, totals, study_risk(study), format_games_of(arena, labels->players),
        {0}};
    on_unfinished(&writer);
    if (totals->counts->finished) {
        on_winning(&writer);
        on_pace(&writer);
        on_cards(&writer);
        on_actions(&writer);
    }
    VECTOR_EACH (rung, results->ladder.rungs)
        if (rung->sign)
            on_rung(&writer, &results->ladder, rung);
    return writer.found;
}

/* What one player count adds to a sentence on skill. */
static void add_rung_figure(Buffer *out, const CountResults *results, const Rung *rung) {
    bool by_score = results->ladder.by_score;
    buffer_printf(
        out, "%s%s %s %s", out->length ? ", " : "",
        format_figure(out->arena, by_score ? rung->score.value : rung->win_rate.value, !by_score),
        by_score ? "in" : "of", format_games_of(out->arena, results->labels.players));
    if (by_score || results->ladder.together)
        buffer_printf(out, " (%s %s)", rung->rival,
                      format_figure(out->arena,
                                    by_score ? rung->rival_score.value : rung->rival_win_rate.value,
                                    !by_score));
}

Findings findings_on_skill(Arena *arena, const Study *study) {
    Names openings = {.arena = arena};
    VECTOR(Buffer) figures = {0};
    Findings found = {0};
    VECTOR_EACH (results, study->by_players)
        VECTOR_EACH (rung, results->ladder.rungs) {
            if (!rung->sign)
                continue;
            bool alone = results->ladder.by_score || results->ladder.together;
            size_t number =
                names_add(&openings, arena_printf(arena, "%s: %s%s%s%s %s", rung_opening(rung),
                                                  alone ? "" : "against ", alone ? "" : rung->rival,
                                                  alone ? "" : ", ", rung->bot,
                                                  results->ladder.by_score ? "scores" : "wins"));
            if (number >= figures.count) {
                VECTOR_PUSH(arena, found,
                            (Finding){"skill", rung->sign > 0 ? TONE_GOOD : TONE_NOTE, NULL});
                VECTOR_PUSH(arena, figures, (Buffer){.arena = arena});
            }
            add_rung_figure(&figures.items[number], results, rung);
        }
    for (size_t i = 0; i < found.count; i++)
        found.items[i].text =
            arena_printf(arena, "%s %s.", openings.texts.items[i], buffer_text(&figures.items[i]));
    return found;
}
