#include "core/advice/priorities.h"

#include "core/advice/judging/sort_keys.h"

#include <stdlib.h>
#include <string.h>

static bool has_item(const Items *items, size_t item) {
    VECTOR_EACH (own, *items)
        if (*own == item)
            return true;
    return false;
}

static bool is_intended(const Lineup *lineup, const Verdict *verdict) {
    size_t named = 0;
    VECTOR_EACH (item, verdict->items) {
        bool listed = false;
        VECTOR_EACH (name, lineup->plan.program->variant->intended)
            listed |= strcmp(name->text, lineup_item_name(lineup, *item)) == 0;
        named += listed;
    }
    return named == verdict->items.count;
}

static bool explains(const Verdict *other, const Verdict *verdict) {
    size_t item = verdict->items.items[0];
    if (verdict->claim.basis == BASIS_LOOP)
        return false;
    if (verdict->on == ON_PAIR)
        return other->claim.basis == BASIS_LOOP && has_item(&other->items, item) &&
               has_item(&other->items, verdict->items.items[1]);
    /* Half of a combination is poor alone, and to improve it would make matters worse. */
    return claim_is_of_weakness(&verdict->claim) &&
           (other->claim.kind == VERDICT_COMBO
                ? has_item(&other->items, item)
                : verdict->on == ON_ACTION && has_item(&other->crowded_out, item));
}

static bool is_explained(const Verdicts *others, const Verdict *verdict) {
    VECTOR_EACH (other, *others)
        if (explains(other, verdict))
            return true;
    return false;
}

/* A faction may be out of line because of one decisive card, but hardly of a lesser one. */
static int rank_of(const Verdict *verdict) {
    return verdict->on == ON_FACTION ? 2 * VERDICT_STRONG - 1 : 2 * (int)verdict->claim.kind;
}

static int gravest_first(const void *a, const void *b) {
    const Verdict *first = a, *second = b;
    double keys[][2] = {{first->unrivalled, second->unrivalled},
                        {first->claim.kind != VERDICT_COMBO, second->claim.kind != VERDICT_COMBO},
                        {rank_of(first), rank_of(second)},
                        {-fmax(0, fabs(first->effect.value)), -fmax(0, fabs(second->effect.value))},
                        {(double)first->items.items[0], (double)second->items.items[0]},
                        {(double)first->items.items[first->items.count - 1],
                         (double)second->items.items[second->items.count - 1]}};
    return compare_keys(keys, COUNT_OF(keys));
}

static Verdicts select_from(Arena *arena, const Lineup *lineup, const Verdicts *from,
                            const Verdicts *explanations, bool intended) {
    Verdicts kept = {0};
    VECTOR_EACH (verdict, *from)
        if (is_intended(lineup, verdict) == intended && !is_explained(explanations, verdict))
            VECTOR_PUSH(arena, kept, *verdict);
    if (kept.count)
        qsort(kept.items, kept.count, sizeof *kept.items, gravest_first);
    return kept;
}

void verdicts_prioritise(Arena *arena, const Lineup *lineup, const Verdicts *loops,
                         Confirmation *confirmation, Verdicts *intended) {
    Verdicts all = {0}, explanations = {0};
    VECTOR_EACH (verdict, confirmation->verdicts)
        VECTOR_PUSH(arena, all, *verdict);
    VECTOR_EACH (loop, *loops)
        VECTOR_PUSH(arena, all, *loop);
    /* A combination that is only suspected is reason enough not to call its cards weak. */
    const Verdicts *lists[] = {&all, &confirmation->disputed, &confirmation->unsettled};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        VECTOR_EACH (verdict, *lists[i])
            VECTOR_PUSH(arena, explanations, *verdict);
    *intended = select_from(arena, lineup, &all, &explanations, true);
    confirmation->verdicts = select_from(arena, lineup, &all, &explanations, false);
    confirmation->disputed =
        select_from(arena, lineup, &confirmation->disputed, &explanations, false);
    confirmation->unsettled =
        select_from(arena, lineup, &confirmation->unsettled, &explanations, false);
}
