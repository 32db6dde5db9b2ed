#include "core/stats/format.h"
#include "render/report/json.h"
#include "render/report/reports.h"

#include <inttypes.h>
#include <string.h>

enum { SHOWN_CANDIDATES = 10 };

static const char *status_name(LimitStatus status) {
    static const char *const names[] = {[LIMIT_HOLDS] = "holds",
                                        [LIMIT_UNSETTLED] = "unsettled",
                                        [LIMIT_FAILS] = "fails",
                                        [LIMIT_NO_FIGURE] = "unplayable"};
    return names[status];
}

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

static Finding conclude(Arena *arena, const Tuning *tuning) {
    const char *changes = changes_text(arena, &tuning->factors, &tuning->pick.choice);
    LimitStatus status = tuning->pick.status;
    if (tuning->pick.change == 0 && status == LIMIT_HOLDS)
        return (Finding){"already-met", TONE_GOOD, "The variant already meets every limit."};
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
    VECTOR_EACH (before, tuning->before)
        if (before->players == after->players && strcmp(before->figure, after->figure) == 0 &&
            strcmp(before->expectation->name, after->expectation->name) == 0)
            return before->estimate;
    return NO_ESTIMATE;
}

static void add_limits(Document *document, const Tuning *tuning) {
    Block *block = document_table(document, "Limits", "Figure", "Players", "Limit", "Before",
                                  "After", "Verdict", NULL);
    block->wide = true;
    block->caption =
        arena_printf(document->arena, "On fresh deals, from seed %" PRIu64 ".", tuning->fresh_seed);
    VECTOR_EACH (result, tuning->after) {
        Estimate before = result_before(tuning, result);
        if (result->bound.figure == FIGURE_UNFINISHED && !result->fault && !(before.value > 0))
            continue;
        CellKind kind = result->percent ? CELL_PERCENT : CELL_NUMBER;
        document_row(document, "%s: %s", result->expectation->name, result->figure)->marked =
            result->status != LIMIT_HOLDS;
        document_exact(document, CELL_NUMBER, result->players);
        document_text(document, CELL_TEXT, bound_text(document->arena, &result->bound));
        document_exact(document, kind, before.value);
        document_figure(document, kind, result->estimate);
        document_text(document, CELL_TEXT, status_name(result->status));
    }
}

static void add_candidates(Document *document, const Tuning *tuning) {
    Block *block =
        document_table(document, "Best of those tried", "Changes", "Miss", "Verdict", NULL);
    block->wide = true;
    block->caption = "On the search's own deals. The miss is how far the figures lie outside their "
                     "limits, or too near the edge, in widths of those limits.";
    for (size_t i = 0; i < tuning->tried.count && i < SHOWN_CANDIDATES; i++) {
        const Candidate *candidate = &tuning->tried.items[i];
        document_row(document, "%s",
                     changes_text(document->arena, &tuning->factors, &candidate->choice));
        document_exact(document, CELL_NUMBER, isfinite(candidate->miss) ? candidate->miss : NAN);
        document_text(document, CELL_TEXT, status_name(candidate->status));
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
                     status_name(candidate->status), "miss", json_of_number(candidate->miss));
}

static const char *tuning_json(Arena *arena, const Tuning *tuning, const char *file) {
    json_t *limits = json_array(), *tried = json_array();
    VECTOR_EACH (result, tuning->after)
        json_array_append_new(
            limits,
            json_pack("{so so si s[oo] so so so ss}", "expect",
                      json_of_text(result->expectation->name), "figure",
                      json_of_text(result->figure), "players", result->players, "limit",
                      json_of_number(result->bound.low), json_of_number(result->bound.high),
                      "games", json_of_count(result->games), "before",
                      json_of_estimate(result_before(tuning, result)), "after",
                      json_of_estimate(result->estimate), "verdict", status_name(result->status)));
    VECTOR_EACH (candidate, tuning->tried)
        json_array_append_new(tried, json_of_candidate(&tuning->factors, candidate));
    json_t *root =
        json_pack("{so so so}", "variant", json_of_text(tuning->variant->name), "seed",
                  json_of_count(tuning->seed), "fresh_seed", json_of_count(tuning->fresh_seed));
    json_object_update_new(root, json_of_candidate(&tuning->factors, &tuning->pick));
    json_object_update_new(root, json_pack("{so so sb so}", "file",
                                           file ? json_of_text(file) : json_null(), "limits",
                                           limits, "swept", tuning->swept, "tried", tried));
    const char *text = json_write(arena, root, false);
    json_decref(root);
    return text;
}

Report tuning_report(Arena *arena, const Tuning *tuning, const char *file) {
    const char *subtitle = arena_printf(arena, "%s tried%s · seed %" PRIu64,
                                        format_things(arena, tuning->tried.count, "setting"),
                                        tuning->swept ? ", which is all" : "", tuning->seed);
    Document *document =
        document_new(arena, arena_printf(arena, "Tuning %s", tuning->variant->name), subtitle, "");
    document->method = "Ranges are 99% intervals, as `check` uses for `expect`.";
    document_finding(document, conclude(arena, tuning));
    document_part(document, 0, NULL);
    add_limits(document, tuning);
    if (tuning->tried.count)
        add_candidates(document, tuning);
    if (file) {
        Block *block = document_block(document, BLOCK_LISTING, "The tuned variant");
        block->listing = file;
        block->wide = true;
    }
    return (Report){document, tuning_json(arena, tuning, file)};
}
