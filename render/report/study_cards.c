#include "render/report/study_cards.h"

#include "core/balance/outliers.h"
#include "core/stats/format.h"

#include <stdlib.h>

/* Where space is short, so many are shown from each end of a long table. */
enum { FROM_EACH_END = 4, SHORT_TABLE = 16 };

typedef struct Ranked {
    size_t card;
    double rate;
    const Outlier *outlier; /* or NULL */
} Ranked;

static int highest_first(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    if (a->rate != b->rate)
        return a->rate < b->rate ? 1 : -1;
    return (a->card > b->card) - (a->card < b->card);
}

static Ranked *rank_cards(Arena *arena, const Study *study, const CountResults *results,
                          CardRelation relation) {
    size_t count = results->labels.card_ids.count;
    Ranked *ranked = ARENA_ARRAY(arena, Ranked, count);
    for (size_t card = 0; card < count; card++) {
        double rate = card_win_rate(&results->totals->cards[card], relation, Z_95).value;
        ranked[card] = (Ranked){card, isnan(rate) ? -1 : rate, NULL};
    }
    Outliers outliers = outliers_find(arena, results->totals, &results->labels, study_risk(study));
    VECTOR_EACH (outlier, outliers)
        ranked[outlier->card].outlier = outlier;
    qsort(ranked, count, sizeof *ranked, highest_first);
    return ranked;
}

/* What the game's cards have any figures for. */
typedef struct Shown {
    bool holders, choosers;
} Shown;

/* People are told what was seen. Scripts keep the words that they have always had. */
static void add_standing(Document *document, Row *row, const Outlier *outlier) {
    bool above = outlier && outlier->win_rate.value > outlier->typical;
    row->marked = outlier != NULL;
    document_text(document, CELL_TEXT,
                  !outlier            ? ""
                  : outlier->disputed ? "mixed"
                  : above             ? "wins more"
                                      : "wins less");
    if (outlier && !outlier->disputed)
        row->cells.items[row->cells.count - 1].code = above ? "strong" : "weak";
}

static Row *add_card(Document *document, const CountResults *results, Shown shown,
                     const Ranked *card) {
    const CardMoments *moments = &results->totals->cards[card->card];
    Row *row = document_row(document, "%s",
                            labels_card_label(document->arena, &results->labels, card->card));
    const char *details = labels_card_details(&results->labels, card->card);
    row->details = *details ? document_printable(document->arena, details) : NULL;
    if (shown.holders)
        document_figure(document, CELL_PERCENT, card_win_rate(moments, RELATION_HOLDER, Z_95));
    if (shown.choosers && shown.holders)
        document_exact(document, CELL_PERCENT,
                       card_win_rate(moments, RELATION_CHOOSER, Z_95).value);
    else if (shown.choosers)
        document_figure(document, CELL_PERCENT, card_win_rate(moments, RELATION_CHOOSER, Z_95));
    document_exact(document, CELL_PERCENT, moments_mean(&moments->seen));
    if (shown.choosers) {
        document_exact(document, CELL_PERCENT, moments_mean(&moments->chosen));
        document_exact(document, CELL_PERCENT, estimate_ratio(&moments->taken, Z_95).value);
    }
    add_standing(document, row, card->outlier);
    return row;
}

static Block *begin_table(Document *document, Shown shown, const Moments *watched, bool grouped) {
    Block *block = document_table(document, "Cards", "Card", NULL);
    const char *const headings[] = {
        shown.holders ? "Holder wins" : NULL, shown.choosers ? "Picker wins" : NULL,  "Seen",
        shown.choosers ? "Chosen" : NULL,     shown.choosers ? "When offered" : NULL, "Outlier"};
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (headings[i])
            document_heading(document, headings[i]);
    block->wide = true;
    Buffer caption = {.arena = document->arena};
    buffer_printf(&caption, "From %s.", format_things(caption.arena, watched->count, "game"));
    if (shown.holders)
        buffer_add(&caption, " A card's holder is the last player who had it.");
    if (shown.choosers)
        buffer_printf(&caption,
                      " Seen and chosen are shares of games; when offered is how often a player "
                      "who could pick it did, in %s.",
                      format_things(caption.arena, (uint64_t)watched->sum, "game"));
    if (shown.choosers)
        buffer_add(&caption, " A rival's card that is picked counts for whoever then has it.");
    if (grouped && (shown.holders || shown.choosers))
        buffer_add(&caption,
                   " An outlier stands out among the cards of its own deck and factions.");
    if (shown.holders || shown.choosers)
        buffer_add(&caption, " To go with winning is not to cause it.");
    block->caption = buffer_text(&caption);
    return block;
}

static bool is_absent(const CardMoments *card) {
    return !card->seen.most && !card->holder_wins.top.count;
}

void study_cards_add(Document *document, const Study *study, const CountResults *results) {
    size_t count = results->labels.card_ids.count;
    const Moments *watched = &results->totals->game->watched;
    if (!watched->count || !count)
        return;
    Shown shown = {0};
    for (size_t card = 0; card < count; card++) {
        shown.holders |= results->totals->cards[card].holder_wins.top.count > 0;
        shown.choosers |= results->totals->cards[card].chooser_wins.top.count > 0;
    }
    Block *block = begin_table(document, shown, watched, results->labels.card_groups != NULL);
    CardRelation relation = shown.holders ? RELATION_HOLDER : RELATION_CHOOSER;
    double typical = typical_win_rate(document->arena, results->totals, &results->labels, relation);
    if (shown.holders || shown.choosers)
        block->chart = (Chart){CHART_DOTS, 1, isnan(typical) ? NULL : "the median card", typical};
    const Ranked *ranked = rank_cards(document->arena, study, results, relation);
    /* The cards of factions that had no seat rank last. */
    while (results->labels.seating.seats && count &&
           is_absent(&results->totals->cards[ranked[count - 1].card]))
        count--;
    for (size_t i = 0; i < count; i++) {
        Row *row = add_card(document, results, shown, &ranked[i]);
        row->minor = count > SHORT_TABLE && i >= FROM_EACH_END && i + FROM_EACH_END < count;
    }
}
