#include "core/balance/shard_merge.h"

#include "core/base/ascii.h"
#include "core/sim/codes.h"

#include <inttypes.h>
#include <string.h>

static bool same_settings(const Settings *a, const Settings *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (strcmp(a->items[i].name, b->items[i].name) != 0 ||
            !datum_equal(a->items[i].value, b->items[i].value))
            return false;
    return a->count == b->count;
}

static bool same_names(const Texts *a, const Texts *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (strcmp(a->items[i], b->items[i]) != 0)
            return false;
    return a->count == b->count;
}

/* `play_for` bears on the games of no other bot, so the shards that release 0.1 played without
 * knowing of it belong with today's. */
static bool seats_expert(const RunLabels *labels) {
    VECTOR_EACH (bot, labels->bots)
        if (strcmp(*bot, "expert") == 0 || strncmp(*bot, "expert:", strlen("expert:")) == 0)
            return true;
    return false;
}

static const char *labels_difference(const RunLabels *a, const RunLabels *b) {
    if (a->players != b->players)
        return "--players";
    if (!same_names(&a->bots, &b->bots))
        return "--bots";
    if (a->plays_for_score != b->plays_for_score && seats_expert(a))
        return "`play_for`";
    bool same = same_names(&a->parts, &b->parts) && same_names(&a->measures, &b->measures) &&
                same_names(&a->actions, &b->actions) && same_names(&a->card_ids, &b->card_ids) &&
                same_names(&a->factions, &b->factions);
    return same ? NULL : "rules or cards";
}

/* What two shards disagree on, or NULL. */
static const char *difference(const Study *a, const Study *b) {
    const struct {
        bool same;
        const char *what;
    } checks[] = {
        {a->fingerprint == b->fingerprint, "rules or cards"},
        {a->shard.count == b->shard.count, "number of shards"},
        {a->options.seed == b->options.seed, "--seed"},
        {a->options.games == b->options.games, "--games"},
        {text_equals(a->options.factions, b->options.factions), "--factions"},
        {a->by_players.count == b->by_players.count, "--players"},
        {same_settings(&a->options.settings, &b->options.settings), "--set"},
        {a->options.rotate == b->options.rotate, "--rotate"},
        {a->options.detail_games == b->options.detail_games, "--detail"},
        {a->options.limits.max_moves == b->options.limits.max_moves, "--max-moves"},
        {a->options.limits.max_steps == b->options.limits.max_steps, "--max-steps"},
    };
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (!checks[i].same)
            return checks[i].what;
    const char *what = NULL;
    for (size_t i = 0; !what && i < a->by_players.count; i++)
        what = labels_difference(&a->by_players.items[i].labels, &b->by_players.items[i].labels);
    return what;
}

static bool is_whole(const Study *shard) {
    GameRange games = shard_games(shard->shard, shard->options.games);
    VECTOR_EACH (results, shard->by_players)
        if (totals_games(results->totals) != games.end - games.first)
            return false;
    return !shard->interrupted;
}

bool shard_merge_add(ShardMerge *merge, Study *shard, const char *file, Diagnostics *diagnostics) {
    if (!is_whole(shard)) {
        diag_help(diag_report(diagnostics, &code_bad_shard, (Span){0},
                              "%s was interrupted before its last game", file),
                  "play --shard %" PRIu64 "/%" PRIu64 " again", shard->shard.index,
                  shard->shard.count);
        return false;
    }
    if (!shard_list_add(&merge->list, shard->shard, file,
                        merge->study ? difference(merge->study, shard) : NULL, diagnostics))
        return false;
    if (!merge->study) {
        merge->study = shard;
    } else {
        for (size_t i = 0; i < shard->by_players.count; i++) {
            CountResults *into = &merge->study->by_players.items[i];
            totals_join(into->totals, shard->by_players.items[i].totals);
            into->labels.plays_for_score &= shard->by_players.items[i].labels.plays_for_score;
        }
    }
    /* The machines may each have named the variant in their own way. */
    if (shard->shard.index == 1)
        merge->study->path = arena_strdup(merge->list.arena, shard->path);
    return true;
}

Study *shard_merge_finish(ShardMerge *merge, Diagnostics *diagnostics) {
    if (!shard_list_is_complete(&merge->list, "sim", diagnostics))
        return NULL;
    merge->study->shard = (Shard){0};
    return merge->study;
}
