#include "core/stats/format.h"
#include "render/report/json.h"
#include "render/report/reports.h"

#include <inttypes.h>
#include <string.h>

enum { SHOWN_CANDIDATES = 10 };

static const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {[LIMIT_HOLDS] = "holds",
                                        [LIMIT_UNSETTLED] = "unsettled",
                                        [LIMIT_FAILS] = "fails",
                                        [LIMIT_NO_FIGURE] = "unplayable"};
    return names[verdict];
}

static const char *changes_text(Arena *arena, const Knobs *knobs, const Dials *dials) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < knobs->count; i++) {
        const Knob *knob = &knobs->items[i];
        if (dials->notches[i] != UNTURNED)
            buffer_printf(&text, "%s%s%s%s", text.length ? ", " : "", knob->name,
                          knob->is_card ? " ×" : "=",
                          datum_show(arena, knob_value(knob, dials->notches[i])));
    }
    return text.length ? buffer_text(&text) : "no change";
}

static Conclusion conclude(Arena *arena, const Tuning *tuning) {
    const char *changes = changes_text(arena, &tuning->knobs, &tuning->pick.dials);
    Verdict verdict = tuning->pick.verdict;
    if (tuning->pick.change == 0 && verdict == LIMIT_HOLDS)
        return (Conclusion){"already-met", TONE_GOOD, "The variant already meets every limit."};
    if (verdict == LIMIT_HOLDS)
        return (Conclusion){
            "met", TONE_GOOD,
            arena_printf(arena, "With %s every limit is met, also on fresh deals.", changes)};
    if (verdict == LIMIT_UNSETTLED)
        return (Conclusion){"unsettled", TONE_NOTE,
                            arena_printf(arena,
                                         "With %s no limit fails on fresh deals, but some are too "
                                         "close to call.",
                                         changes)};
    return (Conclusion){
        "not-met", TONE_WARNING,
        arena_printf(arena, "Nothing that was tried meets every limit. The nearest is %s. %s.",
                     changes,
                     tuning->swept ? "Vary something else, or widen the limits"
                                   : "More --tries, or fewer things to vary, may find better")};
}

static Estimate reading_before(const Tuning *tuning, const Reading *after) {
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
    VECTOR_EACH (reading, tuning->after) {
        Estimate before = reading_before(tuning, reading);
        if (reading->bound.figure == FIGURE_UNFINISHED && !reading->mishap && !(before.value > 0))
            continue;
        CellKind kind = reading->percent ? CELL_PERCENT : CELL_NUMBER;
        document_row(document, "%s: %s", reading->expectation->name, reading->figure)->marked =
            reading->verdict != LIMIT_HOLDS;
        document_exact(document, CELL_NUMBER, reading->players);
        document_text(document, CELL_TEXT, bound_text(document->arena, &reading->bound));
        document_exact(document, kind, before.value);
        document_figure(document, kind, reading->estimate);
        document_text(document, CELL_TEXT, verdict_name(reading->verdict));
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
                     changes_text(document->arena, &tuning->knobs, &candidate->dials));
        document_exact(document, CELL_NUMBER, isfinite(candidate->miss) ? candidate->miss : NAN);
        document_text(document, CELL_TEXT, verdict_name(candidate->verdict));
    }
}

static json_t *json_of_candidate(const Knobs *knobs, const Candidate *candidate) {
    json_t *options = json_object(), *cards = json_object();
    for (size_t i = 0; i < knobs->count; i++) {
        const Knob *knob = &knobs->items[i];
        if (candidate->dials.notches[i] != UNTURNED)
            json_object_set_new(knob->is_card ? cards : options, knob->name,
                                json_of_datum(knob_value(knob, candidate->dials.notches[i])));
    }
    return json_pack("{so so ss so}", "options", options, "cards", cards, "verdict",
                     verdict_name(candidate->verdict), "miss", json_of_number(candidate->miss));
}

static const char *tuning_json(Arena *arena, const Tuning *tuning, const char *file) {
    json_t *limits = json_array(), *tried = json_array();
    VECTOR_EACH (reading, tuning->after)
        json_array_append_new(
            limits,
            json_pack(
                "{so so si s[oo] so so so ss}", "expect", json_of_text(reading->expectation->name),
                "figure", json_of_text(reading->figure), "players", reading->players, "limit",
                json_of_number(reading->bound.low), json_of_number(reading->bound.high), "games",
                json_of_count(reading->games), "before",
                json_of_estimate(reading_before(tuning, reading)), "after",
                json_of_estimate(reading->estimate), "verdict", verdict_name(reading->verdict)));
    VECTOR_EACH (candidate, tuning->tried)
        json_array_append_new(tried, json_of_candidate(&tuning->knobs, candidate));
    json_t *root =
        json_pack("{so so so}", "variant", json_of_text(tuning->variant->name), "seed",
                  json_of_count(tuning->seed), "fresh_seed", json_of_count(tuning->fresh_seed));
    json_object_update_new(root, json_of_candidate(&tuning->knobs, &tuning->pick));
    json_object_update_new(root, json_pack("{so so sb so}", "file",
                                           file ? json_of_text(file) : json_null(), "limits",
                                           limits, "swept", tuning->swept, "tried", tried));
    const char *text = json_write(arena, root, false);
    json_decref(root);
    return text;
}

Report tuning_report(Arena *arena, const Tuning *tuning, const char *file) {
    const char *subtitle = arena_printf(arena, "%s tried%s · seed %" PRIu64,
                                        phrase_things(arena, tuning->tried.count, "setting"),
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
