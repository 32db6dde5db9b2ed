#include "core/balance/study.h"

#include "core/balance/fingerprint.h"
#include "core/sim/run.h"
#include "core/sim/win_rates.h"

GameRange shard_games(Shard shard, uint64_t games) {
    if (!shard.count)
        return (GameRange){1, games + 1};
    return (GameRange){games * (shard.index - 1) / shard.count + 1,
                       games * shard.index / shard.count + 1};
}

Study *study_play(Arena *arena, const Variant *variant, const char *path, const RunOptions *options,
                  Shard shard, const ThreadPool *pool, Diagnostics *diagnostics) {
    Study *study = ARENA_NEW(arena, Study);
    *study =
        (Study){.name = variant->name,
                .about = variant->about ? variant->about : "",
                .path = path,
                .fingerprint = fingerprint_run(variant, &options->settings, options->player_counts),
                .options = *options,
                .shard = shard};
    GameRange games = shard_games(shard, options->games);
    EACH_PLAYER_COUNT(players, options->player_counts) {
        if (study->by_players.count && thread_pool_stopped(pool)) {
            study->interrupted = true;
            break;
        }
        Run *run = run_new(arena, variant, options, players, diagnostics);
        if (!run)
            return NULL;
        for (GameRange stage = run_stage(games, games.first); stage.first < games.end;
             stage = run_stage(games, stage.end)) {
            if (!run_play(run, pool, stage)) {
                run_report_failure(run, path, diagnostics);
                return NULL;
            }
            if (run_give_up(run, games, path, diagnostics))
                return NULL;
        }
        study->interrupted = totals_games(run->totals) < games.end - games.first;
        VECTOR_PUSH(arena, study->by_players,
                    (CountResults){.labels = run->labels, .totals = run->totals});
    }
    return study;
}

bool study_add_skill(Arena *arena, Study *study, const Variant *variant, uint64_t games,
                     const ThreadPool *pool, Diagnostics *diagnostics) {
    VECTOR_EACH (results, study->by_players) {
        LadderOptions options = {.variant = variant,
                                 .path = study->path,
                                 .options = &study->options,
                                 .players = results->labels.players,
                                 .games = games,
                                 .risk = study_risk(study)};
        if (!ladder_climb(arena, &options, pool, &results->ladder, diagnostics))
            return false;
        if (thread_pool_stopped(pool)) {
            results->ladder = (Ladder){0};
            study->interrupted = true;
            break;
        }
    }
    return true;
}

double study_risk(const Study *study) {
    return FINDING_RISK / (double)study->by_players.count;
}
