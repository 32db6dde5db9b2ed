#include "core/stats/format.h"
#include "render/report/cross_check_report.h"
#include "render/report/json.h"
#include "render/report/limits_table.h"
#include "render/report/reports.h"

#include <inttypes.h>

enum { SHOWN_CANDIDATES = 10 };

static const char *changes_text(Arena *arena, const Factors *factors, const Levels *choice) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < factors->count; i++) {
        const Factor *factor = &factors->items[i];
        if (choice->levels[i] != UNCHANGED)
            buffer_printf(&text, "%s%s%s%s", text.length ? ", " : "", factor->name,
                          factor->is_count ? " ×" : "=",
                          datum_show(arena, factor_value(factor, choice->levels[i])));
    }
    return text.length ? buffer_text(&text) : "no change";
}

static Finding conclude(Arena *arena, const Tuning *tuning, bool doubted) {
    const char *changes = changes_text(arena, &tuning->factors, &tuning->pick.choice);
    LimitStatus status = tuning->pick.status;
    if (tuning->pick.change == 0 && status == LIMIT_HOLDS)
        return (Finding){"already-met", TONE_GOOD, "The variant already meets every limit."};
    if (status == LIMIT_HOLDS && doubted)
        return (Finding){
            "met", TONE_NOTE,
            arena_printf(arena,
                         "With %s the limits are met, but only by the players that `expect` names.",
                         changes)};
    if (status == LIMIT_HOLDS)
        return (Finding){
            "met", TONE_GOOD,
            arena_printf(arena, "With %s every limit is met, also on fresh deals.", changes)};
    if (status == LIMIT_UNSETTLED)
        return (Finding){"unsettled", TONE_NOTE,
                         arena_printf(arena,
                                      "With %s no limit fails on fresh deals, but some are too "
                                      "close to call.",
                                      changes)};
    return (Finding){
        "not-met", TONE_WARNING,
        arena_printf(arena, "Nothing that was tried meets every limit. The nearest is %s. %s.",
                     changes,
                     tuning->swept ? "Vary something else, or widen the limits"
                                   : "More --tries, or fewer things to vary, may find better")};
}

static Estimate result_before(const Tuning *tuning, const LimitResult *after) {
    const LimitResult *before = limit_result_like(&tuning->before, after);
    return before ? before->estimate : NO_ESTIMATE;
}

static void add_limits(Document *document, const Tuning *tuning) {
    limits_table_begin(document, "Limits")->caption =
        arena_printf(document->arena, "On fresh deals, from seed %" PRIu64 ".", tuning->fresh_seed);
    VECTOR_EACH (result, tuning->after)
        limits_table_add(document, result, result_before(tuning, result),
                         limit_status_name(result->status));
}

static void add_candidates(Document *document, const Tuning *tuning) {
    Block *block =
        document_table(document, "Best of those tried", "Changes", "Miss", "Verdict", NULL);
    block->wide = true;
    block->caption =
        "A lower miss is better: 0 lies well inside every limit, and about 1 outside a limit by as "
        "much as that limit is wide. These come from the search's own games, so a verdict may "
        "differ from the one above, which comes from fresh deals.";
    if (tuning->stand_in)
        block->caption = arena_printf(document->arena,
                                      "%s These are guesses, from how the figures change for %s: "
                                      "expert played only the finalists.",
                                      block->caption, tuning->stand_in);
    for (size_t i = 0; i < tuning->tried.count && i < SHOWN_CANDIDATES; i++) {
        const Candidate *candidate = &tuning->tried.items[i];
        document_row(document, "%s",
                     changes_text(document->arena, &tuning->factors, &candidate->choice));
        document_exact(document, CELL_NUMBER, isfinite(candidate->miss) ? candidate->miss : NAN);
        document_text(document, CELL_TEXT, limit_status_name(candidate->status));
    }
}

static json_t *json_of_candidate(const Factors *factors, const Candidate *candidate) {
    json_t *options = json_object(), *cards = json_object();
    for (size_t i = 0; i < factors->count; i++) {
        const Factor *factor = &factors->items[i];
        if (candidate->choice.levels[i] != UNCHANGED)
            json_object_set_new(factor->is_count ? cards : options, factor->name,
                                json_of_datum(factor_value(factor, candidate->choice.levels[i])));
    }
    return json_pack("{so so ss so}", "options", options, "cards", cards, "verdict",
                     limit_status_name(candidate->status), "miss", json_of_number(candidate->miss));
}

static const char *tuning_json(const Document *document, const Tuning *tuning,
                               const CrossCheck *check, const char *file) {
    json_t *limits = json_array(), *tried = json_array();
    VECTOR_EACH (result, tuning->after)
        json_array_append_new(limits, json_of_limit(result, result_before(tuning, result)));
    VECTOR_EACH (candidate, tuning->tried)
        json_array_append_new(tried, json_of_candidate(&tuning->factors, candidate));
    json_t *root =
        json_pack("{so so so}", "variant", json_of_text(tuning->variant->name), "seed",
                  json_of_count(tuning->seed), "fresh_seed", json_of_count(tuning->fresh_seed));
    json_object_update_new(root, json_of_candidate(&tuning->factors, &tuning->pick));
    json_object_update_new(root, json_pack("{so so sb so}", "file",
                                           file ? json_of_text(file) : json_null(), "limits",
                                           limits, "swept", tuning->swept, "tried", tried));
    json_object_update_new(
        root, json_pack("{so so so}", "findings", json_of_findings(&document->findings), "stand_in",
                        tuning->stand_in ? json_string(tuning->stand_in) : json_null(),
                        "good_players", json_of_cross_check(check)));
    const char *text = json_write(document->arena, root, false);
    json_decref(root);
    return text;
}

Report tuning_report(Arena *arena, const Tuning *tuning, const CrossCheck *check,
                     const char *file) {
    const char *subtitle = arena_printf(arena, "%s tried%s · seed %" PRIu64,
                                        format_things(arena, tuning->tried.count, "setting"),
                                        tuning->swept ? ", which is all" : "", tuning->seed);
    Document *document =
        document_new(arena, arena_printf(arena, "Tuning %s", tuning->variant->name), subtitle, "");
    document->method = "Ranges are 99% intervals, as `check` uses for `expect`.";
    Findings checked = cross_check_findings(
        arena, check, changes_text(arena, &tuning->factors, &tuning->pick.choice));
    bool doubted = checked.count && checked.items->tone == TONE_WARNING;
    if (!doubted)
        document_finding(document, conclude(arena, tuning, false));
    VECTOR_EACH (finding, checked)
        document_finding(document, *finding);
    if (doubted)
        document_finding(document, conclude(arena, tuning, true));
    document_part(document, 0, NULL);
    add_limits(document, tuning);
    cross_check_add_table(document, check);
    if (tuning->tried.count)
        add_candidates(document, tuning);
    if (file) {
        Block *block = document_block(document, BLOCK_LISTING, "The tuned variant");
        block->listing = file;
        block->wide = true;
    }
    return (Report){document, tuning_json(document, tuning, check, file)};
}
