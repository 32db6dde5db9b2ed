#include "tools/advice/advice_merge.h"

#include "core/balance/fingerprint.h"
#include "core/sim/codes.h"
#include "tools/advice/advising.h"
#include "tools/terminal/diagnostic_text.h"

#include <glib.h>

/* What two shards disagree on, or NULL. */
static const char *difference(const AdviceShard *a, const AdviceShard *b) {
    bool same_settings = a->settings.count == b->settings.count,
         same_plans = a->shares.count == b->shares.count;
    for (size_t i = 0; same_settings && i < a->settings.count; i++)
        same_settings = g_str_equal(a->settings.items[i], b->settings.items[i]);
    for (size_t i = 0; same_plans && i < a->shares.count; i++) {
        const ScreeningShare *own = &a->shares.items[i], *other = &b->shares.items[i];
        same_plans = own->plan == other->plan && own->sums.count == other->sums.count &&
                     own->examples.count == other->examples.count;
    }
    const RunOptions *ours = &a->options, *theirs = &b->options;
    return !same_settings                                       ? "--set"
           : g_strcmp0(ours->factions, theirs->factions) != 0   ? "--factions"
           : ours->player_counts != theirs->player_counts       ? "--players"
           : a->fingerprint != b->fingerprint                   ? "rules or cards"
           : a->shard.count != b->shard.count                   ? "number of shards"
           : ours->seed != theirs->seed                         ? "--seed"
           : a->effort != b->effort                             ? "--effort"
           : ours->games != theirs->games                       ? "--games"
           : g_strcmp0(ours->bots, theirs->bots) != 0           ? "--bots"
           : ours->limits.max_moves != theirs->limits.max_moves ? "--max-moves"
           : ours->limits.max_steps != theirs->limits.max_steps ? "--max-steps"
           : !same_plans                                        ? "trained players"
                                                                : NULL;
}

static void add_shares(ScreeningShares *into, const ScreeningShares *from) {
    for (size_t i = 0; i < into->count; i++) {
        ScreeningShare *sum = &into->items[i];
        for (size_t k = 0; k < sum->sums.count; k++)
            sum->sums.items[k] =
                (int64_t)((uint64_t)sum->sums.items[k] + (uint64_t)from->items[i].sums.items[k]);
        for (size_t k = 0; k < sum->examples.count; k++)
            example_offer(&sum->examples.items[k], from->items[i].examples.items[k]);
    }
}

void advice_merge_add(AdviceMerge *merge, AdviceShard *shard, const char *file,
                      Diagnostics *diagnostics) {
    if (!shard_list_add(&merge->list, shard->shard, file,
                        merge->whole ? difference(merge->whole, shard) : NULL, diagnostics))
        return;
    if (merge->whole)
        add_shares(&merge->whole->shares, &shard->shares);
    else
        merge->whole = shard;
    if (shard->shard.index == 1)
        merge->whole->path = arena_strdup(merge->list.arena, shard->path);
}

/* Gives the request the shards' flags. False if the variant is not the one that they played. */
static bool restore(Arena *arena, const AdviceShard *whole, Request *request) {
    const Variant *variant = request->project->variant;
    RunOptions *options = &request->options;
    options->player_counts = whole->options.player_counts;
    options->bots = whole->options.bots;
    options->factions = whole->options.factions;
    options->seed = whole->options.seed;
    options->games = whole->options.games;
    options->limits = whole->options.limits;
    VECTOR_EACH (text, whole->settings) {
        Setting setting;
        if (setting_parse(arena, variant, *text, &setting))
            return false;
        VECTOR_PUSH(arena, options->settings, setting);
    }
    if (options->player_counts & ~variant->player_counts)
        return false;
    request->project =
        project_for(arena, request->project, next_player_count(options->player_counts, 0),
                    &options->settings, &(Diagnostics){.arena = arena});
    return request->project &&
           whole->fingerprint == fingerprint_run(request->project->variant, &options->settings,
                                                 options->player_counts);
}

ExitCode advice_merge_finish(const AdviceMerge *merge, const Arguments *arguments) {
    const AdviceShard *whole = merge->whole;
    Diagnostics found = {.arena = merge->list.arena};
    shard_list_is_complete(&merge->list, "balance", &found);
    if (!diagnostics_flush(&found))
        return EXIT_FAULTS;
    const char *path = arguments_value(arguments, "variant", whole->path);
    Request request;
    if (request_load(arguments, path, &request) == EXIT_FINE &&
        restore(merge->list.arena, whole, &request))
        return advise(arguments, &request,
                      (AdviceRequest){.effort = whole->effort, .shares = &whole->shares});
    diag_help(diag_report(&found, &code_bad_shard, (Span){0},
                          "%s cannot be used, or has changed since the shards were played", path),
              "`merge` plays the rest of `balance`, so it needs the same variant: name it with "
              "--variant");
    diagnostics_flush(&found);
    return EXIT_FAULTS;
}
