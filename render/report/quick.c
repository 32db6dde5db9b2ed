#include "render/report/quick.h"

#include "render/report/reports.h"

const char *report_quick_page(Arena *arena, const Variant *variant, uint64_t games,
                              const atomic_bool *stop, Diagnostics *diagnostics) {
    RunOptions options = run_options_default(variant);
    options.player_counts = variant->player_counts;
    options.games = games;
    const Study *study = study_play(arena, variant, variant_path(variant), &options, (Shard){0},
                                    &(ThreadPool){.stop = stop}, diagnostics);
    return study ? document_html(study_document(arena, study)) : NULL;
}
