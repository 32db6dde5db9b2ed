#include "render/report/quick.h"

#include "render/report/reports.h"

const char *report_quick_page(Arena *arena, const Variant *variant, uint64_t games,
                              Diagnostics *diagnostics) {
    Terms terms = terms_default(variant);
    terms.player_counts = variant->player_counts;
    terms.games = games;
    const Study *study = study_play(arena, variant, variant_path(variant), &terms, (Shard){0},
                                    &(Crew){0}, diagnostics);
    return study ? document_html(study_document(arena, study)) : NULL;
}
