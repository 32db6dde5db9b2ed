/* A group's figures, as tables. */
#include "core/sim/win_rates.h"
#include "core/stats/format.h"
#include "render/playtests/group_blocks.h"

#include <glib.h>

enum { SHOWN_CARDS = 12 };

static void add_count(Document *document, const char *name, size_t count) {
    document_row(document, "%s", name);
    document_exact(document, CELL_NUMBER, (double)count);
}

static void add_figure(Document *document, const char *name, CellKind kind, Estimate estimate) {
    if (!estimate_known(estimate))
        return;
    document_row(document, "%s", name);
    document_figure(document, kind, estimate);
}

void group_add_glance(Document *document, const PlaytestGroup *group) {
    const Counts *counts = group->totals->counts;
    Block *block = document_block(document, BLOCK_FIGURES, "At a glance");
    add_count(document, "Finished", counts->finished);
    add_count(document, "Left", group->left);
    if (group->stopped)
        add_count(document, "Stopped", group->stopped);
    add_figure(document, "Rating", CELL_NUMBER, group_rating(group));
    if (labels_sides(&group->labels) > 1 && !group->labels.by_condition)
        add_count(document, "Ties", counts->tied);
    add_count(document, "Undos", group->undos);
    add_count(document, "Hints", group->hints);
    if (group->rating.top.count)
        block->caption = arena_printf(
            document->arena, "The rating is the mean of %s, from 1 to %d.",
            format_things(document->arena, (uint64_t)group->rating.bottom.sum, "rating"),
            BEST_RATING);
}

static void add_range(Document *document, const char *name, const Readings *readings, double unit) {
    MedianRange range = median_range_of(readings, unit);
    if (!range.count)
        return;
    document_row(document, "%s", name);
    document_exact(document, CELL_NUMBER, range.median);
    document_exact(document, CELL_NUMBER, range.least);
    document_exact(document, CELL_NUMBER, range.most);
    document_exact(document, CELL_NUMBER, (double)range.count);
}

static void add_times(Document *document, const PlaytestGroup *group) {
    if (!group->moves.count && !group->decision_times.count)
        return;
    Block *block =
        document_table(document, "Length", "Figure", "Median", "Least", "Most", "Count", NULL);
    block->caption = "Of finished games, and of all people's moves.";
    add_range(document, "Moves a game", &group->moves, 1);
    add_range(document, "Minutes a game", &group->playing_times, MINUTE);
    if (group->pauses) {
        add_range(document, "Minutes with pauses", &group->clock_times, MINUTE);
        block->caption = arena_printf(
            document->arena,
            "%s A move of over %d minutes is a pause: it counts as %d in a game's minutes, and is "
            "no decision. The games had %s.",
            block->caption, PAUSE_MINUTES, PAUSE_MINUTES,
            format_things(document->arena, group->pauses, "pause"));
    }
    add_range(document, "Seconds a decision", &group->decision_times, SECOND);
    if (group->choices.questions.count < 2)
        return;
    block = document_table(document, "Slowest questions", "Question", "Median", "Least", "Most",
                           "Count", NULL);
    block->caption = "Seconds that people took, counted from the move before.";
    VECTOR_EACH (question, group->choices.questions)
        add_range(document, question->name, &question->milliseconds, SECOND);
}

static Block *add_showings(Document *document, const PlaytestGroup *group, const Showings *showings,
                           const char *title, const char *heading) {
    Block *block = document_table(document, title, heading, "Win rate", NULL);
    block->chart = (Chart){.kind = CHART_BARS, .column = 1};
    block->wide = true;
    bool mixed = showings != &group->kinds && group->people_ahead.count;
    if (group->scored)
        document_heading(document, "Score");
    document_heading(document, "Games");
    if (mixed)
        document_heading(document, "By people");
    VECTOR_EACH (showing, *showings) {
        document_row(document, "%s", showing->name);
        document_figure(document, CELL_PERCENT, few_games_share(&showing->wins, WIN_UNITS));
        if (group->scored)
            document_figure(document, CELL_NUMBER, few_games_ratio(&showing->score));
        document_exact(document, CELL_NUMBER, (double)showing->wins.top.count);
        if (mixed)
            document_exact(document, CELL_PERCENT,
                           (double)showing->people / moments_sum(&showing->wins.bottom));
    }
    return block;
}

static void add_wins(Document *document, const PlaytestGroup *group) {
    add_showings(document, group, &group->seats, "Seats", "Seat")->caption =
        group->labels.by_condition ? "Each winner counts 1." : "A tie counts as part of a win.";
    if (group->kinds.count > 1)
        add_showings(document, group, &group->kinds, "People and bots", "Played by")->caption =
            "For each seat that they had.";
    if (group->factions.count)
        add_showings(document, group, &group->factions, "Factions", "Faction");
}

static void add_parts_and_measures(Document *document, const PlaytestGroup *group) {
    const RunLabels *labels = &group->labels;
    if (labels->parts.count > 1)
        document_table(document, "Score parts", "Part", "Any player", "Winners", NULL)->caption =
            "Mean points in a game.";
    for (size_t i = 0; labels->parts.count > 1 && i < labels->parts.count; i++) {
        const PartMoments *part = &group->totals->parts[i];
        document_row(document, "%s", labels->parts.items[i]);
        document_figure(document, CELL_NUMBER, few_games_mean(&part->table, labels->players));
        document_figure(document, CELL_NUMBER, few_games_ratio(&part->winners));
    }
    if (labels->measures.count)
        document_table(document, "Measures", "Measure", "Mean", "Least", "Most", "Games", NULL);
    for (size_t i = 0; i < labels->measures.count; i++) {
        const Moments *moments = &group->totals->measures[i];
        document_row(document, "%s", labels->measures.items[i]);
        document_figure(document, measure_is_share(labels, i, moments) ? CELL_PERCENT : CELL_NUMBER,
                        group_measure(group, i));
        document_exact(document, CELL_NUMBER, moments->count ? (double)moments->least : NAN);
        document_exact(document, CELL_NUMBER, moments->count ? (double)moments->most : NAN);
        document_exact(document, CELL_NUMBER, (double)moments->count);
    }
}

/* Gives NULL if none was ever on offer. */
static Block *add_offers(Document *document, const Offers *offers, const char *title,
                         const char *heading) {
    static const char *const headings[CHOOSER_COUNT][2] = {{"People", "Offers"},
                                                           {"Bots", "Bots' offers"}};
    bool shown[CHOOSER_COUNT] = {0};
    VECTOR_EACH (offer, offers->list)
        for (Chooser by = 0; by < CHOOSER_COUNT; by++)
            shown[by] |= offer->taken[by].top.count > 0;
    if (!shown[BY_PEOPLE] && !shown[BY_BOTS])
        return NULL;
    Block *block = document_table(document, title, heading, NULL);
    block->chart = (Chart){.kind = CHART_BARS, .column = 1};
    block->caption = "How often each was chosen, of the moves that could have chosen it.";
    block->wide = true;
    for (Chooser by = 0; by < CHOOSER_COUNT; by++)
        for (size_t i = 0; shown[by] && i < COUNT_OF(*headings); i++)
            document_heading(document, headings[by][i]);
    VECTOR_EACH (offer, offers->list) {
        if (!offer->taken[BY_PEOPLE].top.count && !offer->taken[BY_BOTS].top.count)
            continue;
        document_row(document, "%s", offer->name);
        for (Chooser by = 0; by < CHOOSER_COUNT; by++) {
            if (!shown[by])
                continue;
            document_figure(document, CELL_PERCENT, few_games_share(&offer->taken[by], 1));
            document_exact(document, CELL_NUMBER, moments_sum(&offer->taken[by].bottom));
        }
    }
    return block;
}

/* The third cell is the number of offers. */
static int most_offered_first(gconstpointer left, gconstpointer right, gpointer unused) {
    double a = ((const Row *)left)->cells.items[2].estimate.value,
           b = ((const Row *)right)->cells.items[2].estimate.value;
    (void)unused;
    return (a < b) - (a > b);
}

static void add_choices(Document *document, const ChoiceTotals *choices) {
    add_offers(document, &choices->actions, "Actions", "Action");
    Block *cards = add_offers(document, &choices->cards, "Cards", "Card");
    if (!cards)
        return;
    g_qsort_with_data(cards->rows.items, (gint)cards->rows.count, sizeof(Row), most_offered_first,
                      NULL);
    for (size_t i = SHOWN_CARDS; i < cards->rows.count; i++)
        cards->rows.items[i].minor = true;
}

void group_add_tables(Document *document, const PlaytestGroup *group) {
    add_times(document, group);
    if (group->totals->counts->finished) {
        add_wins(document, group);
        add_parts_and_measures(document, group);
    }
    add_choices(document, &group->choices);
}
