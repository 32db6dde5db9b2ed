#include "render/report/study_factions.h"

#include "core/sim/win_rates.h"
#include "render/report/json.h"

/* So many columns fit a page. More rivals go on in another table. */
enum { RIVALS_A_TABLE = 8, RIVALS_WITH_INTERVALS = 3 };

typedef VECTOR(size_t) FactionNumbers;

static void add_rates(Document *document, const CountResults *results, FactionNumbers shown) {
    const RunLabels *labels = &results->labels;
    double even = 0;
    for (int seat = 0; seat < labels->players; seat++)
        even += seat_win_rate(results->totals, seat, Z_95).value / labels->players;
    Block *block = document_table(document, "Factions", "Faction", "Win rate", NULL);
    block->chart = (Chart){CHART_BARS, 1, "an even share", even};
    if (labels_score_factions(labels)) {
        block->chart = (Chart){.kind = CHART_BARS, .column = 2};
        document_heading(document, "Score");
    }
    document_heading(document, "Games");
    block->caption =
        labels->players == 1 || (labels->seating.seats && !seating_is_mixed(&labels->seating))
            ? NULL
        : labels->seating.seats
            ? "The factions keep their seats, so a seat's edge counts too."
            : "The factions take each seat in turn, so a seat's edge cancels out.";
    VECTOR_EACH (faction, shown) {
        document_row(document, "%s", labels->factions.items[*faction]);
        document_figure(document, CELL_PERCENT, faction_win_rate(results->totals, *faction, Z_95));
        if (labels_score_factions(labels))
            document_figure(document, CELL_NUMBER, faction_score(results->totals, *faction, Z_95));
        document_exact(document, CELL_NUMBER, (double)faction_games(results->totals, *faction));
    }
}

static void add_matrix(Document *document, const CountResults *results, FactionNumbers shown,
                       size_t first) {
    const RunLabels *labels = &results->labels;
    size_t end = first + RIVALS_A_TABLE < shown.count ? first + RIVALS_A_TABLE : shown.count;
    Block *block = document_table(document, "Match-ups", "Faction", NULL);
    block->wide = true;
    block->caption = labels_sides(labels) == 2
                         ? "How often the faction on the left wins against the one above."
                         : "How often the faction on the left wins when the one above is among its "
                           "rivals.";
    for (size_t i = first; i < end; i++)
        document_heading(document, labels->factions.items[shown.items[i]]);
    VECTOR_EACH (faction, shown) {
        Row *row = document_row(document, "%s", labels->factions.items[*faction]);
        for (size_t i = first; i < end; i++) {
            document_figure(
                document, CELL_PERCENT,
                matchup_win_rate(results->totals, labels, *faction, shown.items[i], Z_95));
            if (shown.count > RIVALS_WITH_INTERVALS)
                row->cells.items[row->cells.count - 1].interval = "";
        }
    }
    if (shown.count <= RIVALS_WITH_INTERVALS)
        return;
    double widest = 0;
    VECTOR_EACH (row, block->rows)
        VECTOR_EACH (cell, row->cells)
            widest = fmax(widest, fmax(cell->estimate.high - cell->estimate.value,
                                       cell->estimate.value - cell->estimate.low));
    block->caption = arena_printf(document->arena, "%s Each may be out by up to %.1f points.",
                                  block->caption, ceil(widest * 1000) / 10);
}

void study_factions_add(Document *document, const CountResults *results) {
    FactionNumbers shown = {0};
    for (size_t faction = 0; faction < results->labels.factions.count; faction++)
        if (faction_games(results->totals, faction))
            VECTOR_PUSH(document->arena, shown, faction);
    if (shown.count)
        add_rates(document, results, shown);
    if (shown.count > 1 && labels_sides(&results->labels) > 1)
        for (size_t first = 0; first < shown.count; first += RIVALS_A_TABLE)
            add_matrix(document, results, shown, first);
}

static void add_matchups(json_t *matchups, const CountResults *results, size_t faction) {
    const Texts *names = &results->labels.factions;
    for (size_t rival = 0; rival < names->count; rival++) {
        Estimate rate = matchup_win_rate(results->totals, &results->labels, faction, rival, Z_95);
        if (!estimate_known(rate))
            continue;
        json_t *object = json_pack("{so so}", "faction", json_of_text(names->items[faction]),
                                   "rival", json_of_text(names->items[rival]));
        json_set_estimate(object, "win_rate", rate);
        json_object_set_new(
            object, "games",
            json_of_count(results->totals->matchups[faction * names->count + rival].top.count));
        json_array_append_new(matchups, object);
    }
}

void study_factions_add_json(json_t *run, const CountResults *results) {
    const Texts *names = &results->labels.factions;
    const Totals *totals = results->totals;
    if (!names->count)
        return;
    json_t *factions = json_array(), *matchups = json_array();
    for (size_t faction = 0; faction < names->count; faction++) {
        if (!faction_games(totals, faction))
            continue;
        json_t *object = json_pack("{so}", "name", json_of_text(names->items[faction]));
        json_set_estimate(object, "win_rate", faction_win_rate(totals, faction, Z_95));
        json_object_set_new(object, "games", json_of_count(faction_games(totals, faction)));
        json_object_set_new(object, "score",
                            json_of_estimate(faction_score(totals, faction, Z_95)));
        json_array_append_new(factions, object);
        add_matchups(matchups, results, faction);
    }
    json_object_set_new(run, "factions", factions);
    json_object_set_new(run, "matchups", matchups);
}
