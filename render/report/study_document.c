#include "core/sim/win_rates.h"
#include "core/stats/format.h"
#include "render/report/reports.h"
#include "render/report/study_cards.h"
#include "render/report/study_factions.h"

#include <inttypes.h>
#include <string.h>

enum { SHOWN_UNFINISHED = 3 };

const char *options_summary(Arena *arena, const RunOptions *options, const char *games) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "%s · %s bots%s · seed %" PRIu64, games, options->bots,
                  options->rotate ? ", seats rotated" : "", options->seed);
    if (options->factions)
        buffer_printf(&text, " · factions %s", options->factions);
    VECTOR_EACH (setting, options->settings)
        buffer_printf(&text, " · %s", setting_text(arena, setting));
    return buffer_text(&text);
}

OddGames odd_games_of(Arena *arena, const Totals *totals) {
    static const OddGame kinds[EXTREME_COUNT] = {
        [ODD_LONGEST] = {.kind = "longest", .name = "Longest", .unit = "move"},
        [ODD_SHORTEST] = {.kind = "shortest", .name = "Shortest", .unit = "move"},
        [ODD_WIDEST] = {.kind = "widest_margin", .name = "Widest margin", .unit = "point"},
    };
    OddGames games = {0};
    for (size_t i = 0; i < SHOWN_UNFINISHED && totals->unfinished_games[i]; i++)
        VECTOR_PUSH(arena, games,
                    (OddGame){"unfinished", "Unfinished", NULL, totals->unfinished_games[i], 0});
    for (ExtremeKind oddity = 0; oddity < EXTREME_COUNT; oddity++) {
        OddGame game = kinds[oddity];
        game.game = totals->extremes[oddity].game;
        game.value = totals->extremes[oddity].value;
        const Moments *among = oddity == ODD_WIDEST ? &totals->game->margin : &totals->game->moves;
        if (game.game && among->least < among->most)
            VECTOR_PUSH(arena, games, game);
    }
    return games;
}

static void add_figure(Document *document, const char *name, CellKind kind, Estimate estimate) {
    if (!estimate_known(estimate))
        return;
    document_row(document, "%s", name);
    document_figure(document, kind, estimate);
}

static void add_glance(Document *document, const CountResults *results) {
    const Counts *counts = results->totals->counts;
    const GameMoments *game = results->totals->game;
    Block *block = document_block(document, BLOCK_FIGURES, "At a glance");
    add_figure(document, "Moves", CELL_NUMBER, estimate_mean(&game->moves, 1, Z_95));
    if (counts->unfinished)
        add_figure(document, "Unfinished", CELL_PERCENT,
                   estimate_proportion(counts->unfinished, totals_games(results->totals), Z_95));
    if (labels_sides(&results->labels) > 1 && !results->labels.by_condition)
        add_figure(document, "Ties", CELL_PERCENT,
                   estimate_proportion(counts->tied, counts->finished, Z_95));
    if (counts->unwon)
        add_figure(document, "No winner", CELL_PERCENT,
                   estimate_proportion(counts->unwon, counts->finished, Z_95));
    add_figure(document, "Winning margin", CELL_NUMBER, estimate_mean(&game->margin, 1, Z_95));
    add_figure(document, "Choices per move", CELL_NUMBER, estimate_ratio(&game->choices, Z_95));
    add_figure(document, "Forced moves", CELL_PERCENT,
               estimate_ratio_share(&game->forced, 1, Z_95));
    add_figure(document, "Lead changes", CELL_NUMBER, estimate_mean(&game->lead_changes, 1, Z_95));
    add_figure(document, "Comebacks", CELL_PERCENT, estimate_share(&game->comebacks, 1, Z_95));
    if (game->watched.sum)
        block->caption = arena_printf(
            document->arena, "Choices, forced moves, lead changes and comebacks are from %s.",
            format_things(document->arena, (uint64_t)game->watched.sum, "game"));
}

static Block *begin_win_table(Document *document, const CountResults *results, const char *title,
                              const char *heading) {
    const RunLabels *labels = &results->labels;
    double sum = 0;
    for (int seat = 0; seat < labels->players; seat++)
        sum += seat_win_rate(results->totals, seat, Z_95).value;
    Block *block = document_table(document, title, heading, "Win rate", NULL);
    block->chart =
        (Chart){CHART_BARS, 1, labels->players > 1 ? "an even share" : NULL, sum / labels->players};
    block->caption =
        labels->by_condition ? "Each winner counts 1." : "A tie counts as part of a win.";
    return block;
}

/* Where the points themselves count, they are what is charted. */
static void add_score_column(Document *document, Block *block, const RunLabels *labels) {
    if (labels->plays_for_score)
        block->chart = (Chart){.kind = CHART_BARS, .column = block->headings.count};
    document_heading(document, "Score");
}

static void add_seats(Document *document, const Study *study, const CountResults *results) {
    const RunLabels *labels = &results->labels;
    bool names_bots = labels_mixes_bots(labels) && !study->options.rotate;
    Block *block = begin_win_table(document, results, "Seats", "Seat");
    if (labels->parts.count)
        add_score_column(document, block, labels);
    for (int seat = 0; seat < labels->players; seat++) {
        Row *row = document_row(document, "Seat %d%s%s", seat + 1, names_bots ? ": " : "",
                                names_bots ? labels->bots.items[seat] : "");
        if (labels->seating.seats)
            row->details = document_printable(
                document->arena, labels->factions.items[labels->seating.factions[seat]]);
        document_figure(document, CELL_PERCENT, seat_win_rate(results->totals, seat, Z_95));
        if (labels->parts.count)
            document_figure(document, CELL_NUMBER,
                            estimate_mean(&results->totals->game->scores[seat], 1, Z_95));
    }
}

static void add_teams_and_bots(Document *document, const CountResults *results) {
    const RunLabels *labels = &results->labels;
    if (labels->teams)
        add_score_column(document, begin_win_table(document, results, "Teams", "Team"), labels);
    for (int team = 0; team < labels->teams; team++) {
        document_row(document, "Team %d", team + 1);
        document_figure(document, CELL_PERCENT, seat_win_rate(results->totals, team, Z_95));
        document_figure(document, CELL_NUMBER,
                        estimate_mean(&results->totals->game->team_scores[team], 1, Z_95));
    }
    if (!labels_mixes_bots(labels))
        return;
    Block *block = begin_win_table(document, results, "Bots", "Bot");
    block->caption = "For each seat that the bot has.";
    if (labels->plays_for_score)
        add_score_column(document, block, labels);
    for (int bot = 0; bot < labels->players; bot++) {
        if (!bot_seat_count(labels, bot))
            continue;
        document_row(document, "%s", labels->bots.items[bot]);
        document_figure(document, CELL_PERCENT, bot_win_rate(results->totals, labels, bot, Z_95));
        if (labels->plays_for_score)
            document_figure(document, CELL_NUMBER, bot_score(results->totals, labels, bot, Z_95));
    }
}

static void add_ladder(Document *document, const Ladder *ladder, const RunLabels *labels) {
    if (!ladder->rungs.count)
        return;
    Block *block = document_table(document, "Skill", "Bot", ladder->by_score ? "Score" : "Win rate",
                                  "Games", "Verdict", NULL);
    block->chart =
        (Chart){CHART_BARS, 1, ladder->together || labels->by_condition ? NULL : "an even share",
                1.0 / labels_sides(labels)};
    /* Where any number may win, no share is even by right, so the rival's is shown. */
    bool shows_rival = labels->by_condition && !ladder->together;
    if (shows_rival)
        document_heading(document, "Rival wins");
    bool adds_scores = ladder->plays_for_score && !ladder->by_score;
    if (adds_scores) {
        add_score_column(document, block, labels);
        document_heading(document, "By score");
        block->wide = true;
    }
    block->caption = ladder->together
                         ? "Each bot plays every seat."
                         : "The first bot takes one side and the second all others, seats rotated.";
    VECTOR_EACH (rung, ladder->rungs) {
        document_row(document, "%s%s%s", rung->bot, ladder->together ? "" : " v ",
                     ladder->together ? "" : rung->rival);
        document_figure(document, ladder->by_score ? CELL_NUMBER : CELL_PERCENT,
                        ladder->by_score ? rung->score : rung->win_rate);
        document_exact(document, CELL_NUMBER, (double)(rung->games - rung->unfinished));
        document_text(
            document, CELL_TEXT,
            !rung->rival ? ""
            : ladder->together && rung->sign
                ? arena_printf(document->arena, "%s than %s", rung_verdict(rung), rung->rival)
                : rung_verdict(rung));
        if (shows_rival)
            document_exact(document, CELL_PERCENT, rung->rival_win_rate.value);
        if (adds_scores) {
            document_figure(document, CELL_NUMBER, rung->score);
            document_text(document, CELL_TEXT, rung->rival ? rung_score_verdict(rung) : "");
        }
    }
}

static void add_histogram(Document *document, const char *title, const char *what,
                          const uint64_t *histogram) {
    Bars bars = histogram_bars(histogram);
    if (bars.count < 2)
        return;
    Block *block = document_block(document, BLOCK_HISTOGRAM, title);
    block->bars = bars;
    block->caption = arena_printf(
        document->arena, "%s: median %" PRId64 ", nine in ten from %" PRId64 " to %" PRId64 ".",
        what, histogram_quantile(histogram, 0.5), histogram_quantile(histogram, 0.05),
        histogram_quantile(histogram, 0.95));
}

static void add_parts(Document *document, const CountResults *results) {
    if (results->labels.parts.count < 2)
        return;
    Block *block = document_table(document, "Score parts", "Part", "Any player", "Winners", NULL);
    block->chart = (Chart){.kind = CHART_BARS, .column = 1};
    block->caption = "Mean points in a game.";
    for (size_t i = 0; i < results->labels.parts.count; i++) {
        const PartMoments *part = &results->totals->parts[i];
        document_row(document, "%s", results->labels.parts.items[i]);
        document_figure(document, CELL_NUMBER,
                        estimate_mean(&part->table, results->labels.players, Z_95));
        document_figure(document, CELL_NUMBER, estimate_ratio(&part->winners, Z_95));
    }
}

static void add_actions(Document *document, const CountResults *results) {
    if (!results->labels.actions.count)
        return;
    Block *block = document_table(document, "Actions", "Action", "Per game", NULL);
    block->chart = (Chart){.kind = CHART_BARS, .column = 1};
    block->caption = "How often each is played, by all players together.";
    for (size_t i = 0; i < results->labels.actions.count; i++)
        add_figure(document, results->labels.actions.items[i], CELL_NUMBER,
                   estimate_mean(&results->totals->actions[i], 1, Z_95));
}

static void add_measures(Document *document, const CountResults *results) {
    if (results->labels.measures.count)
        document_table(document, "Measures", "Measure", "Mean", "Least", "Most", "Games", NULL);
    for (size_t i = 0; i < results->labels.measures.count; i++) {
        const Moments *moments = &results->totals->measures[i];
        document_row(document, "%s", results->labels.measures.items[i]);
        document_figure(document,
                        measure_is_share(&results->labels, i, moments) ? CELL_PERCENT : CELL_NUMBER,
                        measure_estimate(&results->labels, i, moments, Z_95));
        document_exact(document, CELL_NUMBER, moments->count ? (double)moments->least : NAN);
        document_exact(document, CELL_NUMBER, moments->count ? (double)moments->most : NAN);
        document_exact(document, CELL_NUMBER, (double)moments->count);
    }
}

static void add_odd_games(Document *document, const Study *study, const CountResults *results) {
    Arena *arena = document->arena;
    OddGames games = odd_games_of(arena, results->totals);
    if (games.count)
        document_table(document, "Odd games", "Game", "To watch it", NULL)->wide = true;
    VECTOR_EACH (game, games) {
        document_row(document, "%s%s%s", game->name, game->unit ? ": " : "",
                     game->unit ? format_things(arena, (uint64_t)game->value, game->unit) : "");
        document_text(
            document, CELL_COMMAND,
            replay_command(arena, study->path, &study->options, &results->labels, game->game));
    }
}

static void add_results(Document *document, const Study *study, const CountResults *results) {
    const Counts *counts = results->totals->counts;
    if (totals_games(results->totals))
        add_glance(document, results);
    if (counts->finished) {
        add_seats(document, study, results);
        add_teams_and_bots(document, results);
        study_factions_add(document, results);
        add_ladder(document, &results->ladder, &results->labels);
        add_histogram(document, "Game length", "Moves", counts->lengths);
        add_histogram(document, "Scores", "Points", counts->scores);
        add_histogram(document, "Winning margin", "Points", counts->margins);
        add_parts(document, results);
        add_actions(document, results);
        add_measures(document, results);
        study_cards_add(document, study, results);
    }
    add_odd_games(document, study, results);
}

static void add_overview(Document *document, const Study *study) {
    document_part(document, 0, "Overview");
    Block *block = document_table(document, "By player count", "Players", "Seat gap", "Moves",
                                  "Ties", "Unfinished", NULL);
    block->chart = (Chart){.kind = CHART_BARS, .column = 1};
    block->caption = "The seat gap is the best seat's win rate less the worst's.";
    block->wide = true;
    VECTOR_EACH (results, study->by_players) {
        const Counts *counts = results->totals->counts;
        document_row(document, "%d", results->labels.players);
        document_figure(document, CELL_PERCENT, seat_gap(results->totals, &results->labels, 0.05));
        document_figure(document, CELL_NUMBER,
                        estimate_mean(&results->totals->game->moves, 1, Z_95));
        document_figure(document, CELL_PERCENT,
                        estimate_proportion(counts->tied, counts->finished, Z_95));
        document_exact(document, CELL_NUMBER, (double)counts->unfinished);
    }
}

static const char *players_in(Arena *arena, const CountResults *results) {
    return format_things(arena, (uint64_t)results->labels.players, "player");
}

static const char *subtitle_of(Arena *arena, const Study *study) {
    const CountResults *first = study->by_players.items;
    Buffer games = {.arena = arena};
    buffer_printf(&games, "%s %s %s", format_things(arena, totals_games(first->totals), "game"),
                  study->by_players.count > 1 ? "at each player" : "with",
                  study->by_players.count > 1 ? "count" : players_in(arena, first));
    if (study->shard.count)
        buffer_printf(&games, " (shard %" PRIu64 "/%" PRIu64 ")", study->shard.index,
                      study->shard.count);
    return options_summary(arena, &study->options, buffer_text(&games));
}

static void add_findings(Document *document, const Study *study) {
    Arena *arena = document->arena;
    const CountResults *last = &study->by_players.items[study->by_players.count - 1];
    if (study->interrupted)
        document_finding(
            document,
            (Finding){"interrupted", TONE_WARNING,
                      arena_printf(arena, "The run was interrupted after %s with %s.",
                                   format_things(arena, totals_games(last->totals), "game"),
                                   players_in(arena, last))});
    size_t counts = study->by_players.count;
    Findings *drawn = ARENA_ARRAY(arena, Findings, counts + 1);
    for (size_t i = 0; i < counts; i++)
        drawn[i] = findings_of(arena, study, &study->by_players.items[i]);
    if (counts > 1)
        drawn[counts] = findings_on_skill(arena, study);
    for (Tone tone = 0; tone < TONE_COUNT; tone++)
        for (size_t i = 0; i <= counts; i++)
            VECTOR_EACH (finding, drawn[i])
                if (finding->tone == tone &&
                    (counts == 1 || i == counts || strcmp(finding->kind, "skill") != 0))
                    document_finding(document, *finding);
    if (!document->findings.count)
        document_finding(document,
                         (Finding){"nothing", TONE_NOTE,
                                   arena_printf(arena,
                                                "Nothing stands out beyond what luck would give, "
                                                "%s. More games would show smaller effects.",
                                                labels_whose_play(arena, &last->labels))});
}

Document *study_document_bare(Arena *arena, const Study *study) {
    Document *document = document_new(arena, study->name, subtitle_of(arena, study), study->about);
    document->method = "Ranges are 95% intervals. A finding needs 99%, corrected for how many "
                       "things were looked at. Unfinished games are left out of the means.";
    add_findings(document, study);
    bool several = study->by_players.count > 1;
    if (several)
        add_overview(document, study);
    VECTOR_EACH (results, study->by_players) {
        document_part(document, results->labels.players,
                      several ? players_in(arena, results) : NULL);
        add_results(document, study, results);
    }
    return document;
}

void document_point_to_balance(Document *document) {
    document->method = arena_printf(
        document->arena,
        "%s Other players may fare otherwise: `deckwright balance` trains good ones, and tests "
        "what each card and action does for them.",
        document->method);
}

Document *study_document(Arena *arena, const Study *study) {
    Document *document = study_document_bare(arena, study);
    document_point_to_balance(document);
    return document;
}
