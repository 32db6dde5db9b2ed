#include "core/balance/outliers.h"

#include <stdlib.h>

enum { FEWEST_GAMES = 30, FEWEST_CARDS = 3 };

/* With games enough, every card differs a little. Less than this is not worth a designer's time. */
static const double LEAST_DISTANCE = 0.02;

static const Ratio *ratio_for(const CardMoments *card, CardRelation relation) {
    return relation == RELATION_HOLDER ? &card->holder_wins : &card->chooser_wins;
}

Estimate card_win_rate(const CardMoments *card, CardRelation relation, double z) {
    return estimate_ratio_share(ratio_for(card, relation), WIN_UNITS, z);
}

static Estimate judged_rate(const CardMoments *card, CardRelation relation, double z) {
    return ratio_for(card, relation)->top.count < FEWEST_GAMES ? NO_ESTIMATE
                                                               : card_win_rate(card, relation, z);
}

static int by_value(const void *left, const void *right) {
    const Estimate *a = left, *b = right;
    if (a->value != b->value)
        return a->value > b->value ? 1 : -1;
    return (a->low > b->low) - (a->low < b->low);
}

static size_t group_of(const RunLabels *labels, size_t card) {
    return labels->card_groups ? labels->card_groups[card] : 0;
}

/* Of one group, or with NOT_FOUND of all. `rates` has room for every card's. */
static Estimate median_card(Estimate *rates, const Totals *totals, const RunLabels *labels,
                            size_t group, CardRelation relation, double z) {
    size_t count = 0;
    for (size_t card = 0; card < labels->card_ids.count; card++) {
        Estimate rate = judged_rate(&totals->cards[card], relation, z);
        if (estimate_known(rate) && (group == NOT_FOUND || group == group_of(labels, card)))
            rates[count++] = rate;
    }
    if (count < FEWEST_CARDS)
        return NO_ESTIMATE;
    qsort(rates, count, sizeof *rates, by_value);
    Estimate a = rates[(count - 1) / 2], b = rates[count / 2];
    return (Estimate){(a.value + b.value) / 2, (a.low + b.low) / 2, (a.high + b.high) / 2};
}

double typical_win_rate(Arena *arena, const Totals *totals, const RunLabels *labels,
                        CardRelation relation) {
    Estimate *rates = ARENA_ARRAY(arena, Estimate, labels->card_ids.count);
    return median_card(rates, totals, labels, NOT_FOUND, relation, Z_95).value;
}

static int furthest_first(const void *left, const void *right) {
    const Outlier *a = left, *b = right;
    if (a->distance != b->distance)
        return a->distance < b->distance ? 1 : -1;
    return (a->card > b->card) - (a->card < b->card);
}

Outliers outliers_find(Arena *arena, const Totals *totals, const RunLabels *labels, double risk) {
    double z = z_for(risk, labels->card_ids.count * RELATION_COUNT);
    Estimate *rates = ARENA_ARRAY(arena, Estimate, labels->card_ids.count),
             *by_group = ARENA_ARRAY(arena, Estimate, labels->card_ids.count * RELATION_COUNT);
    Outliers outliers = {0};
    for (size_t card = 0; card < labels->card_ids.count; card++) {
        size_t group = group_of(labels, card);
        Estimate *medians = &by_group[group * RELATION_COUNT];
        for (CardRelation relation = 0; group == card && relation < RELATION_COUNT; relation++)
            medians[relation] = median_card(rates, totals, labels, group, relation, z);
        Outlier found = {.distance = LEAST_DISTANCE};
        bool above = false, below = false;
        for (CardRelation relation = 0; relation < RELATION_COUNT; relation++) {
            const CardMoments *moments = &totals->cards[card];
            Estimate apart =
                estimate_difference(judged_rate(moments, relation, z), medians[relation]);
            double distance = apart.value > 0 ? apart.low : -apart.high;
            *(apart.value > 0 ? &above : &below) |= distance > LEAST_DISTANCE;
            if (distance > found.distance)
                found = (Outlier){card,
                                  relation,
                                  card_win_rate(moments, relation, Z_95),
                                  medians[relation].value,
                                  distance,
                                  false};
        }
        found.disputed = above && below;
        if (found.distance > LEAST_DISTANCE)
            VECTOR_PUSH(arena, outliers, found);
    }
    if (outliers.count)
        qsort(outliers.items, outliers.count, sizeof(Outlier), furthest_first);
    return outliers;
}
