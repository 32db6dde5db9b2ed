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

Study *study_play(Arena *arena, const Variant *variant, const char *path, const Terms *terms,
                  Shard shard, const Crew *crew, Diagnostics *diagnostics) {
    Study *study = ARENA_NEW(arena, Study);
    *study = (Study){.name = variant->name,
                     .about = variant->about ? variant->about : "",
                     .path = path,
                     .fingerprint = fingerprint_variant(variant),
                     .terms = *terms,
                     .shard = shard};
    GameRange games = shard_games(shard, terms->games);
    EACH_PLAYER_COUNT(players, terms->player_counts) {
        if (study->chapters.count && crew_stopped(crew)) {
            study->interrupted = true;
            break;
        }
        Run *run = run_new(arena, variant, terms, players, diagnostics);
        if (!run)
            return NULL;
        if (!run_play(run, crew, games)) {
            run_report_failure(run, path, diagnostics);
            return NULL;
        }
        study->interrupted = totals_games(run->totals) < games.end - games.first;
        VECTOR_PUSH(arena, study->chapters,
                    (Chapter){.subject = run->subject, .totals = run->totals});
    }
    return study;
}

bool study_add_skill(Arena *arena, Study *study, const Variant *variant, uint64_t games,
                     const Crew *crew, Diagnostics *diagnostics) {
    VECTOR_EACH (chapter, study->chapters) {
        LadderTerms terms = {.variant = variant,
                             .path = study->path,
                             .terms = &study->terms,
                             .players = chapter->subject.players,
                             .games = games,
                             .risk = study_risk(study)};
        if (!ladder_climb(arena, &terms, crew, &chapter->ladder, diagnostics))
            return false;
        if (crew_stopped(crew)) {
            chapter->ladder = (Ladder){0};
            study->interrupted = true;
            break;
        }
    }
    return true;
}

double study_risk(const Study *study) {
    return FINDING_RISK / (double)study->chapters.count;
}
