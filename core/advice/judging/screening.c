#include "core/advice/judging/screening.h"

#include "core/base/hash.h"

static const double CENSUS_HUNDREDTHS = 5;
static const double PILOT_SHARE = 0.04;
/* How the batches share the work, where each has something to do. */
static const double CARDS_WEIGHT = 4, ACTIONS_WEIGHT = 1, PAIRS_WEIGHT = 4, LUCK_WEIGHT = 3;

static Experiments plan_singles(Screening *screening) {
    const Census *census = screening->census;
    size_t cards = lineup_cards(screening->lineup);
    Experiments singles = {0};
    for (size_t item = 0; item < lineup_items(screening->lineup); item++) {
        bool shunned = item_is_shunned(census, item);
        ChoiceAccess access = item < cards ? screening->access[item].choice : ACCESS_CHOSEN;
        screening->experiment_of_item[item] = NOT_FOUND;
        if (!census_item(census, item)->offers || access == ACCESS_NONE ||
            (access == ACCESS_HELD && !shunned))
            continue;
        screening->experiment_of_item[item] = singles.count;
        VECTOR_PUSH(screening->testbed->arena, singles,
                    experiment_on_item(item, item < cards || shunned ? 1 : QUOTA_ALWAYS));
    }
    return singles;
}

static bool size_batches(Screening *screening, const double *work) {
    uint64_t most = testbed_most_deals(screening->testbed),
             sides = (uint64_t)screening->profile->payoff.sides;
    for (size_t i = 0; i < SCREENING_BATCHES; i++) {
        Batch *batch = screening->batches[i];
        if (work[i] <= 0)
            continue;
        if (!batch_fill(batch, work[i] * PILOT_SHARE, (uint64_t)((double)most * PILOT_SHARE)))
            return false;
        uint64_t deals = (uint64_t)fmin(work[i] / batch_cost(batch), (double)most);
        deals -= deals % sides;
        screening->deals[i] = deals > batch->deals ? deals : batch->deals;
    }
    return true;
}

Screening *screening_begin(const Testbed *testbed, const Lineup *lineup,
                           const GameProfile *profile) {
    Arena *arena = testbed->arena;
    size_t cards = lineup_cards(lineup);
    Census *census = census_new(testbed, lineup, profile, stage_first_game(STAGE_CENSUS), NULL);
    if (!batch_fill(census_batch(census), testbed_work(testbed, CENSUS_HUNDREDTHS),
                    testbed_most_deals(testbed) / 4))
        return NULL;
    Screening *screening = ARENA_NEW(arena, Screening);
    *screening =
        (Screening){testbed,
                    lineup,
                    profile,
                    census,
                    ARENA_ARRAY(arena, CardAccess, cards),
                    ARENA_ARRAY(arena, uint64_t, cards),
                    .experiment_of_item = ARENA_ARRAY(arena, size_t, lineup_items(lineup))};
    bool lucky = false, chosen = false;
    for (size_t card = 0; card < cards; card++) {
        screening->access[card] = card_access(profile, census, card);
        screening->decks[card] = profile->use == USE_PLAYING ? census_deck(census, card) : 0;
        lucky |= screening->access[card].lucky;
        chosen |= screening->access[card].choice == ACCESS_CHOSEN;
    }
    Experiments singles = plan_singles(screening);
    bool on_cards = singles.count && singles.items->items[0] < cards;
    double work[SCREENING_BATCHES] = {on_cards        ? CARDS_WEIGHT
                                      : singles.count ? ACTIONS_WEIGHT
                                                      : 0,
                                      chosen ? PAIRS_WEIGHT : 0, lucky ? LUCK_WEIGHT : 0};
    double each = testbed_screening_work(testbed) / fmax(1, work[0] + work[1] + work[2]);
    for (size_t i = 0; i < SCREENING_BATCHES; i++)
        work[i] *= each;
    screening->pairs = pairs_plan(testbed, profile, census, screening->access, work[1]);
    uint64_t first = stage_first_game(STAGE_SCREENING);
    screening->singles = series_new(testbed, lineup, profile, first, singles, false);
    screening->pilots = series_new(testbed, lineup, profile, first, screening->pairs.pilots, false);
    screening->luck = census_new(testbed, lineup, profile, first, NULL);
    screening->batches[0] = series_batch(screening->singles);
    screening->batches[1] = series_batch(screening->pilots);
    screening->batches[2] = census_batch(screening->luck);
    return size_batches(screening, work) ? screening : NULL;
}

static GameRange deals_left(const Screening *screening, size_t batch, Shard shard) {
    uint64_t played = screening->batches[batch]->deals;
    GameRange part = shard_games(shard, screening->deals[batch] - played);
    return (GameRange){played + part.first - 1, played + part.end - 1};
}

bool screening_finish(Screening *screening) {
    for (size_t i = 0; i < SCREENING_BATCHES; i++)
        if (!batch_play(screening->batches[i], deals_left(screening, i, (Shard){0})))
            return false;
    return true;
}

static uint64_t hash_of_plan(const Screening *screening) {
    uint64_t hash = census_batch(screening->census)->work;
    for (size_t i = 0; i < SCREENING_BATCHES; i++) {
        const Batch *batch = screening->batches[i];
        hash = hash_mix(hash_mix(hash, screening->deals[i]), batch->work);
        for (size_t k = 0; k < batch->sum_count; k++)
            hash = hash_mix(hash, (uint64_t)batch->sums[k]);
    }
    return hash;
}

bool screening_play_share(const Screening *screening, Shard shard, ScreeningShare *share) {
    Arena *arena = screening->testbed->arena;
    *share = (ScreeningShare){.plan = hash_of_plan(screening)};
    for (size_t i = 0; i < SCREENING_BATCHES; i++) {
        Batch *part = batch_new(screening->batches[i]);
        if (!batch_play(part, deals_left(screening, i, shard)))
            return false;
        for (size_t k = 0; k < part->sum_count; k++)
            VECTOR_PUSH(arena, share->sums, part->sums[k]);
        for (size_t k = 0; k < part->example_count; k++)
            VECTOR_PUSH(arena, share->examples, part->examples[k]);
    }
    return true;
}

bool screening_add_share(Screening *screening, const ScreeningShare *share) {
    size_t sums = 0, examples = 0;
    for (size_t i = 0; i < SCREENING_BATCHES; i++) {
        sums += screening->batches[i]->sum_count;
        examples += screening->batches[i]->example_count;
    }
    if (share->plan != hash_of_plan(screening) || share->sums.count != sums ||
        share->examples.count != examples)
        return false;
    sums = examples = 0;
    for (size_t i = 0; i < SCREENING_BATCHES; i++) {
        Batch *batch = screening->batches[i];
        for (size_t k = 0; k < batch->sum_count; k++)
            batch->sums[k] =
                (int64_t)((uint64_t)batch->sums[k] + (uint64_t)share->sums.items[sums++]);
        for (size_t k = 0; k < batch->example_count; k++)
            example_offer(&batch->examples[k], share->examples.items[examples++]);
        batch->deals = screening->deals[i];
    }
    return true;
}
