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

typedef struct Drawing {
    Arena *arena;
    const Study *study;
    const Subject *subject;
    const Totals *totals;
    double risk;
    const char *games; /* `five-player games` */
    Conclusions found;
} Drawing;

const char *tone_name(Tone tone) {
    static const char *const names[TONE_COUNT] = {"warning", "note", "good"};
    return names[tone];
}

PRINTF_LIKE(4, 5)
static void conclude(Drawing *drawing, const char *kind, Tone tone, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(drawing->arena, format, arguments);
    va_end(arguments);
    VECTOR_PUSH(drawing->arena, drawing->found, (Conclusion){kind, tone, text});
}

static const char *percent(const Drawing *drawing, double share) {
    return phrase_figure(drawing->arena, share, true);
}

static void on_unfinished(Drawing *drawing) {
    uint64_t unfinished = drawing->totals->counts->unfinished;
    uint64_t games = totals_games(drawing->totals);
    if (unfinished)
        conclude(drawing, "unfinished", TONE_WARNING,
                 "%s of %s %s (%s) did not finish. The first is game %" PRIu64 ": %s.",
                 phrase_count(drawing->arena, unfinished), phrase_count(drawing->arena, games),
                 drawing->games, percent(drawing, (double)unfinished / (double)games),
                 drawing->totals->unfinished_games[0], drawing->totals->unfinished_reason);
}

static const char *side_name(const Drawing *drawing, int side) {
    int sides = subject_sides(drawing->subject);
    return side == sides - 1 && sides > 2 ? "last" : phrase_ordinal(side);
}

static void on_seats(Drawing *drawing) {
    const Totals *totals = drawing->totals;
    const uint64_t *wins = totals->counts->by_seat.sums;
    int sides = subject_sides(drawing->subject), best = 0, worst = 0;
    for (int side = 1; side < sides; side++) {
        best = wins[side] > wins[best] ? side : best;
        worst = wins[side] <= wins[worst] ? side : worst;
    }
    const char *noun = drawing->subject->teams ? "team" : "seat";
    Tally differences = seat_difference(totals, best, worst);
    Estimate gap = seat_gap(totals, drawing->subject, drawing->risk);
    if (difference_sign(&differences, z_for(drawing->risk, pair_count(sides))))
        conclude(drawing, "seats-uneven", gap.low > SLIGHT_GAP ? TONE_WARNING : TONE_NOTE,
                 "The %s %s wins %s of %s, the %s %s.", side_name(drawing, best), noun,
                 percent(drawing, seat_win_rate(totals, best, Z_95).value), drawing->games,
                 side_name(drawing, worst),
                 percent(drawing, seat_win_rate(totals, worst, Z_95).value));
    else if (gap.high <= EVEN_GAP && totals->counts->finished >= GAMES_FOR_NEVER)
        conclude(drawing, "seats-even", TONE_GOOD,
                 "No %s shows an edge in %s: their win rates lie within %.1f points.", noun,
                 drawing->games, ceil(gap.high * 1000) / 10);
}

static void on_bots(Drawing *drawing) {
    const Subject *subject = drawing->subject;
    int best = 0, worst = 0, bots = 0;
    double rates[MAX_PLAYERS] = {0};
    for (int bot = 0; bot < subject->players; bot++) {
        if (!bot_seat_count(subject, bot))
            continue;
        bots++;
        rates[bot] = bot_win_rate(drawing->totals, subject, bot, Z_95).value;
        best = rates[bot] > rates[best] ? bot : best;
        worst = rates[bot] < rates[worst] ? bot : worst;
    }
    Tally differences = bot_difference(drawing->totals, subject, best, worst);
    if (best != worst && difference_sign(&differences, z_for(drawing->risk, pair_count(bots))))
        conclude(drawing, "bots-differ", TONE_NOTE, "A %s player wins %s of %s, a %s player %s.%s",
                 subject->bots.items[best], percent(drawing, rates[best]), drawing->games,
                 subject->bots.items[worst], percent(drawing, rates[worst]),
                 drawing->study->terms.rotate
                     ? ""
                     : " Seats count towards this too: --rotate takes them out.");
}

static void on_winning(Drawing *drawing) {
    const Counts *counts = drawing->totals->counts;
    const Subject *subject = drawing->subject;
    bool together = seats_share_a_fate(drawing->totals, subject);
    if (together && subject->by_condition) {
        Estimate won = seat_win_rate(drawing->totals, 0, Z_95);
        conclude(drawing, "win-rate", TONE_NOTE, "%s of %s are won (%s).",
                 percent(drawing, won.value), drawing->games,
                 phrase_interval(drawing->arena, won, true));
        return;
    }
    bool mixed = subject_mixes_bots(subject);
    if (!together && (!mixed || drawing->study->terms.rotate))
        on_seats(drawing);
    if (mixed)
        on_bots(drawing);
    double z = z_for(drawing->risk, PACE_LOOKS);
    Estimate ties = estimate_proportion(counts->tied, counts->finished, z);
    if (ties.low > MANY_TIES)
        conclude(drawing, "many-ties", TONE_WARNING, "%s of %s end in a tie.",
                 percent(drawing, ties.value), drawing->games);
    Estimate unwon = estimate_proportion(counts->unwon, counts->finished, z);
    if (unwon.low > MANY_TIES)
        conclude(drawing, "no-winner", TONE_NOTE, "Nobody wins %s of %s.",
                 percent(drawing, unwon.value), drawing->games);
}

static void on_pace(Drawing *drawing) {
    const GameTallies *game = drawing->totals->game;
    double z = z_for(drawing->risk, PACE_LOOKS);
    if (!game->moves.most)
        conclude(drawing, "no-decisions", TONE_NOTE, "Nobody made a single decision in these %s.",
                 drawing->games);
    Estimate forced = estimate_ratio_share(&game->forced, 1, z);
    if (forced.low > MOSTLY_FORCED)
        conclude(drawing, "forced-moves", TONE_WARNING,
                 "%s of the moves in %s are forced: there is nothing else to play.",
                 percent(drawing, forced.value), drawing->games);
    if (tally_mean(&game->moves) < MOVES_FOR_A_RACE)
        return;
    Estimate comebacks = estimate_share(&game->comebacks, 1, z);
    if (comebacks.high < FEW_COMEBACKS)
        conclude(drawing, "runaway-leader", TONE_WARNING,
                 "Whoever leads at half time goes on to win %s of %s.",
                 percent(drawing, 1 - comebacks.value), drawing->games);
    else if (comebacks.low > MANY_COMEBACKS)
        conclude(drawing, "comebacks", TONE_GOOD,
                 "The race stays open: whoever leads at half time loses %s of %s.",
                 percent(drawing, comebacks.value), drawing->games);
}

static void on_cards(Drawing *drawing) {
    Outliers outliers =
        outliers_find(drawing->arena, drawing->totals, drawing->subject, drawing->risk);
    if (!outliers.count)
        return;
    Buffer text = {.arena = drawing->arena};
    for (size_t i = 0; i < outliers.count && i < NAMED_CARDS; i++) {
        const Outlier *outlier = &outliers.items[i];
        const char *name = subject_card_label(drawing->arena, drawing->subject, outlier->card);
        const char *rate = percent(drawing, outlier->win_rate.value);
        const char *verb = outlier->bond == BOND_HOLDER ? "holds" : "picks";
        if (i == 0)
            buffer_printf(&text, "Whoever %s %s wins %s of %s, against %s for a typical card.",
                          verb, name, rate, drawing->games, percent(drawing, outlier->typical));
        else
            buffer_printf(&text, "%s %s (%s)", i == 1 ? " Also standing out:" : ",", name, rate);
    }
    if (outliers.count > NAMED_CARDS)
        buffer_printf(&text, " and %zu more", outliers.count - NAMED_CARDS);
    conclude(drawing, "card-outliers", TONE_NOTE, "%s%s", buffer_text(&text),
             outliers.count > 1 ? "." : "");
}

static void on_actions(Drawing *drawing) {
    const NameList *names = &drawing->subject->actions;
    uint64_t games = drawing->totals->counts->finished;
    Buffer list = {.arena = drawing->arena};
    size_t count = 0;
    for (size_t i = 0; i < names->count; i++)
        if (!drawing->totals->actions[i].most && count++ < NAMED_ACTIONS)
            buffer_printf(&list, "%s%s", count > 1 ? ", " : "", names->items[i]);
    if (count > NAMED_ACTIONS)
        buffer_printf(&list, " and %zu more", count - NAMED_ACTIONS);
    if (count && games >= GAMES_FOR_NEVER)
        conclude(drawing, "unused-actions", TONE_NOTE, "Never played in %s %s: %s.",
                 phrase_count(drawing->arena, games), drawing->games, buffer_text(&list));
}

static void on_rung(Drawing *drawing, const Ladder *ladder, const Rung *rung) {
    Arena *arena = drawing->arena;
    const char *opening = rung->sign < 0                       ? "Cleverness backfires"
                          : strcmp(rung->rival, "random") == 0 ? "Skill matters"
                                                               : "Looking ahead pays";
    if (ladder->by_score)
        conclude(drawing, "skill", rung->sign > 0 ? TONE_GOOD : TONE_NOTE,
                 "%s: %s scores %s in %s, %s %s.", opening, rung->bot,
                 phrase_figure(arena, rung->score.value, false), drawing->games, rung->rival,
                 phrase_figure(arena, rung->rival_score.value, false));
    else
        conclude(drawing, "skill", rung->sign > 0 ? TONE_GOOD : TONE_NOTE,
                 "%s: %s wins %s of %s%s %s%s%s.", opening, rung->bot,
                 percent(drawing, rung->win_rate.value), drawing->games,
                 ladder->together ? "," : " against", rung->rival, ladder->together ? " " : "",
                 ladder->together ? percent(drawing, rung->rival_win_rate.value) : "");
}

Conclusions conclusions_draw(Arena *arena, const Study *study, const Chapter *chapter) {
    const Subject *subject = &chapter->subject;
    const Totals *totals = chapter->totals;
    Drawing drawing = {
        arena, study, subject, totals, study_risk(study), phrase_games_of(arena, subject->players),
        {0}};
    on_unfinished(&drawing);
    if (totals->counts->finished) {
        on_winning(&drawing);
        on_pace(&drawing);
        on_cards(&drawing);
        on_actions(&drawing);
    }
    VECTOR_EACH (rung, chapter->ladder.rungs)
        if (rung->sign)
            on_rung(&drawing, &chapter->ladder, rung);
    return drawing.found;
}
