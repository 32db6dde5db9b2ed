/* What a report on playtests opens with. Most of it is plain fact; who is ahead is said only where
 * luck cannot explain it. */
#include "core/playtests/groups.h"
#include "core/sim/win_rates.h"
#include "core/stats/format.h"

enum { FEW_GAMES = 30, OFTEN_OFFERED = 20, SEVERAL_GAMES = 3 };

static const char *were(uint64_t count) {
    return count == 1 ? "was" : "were";
}

Findings playtest_study_findings(Arena *arena, const PlaytestStudy *study) {
    Findings findings = {0};
    if (study->unread)
        VECTOR_PUSH(arena, findings,
                    (Finding){"unread", TONE_WARNING,
                              arena_printf(arena, "%s could not be read, and %s left out.",
                                           format_things(arena, study->unread, "record"),
                                           were(study->unread))});
    if (study->repeats)
        VECTOR_PUSH(arena, findings,
                    (Finding){"repeats", TONE_NOTE,
                              arena_printf(arena,
                                           "%s repeated a game. Each game counts once, by its "
                                           "longest record.",
                                           format_things(arena, study->repeats, "record"))});
    if (study->groups.count > 1)
        VECTOR_PUSH(arena, findings,
                    (Finding){"groups", TONE_NOTE,
                              arena_printf(arena,
                                           "The games differ in rules, players or options, so "
                                           "they are reported in %zu groups.",
                                           study->groups.count)});
    return findings;
}

static void find_basis(Arena *arena, const PlaytestGroup *group, Findings *findings) {
    const RulesAtHand *rules = &group->games.items->playtest->rules;
    const char *alone = "These figures come from the records alone, and lack score parts, "
                        "measures, actions and cards.";
    if (group->basis == BASIS_CHANGED)
        VECTOR_PUSH(arena, *findings,
                    (Finding){"rules-changed", TONE_WARNING,
                              arena_printf(arena, "The rules in `%s` have changed since. %s",
                                           rules->path, alone)});
    else if (group->basis == BASIS_MISSING)
        VECTOR_PUSH(arena, *findings,
                    (Finding){"rules-missing", TONE_WARNING,
                              arena_printf(arena, "The rules are not at hand: %s. %s",
                                           rules->problem, alone)});
    else if (group->basis == BASIS_UNFIT)
        VECTOR_PUSH(arena, *findings,
                    (Finding){"moves-unfit", TONE_WARNING,
                              arena_printf(arena,
                                           "The moves do not make the recorded game under `%s`; "
                                           "`deckwright replay` shows where. %s",
                                           rules->path, alone)});
}

static void find_endings(Arena *arena, const PlaytestGroup *group, Findings *findings) {
    const char *games = format_things(arena, group->games.count, "game");
    size_t torn = 0;
    VECTOR_EACH (game, group->games)
        torn += game->playtest->torn;
    if (group->stopped)
        VECTOR_PUSH(arena, *findings,
                    (Finding){"stopped", TONE_WARNING,
                              arena_printf(arena, "In %zu of %s the rules failed or hit a limit.",
                                           group->stopped, games)});
    if (group->left)
        VECTOR_PUSH(arena, *findings,
                    (Finding){"left", TONE_NOTE,
                              arena_printf(arena, "%zu of %s %s left before the end.", group->left,
                                           games, were(group->left))});
    if (torn)
        VECTOR_PUSH(
            arena, *findings,
            (Finding){"torn", TONE_NOTE,
                      arena_printf(arena, "In %s the last line is cut off, and is left out.",
                                   format_things(arena, torn, "record"))});
}

static void find_length(Arena *arena, const PlaytestGroup *group, Findings *findings) {
    MedianRange minutes = median_range_of(&group->playing_times, MINUTE);
    if (!minutes.count)
        return;
    const char *text =
        minutes.count == 1
            ? arena_printf(arena, "The one finished game took %.1f minutes.", minutes.median)
            : arena_printf(arena,
                           "Finished games took %.1f to %.1f minutes, with a median of %.1f.",
                           minutes.least, minutes.most, minutes.median);
    VECTOR_PUSH(arena, *findings, (Finding){"minutes", TONE_NOTE, text});
}

static bool find_people_against_bots(Arena *arena, const PlaytestGroup *group, double risk,
                                     Findings *findings) {
    int sign = difference_sign(&group->people_ahead, z_for(risk, 1));
    if (sign)
        VECTOR_PUSH(arena, *findings,
                    (Finding){sign > 0 ? "people-ahead" : "bots-ahead", TONE_NOTE,
                              arena_printf(arena,
                                           "In %s against bots, people won %s often than luck "
                                           "explains. Their seats may have a part in that.",
                                           format_things(arena, group->people_ahead.count, "game"),
                                           sign > 0 ? "more" : "less")});
    return sign != 0;
}

/* Where bots have seats, a seat's edge cannot be told from that of its player. */
static bool find_seats(Arena *arena, const PlaytestGroup *group, double risk, Findings *findings) {
    int sides = labels_sides(&group->labels), best = 0, worst = 0;
    if (group->people_ahead.count || sides < 2)
        return false;
    const uint64_t *wins = group->totals->counts->by_seat.sums;
    for (int seat = 1; seat < sides; seat++) {
        best = wins[seat] > wins[best] ? seat : best;
        worst = wins[seat] < wins[worst] ? seat : worst;
    }
    if (best == worst)
        return false;
    Moments lead = seat_difference(group->totals, best, worst);
    if (difference_sign(&lead, z_for(risk, pair_count(sides))) <= 0)
        return false;
    VECTOR_PUSH(arena, *findings,
                (Finding){"seats-uneven", TONE_WARNING,
                          arena_printf(arena,
                                       "Seat %d won more often than seat %d, beyond what luck "
                                       "explains. If people kept their seats, it may be skill.",
                                       best + 1, worst + 1)});
    return true;
}

static void find_unchosen(Arena *arena, const PlaytestGroup *group, Findings *findings) {
    VECTOR_EACH (action, group->choices.actions.list) {
        const Ratio *taken = &action->taken[BY_PEOPLE];
        if (!taken->top.sum && taken->bottom.sum >= OFTEN_OFFERED &&
            taken->top.count >= SEVERAL_GAMES)
            VECTOR_PUSH(
                arena, *findings,
                (Finding){"never-chosen", TONE_NOTE,
                          arena_printf(arena,
                                       "People were offered `%s` %s in %s, and "
                                       "never chose it.",
                                       action->name,
                                       format_things(arena, (uint64_t)taken->bottom.sum, "time"),
                                       format_things(arena, taken->top.count, "game"))});
    }
}

Findings playtest_group_findings(Arena *arena, const PlaytestStudy *study,
                                 const PlaytestGroup *group) {
    Findings findings = {0};
    double risk = FINDING_RISK / (double)study->groups.count;
    uint64_t finished = group->totals->counts->finished;
    find_basis(arena, group, &findings);
    find_endings(arena, group, &findings);
    find_length(arena, group, &findings);
    bool shown = find_people_against_bots(arena, group, risk, &findings) ||
                 find_seats(arena, group, risk, &findings);
    find_unchosen(arena, group, &findings);
    if (finished && finished < FEW_GAMES && !shown)
        VECTOR_PUSH(arena, findings,
                    (Finding){"few-games", TONE_NOTE,
                              arena_printf(arena, "%s can say little about balance.",
                                           format_things(arena, finished, "finished game"))});
    return findings;
}
