#include "core/balance/finding_writer.h"
#include "core/sim/win_rates.h"
#include "core/stats/format.h"

#include <inttypes.h>
#include <string.h>

enum {
    NAMED_ACTIONS = 5,
    PACE_LOOKS = 4,
    MOVES_FOR_A_RACE = 10, /* a shorter game has no half time to speak of */
};

/* What an interval must lie wholly beyond for a figure to be worth a sentence. */
static const double MANY_TIES = 0.1, MOSTLY_FORCED = 0.5, FEW_COMEBACKS = 0.15,
                    MANY_COMEBACKS = 0.3;

const char *tone_name(Tone tone) {
    static const char *const names[TONE_COUNT] = {"warning", "note", "good"};
    return names[tone];
}

void finding_add(FindingWriter *writer, const char *kind, Tone tone, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(writer->arena, format, arguments);
    va_end(arguments);
    VECTOR_PUSH(writer->arena, writer->found, (Finding){kind, tone, text});
}

const char *finding_percent(const FindingWriter *writer, double share) {
    return format_figure(writer->arena, share, true);
}

static void on_unfinished(FindingWriter *writer) {
    uint64_t unfinished = writer->totals->counts->unfinished;
    uint64_t games = totals_games(writer->totals);
    if (unfinished)
        finding_add(writer, "unfinished", TONE_WARNING,
                    "%s of %s %s (%s) did not finish, %s. The first is game %" PRIu64 ": %s.",
                    format_count(writer->arena, unfinished), format_count(writer->arena, games),
                    writer->games, finding_percent(writer, (double)unfinished / (double)games),
                    writer->whose, writer->totals->unfinished_games[0],
                    writer->totals->unfinished_reason);
}

bool finding_tells_seats(const FindingWriter *writer) {
    return (!labels_mixes_bots(writer->labels) || writer->study->options.rotate) &&
           !seating_is_mixed(&writer->labels->seating);
}

const char *finding_seat_caveat(const FindingWriter *writer) {
    return writer->study->options.rotate
               ? ""
               : " Seats count towards this too: --rotate takes them out.";
}

const char *finding_side_noun(const FindingWriter *writer) {
    return writer->labels->teams ? "team" : "seat";
}

const char *finding_side(const FindingWriter *writer, int side) {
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
    const char *noun = finding_side_noun(writer);
    Moments differences = seat_difference(totals, best, worst);
    Estimate gap = seat_gap(totals, writer->labels, writer->risk);
    if (difference_sign(&differences, z_for(writer->risk, pair_count(sides))))
        finding_add(writer, "seats-uneven", gap.low > SLIGHT_GAP ? TONE_WARNING : TONE_NOTE,
                    "The %s %s wins %s of %s, the %s %s, %s.", finding_side(writer, best), noun,
                    finding_percent(writer, seat_win_rate(totals, best, Z_95).value), writer->games,
                    finding_side(writer, worst),
                    finding_percent(writer, seat_win_rate(totals, worst, Z_95).value),
                    writer->whose);
    else if (gap.high <= EVEN_GAP && totals->counts->finished >= GAMES_FOR_NEVER)
        finding_add(writer, "seats-even", TONE_GOOD,
                    "No %s shows an edge in %s: their win rates lie within %.1f points.", noun,
                    writer->played, ceil(gap.high * 1000) / 10);
    else if (totals->counts->finished >= GAMES_FOR_NEVER)
        finding_add(
            writer, "seats-unsettled", TONE_NOTE,
            "The %s %s wins %s of %s and the %s %s %s, which may be luck: more games would tell.",
            finding_side(writer, best), noun,
            finding_percent(writer, seat_win_rate(totals, best, Z_95).value), writer->games,
            finding_side(writer, worst),
            finding_percent(writer, seat_win_rate(totals, worst, Z_95).value), writer->whose);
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
        finding_add(writer, "bots-differ", TONE_NOTE,
                    "A %s player wins %s of %s, a %s player %s.%s", labels->bots.items[best],
                    finding_percent(writer, rates[best]), writer->games, labels->bots.items[worst],
                    finding_percent(writer, rates[worst]), finding_seat_caveat(writer));
}

static void on_winning(FindingWriter *writer) {
    const Counts *counts = writer->totals->counts;
    const RunLabels *labels = writer->labels;
    bool together = seats_share_a_fate(writer->totals, labels);
    if (together && labels->by_condition) {
        Estimate won = seat_win_rate(writer->totals, 0, Z_95);
        finding_add(writer, "win-rate", TONE_NOTE, "%s of %s are won (%s), %s.",
                    finding_percent(writer, won.value), writer->games,
                    format_interval(writer->arena, won, true), writer->whose);
        return;
    }
    bool mixed = labels_mixes_bots(labels);
    if (!together && finding_tells_seats(writer))
        on_seats(writer);
    if (mixed)
        on_bots(writer);
    double z = z_for(writer->risk, PACE_LOOKS);
    Estimate ties = estimate_proportion(counts->tied, counts->finished, z);
    if (ties.low > MANY_TIES)
        finding_add(writer, "many-ties", TONE_WARNING, "%s of %s end in a tie.",
                    finding_percent(writer, ties.value), writer->played);
    Estimate unwon = estimate_proportion(counts->unwon, counts->finished, z);
    if (unwon.low > MANY_TIES)
        finding_add(writer, "no-winner", TONE_NOTE, "Nobody wins %s of %s.",
                    finding_percent(writer, unwon.value), writer->played);
}

static void on_pace(FindingWriter *writer) {
    const GameMoments *game = writer->totals->game;
    double z = z_for(writer->risk, PACE_LOOKS);
    if (!game->moves.most)
        finding_add(writer, "no-decisions", TONE_NOTE, "Nobody made a single decision in these %s.",
                    writer->played);
    Estimate forced = estimate_ratio_share(&game->forced, 1, z);
    if (forced.low > MOSTLY_FORCED)
        finding_add(writer, "forced-moves", TONE_WARNING,
                    "%s of the moves in %s are forced: there is nothing else to play.",
                    finding_percent(writer, forced.value), writer->played);
    if (moments_mean(&game->moves) < MOVES_FOR_A_RACE || writer->labels->plays_for_score)
        return;
    Estimate comebacks = estimate_share(&game->comebacks, 1, z);
    if (comebacks.high < FEW_COMEBACKS)
        finding_add(writer, "runaway-leader", TONE_WARNING,
                    "Whoever leads at half time goes on to win %s of %s.",
                    finding_percent(writer, 1 - comebacks.value), writer->played);
    else if (comebacks.low > MANY_COMEBACKS)
        finding_add(writer, "comebacks", TONE_GOOD,
                    "The race stays open: whoever leads at half time loses %s of %s.",
                    finding_percent(writer, comebacks.value), writer->played);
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
        finding_add(writer, "unused-actions", TONE_NOTE, "Never played in %s %s: %s.",
                    format_count(writer->arena, games), writer->played, buffer_text(&list));
}

static bool speaks_of_scores(const Ladder *ladder) {
    return ladder->by_score || ladder->plays_for_score;
}

static int rung_sign(const Ladder *ladder, const Rung *rung) {
    return ladder->plays_for_score ? rung->score_sign : rung->sign;
}

static Tone rung_tone(const Ladder *ladder, const Rung *rung) {
    return rung_sign(ladder, rung) > 0 ? TONE_GOOD : TONE_NOTE;
}

static const char *rung_opening(const Ladder *ladder, const Rung *rung) {
    return rung_sign(ladder, rung) < 0          ? "Cleverness backfires"
           : strcmp(rung->rival, "random") == 0 ? "Skill matters"
                                                : "Looking ahead pays";
}

static void on_rung(FindingWriter *writer, const Ladder *ladder, const Rung *rung) {
    Arena *arena = writer->arena;
    const char *opening = rung_opening(ladder, rung);
    if (speaks_of_scores(ladder))
        finding_add(writer, "skill", rung_tone(ladder, rung), "%s: %s scores %s in %s, %s %s.",
                    opening, rung->bot, format_figure(arena, rung->score.value, false),
                    writer->games, rung->rival,
                    format_figure(arena, rung->rival_score.value, false));
    else
        finding_add(writer, "skill", rung_tone(ladder, rung), "%s: %s wins %s of %s%s %s%s%s.",
                    opening, rung->bot, finding_percent(writer, rung->win_rate.value),
                    writer->games, ladder->together ? "," : " against", rung->rival,
                    ladder->together ? " " : "",
                    ladder->together ? finding_percent(writer, rung->rival_win_rate.value) : "");
}

Findings findings_of(Arena *arena, const Study *study, const CountResults *results) {
    const RunLabels *labels = &results->labels;
    const Totals *totals = results->totals;
    FindingWriter writer = {.arena = arena,
                            .study = study,
                            .labels = labels,
                            .totals = totals,
                            .risk = study_risk(study),
                            .games = format_games_of(arena, labels->players),
                            .whose = labels_whose_play(arena, labels)};
    writer.played = arena_printf(arena, "%s %s", writer.games, writer.whose);
    on_unfinished(&writer);
    if (totals->counts->finished) {
        (labels->plays_for_score ? findings_on_points : on_winning)(&writer);
        findings_on_factions(&writer);
        on_pace(&writer);
        /* What is known of the cards is who wins with them. */
        if (!labels->plays_for_score)
            findings_on_cards(&writer);
        on_actions(&writer);
    }
    VECTOR_EACH (rung, results->ladder.rungs)
        if (rung_sign(&results->ladder, rung))
            on_rung(&writer, &results->ladder, rung);
    return writer.found;
}

/* What one player count adds to a sentence on skill. */
static void add_rung_figure(Buffer *out, const CountResults *results, const Rung *rung) {
    bool by_score = speaks_of_scores(&results->ladder);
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
            const Ladder *ladder = &results->ladder;
            if (!rung_sign(ladder, rung))
                continue;
            bool alone = speaks_of_scores(ladder) || ladder->together;
            size_t number = names_add(
                &openings,
                arena_printf(arena, "%s: %s%s%s%s %s", rung_opening(ladder, rung),
                             alone ? "" : "against ", alone ? "" : rung->rival, alone ? "" : ", ",
                             rung->bot, speaks_of_scores(ladder) ? "scores" : "wins"));
            if (number >= figures.count) {
                VECTOR_PUSH(arena, found, (Finding){"skill", rung_tone(ladder, rung), NULL});
                VECTOR_PUSH(arena, figures, (Buffer){.arena = arena});
            }
            add_rung_figure(&figures.items[number], results, rung);
        }
    for (size_t i = 0; i < found.count; i++)
        found.items[i].text =
            arena_printf(arena, "%s %s.", openings.texts.items[i], buffer_text(&figures.items[i]));
    return found;
}
