#include "core/stats/format.h"
#include "render/report/json.h"
#include "render/report/reports.h"

#include <string.h>

/* The tables mark every real change; sentences name only the first few. */
enum { NAMED_CHANGES = 4 };

static Conclusion conclude(Arena *arena, const Comparison *comparison, const Heat *heat,
                           size_t entrant) {
    Buffer text = {.arena = arena};
    const char *label = comparison->entrants.items[entrant].label;
    const char *games = phrase_games_of(arena, heat->players);
    size_t count = 0;
    VECTOR_EACH (contrast, heat->contrasts) {
        const Shift *shift = &contrast->shifts[entrant];
        if (!shift->real || count++ >= NAMED_CHANGES)
            continue;
        buffer_printf(&text, "%s%c%s from %s to %s", text.length ? "; " : "",
                      *contrast->name - 'A' + 'a', contrast->name + 1,
                      phrase_figure(arena, contrast->shifts->value.value, contrast->percent),
                      phrase_figure(arena, shift->value.value, contrast->percent));
    }
    if (!count)
        return (Conclusion){
            "no-change", TONE_GOOD,
            arena_printf(arena, "%s changes nothing in %s beyond what luck would.", label, games)};
    if (count > NAMED_CHANGES)
        buffer_printf(&text, "; and %zu more", count - NAMED_CHANGES);
    return (Conclusion){
        "real-change", TONE_NOTE,
        arena_printf(arena, "%s really changes %s: %s.", label, games, buffer_text(&text))};
}

static void add_table(Document *document, const Comparison *comparison, const Heat *heat,
                      size_t entrant) {
    const Entrant *entrants = comparison->entrants.items;
    Block *block = document_table(
        document,
        arena_printf(document->arena, "%s against %s", entrants[entrant].label, entrants->label),
        "Figure", "Before", "After", "Change", "Real", NULL);
    block->wide = true;
    VECTOR_EACH (contrast, heat->contrasts) {
        const Shift *shift = &contrast->shifts[entrant];
        CellKind kind = contrast->percent ? CELL_PERCENT : CELL_NUMBER;
        document_row(document, "%s", contrast->name)->marked = shift->real;
        document_exact(document, kind, contrast->shifts->value.value);
        document_exact(document, kind, shift->value.value);
        document_figure(document, contrast->percent ? CELL_POINTS : CELL_CHANGE, shift->change);
        document_text(document, CELL_TEXT, shift->real ? "yes" : "");
    }
}

/* One figure across all entrants, where a chart shows the trend. */
static void add_trend(Document *document, const Comparison *comparison, const Contrast *contrast) {
    Block *block = document_table(document, contrast->name, "Variant", "Value", NULL);
    block->chart = (Chart){.kind = CHART_BARS, .column = 1};
    for (size_t i = 0; i < comparison->entrants.count; i++) {
        document_row(document, "%s", comparison->entrants.items[i].label);
        document_figure(document, contrast->percent ? CELL_PERCENT : CELL_NUMBER,
                        contrast->shifts[i].value);
    }
}

static void add_heat(Document *document, const Comparison *comparison, const Heat *heat) {
    const char *title = phrase_things(document->arena, (uint64_t)heat->players, "player");
    document_part(document, heat->players, comparison->heats.count > 1 ? title : NULL);
    VECTOR_EACH (contrast, heat->contrasts)
        if (contrast == heat->contrasts.items || strcmp(contrast->key, "moves") == 0)
            add_trend(document, comparison, contrast);
    for (size_t entrant = 1; entrant < comparison->entrants.count; entrant++) {
        document_finding(document, conclude(document->arena, comparison, heat, entrant));
        add_table(document, comparison, heat, entrant);
    }
}

static json_t *json_of_heat(const Comparison *comparison, const Heat *heat) {
    json_t *figures = json_object();
    VECTOR_EACH (contrast, heat->contrasts) {
        json_t *shifts = json_array();
        for (size_t i = 0; i < comparison->entrants.count; i++) {
            json_t *shift = json_of_estimate(contrast->shifts[i].value);
            if (i) {
                json_set_estimate(shift, "change", contrast->shifts[i].change);
                json_object_set_new(shift, "real", json_boolean(contrast->shifts[i].real));
            }
            json_array_append_new(shifts, shift);
        }
        json_object_set_new(figures, contrast->key, shifts);
    }
    return json_pack("{si so so}", "players", heat->players, "games", json_of_count(heat->games),
                     "figures", figures);
}

static const char *comparison_json(const Comparison *comparison, const Document *document) {
    json_t *variants = json_array(), *runs = json_array();
    VECTOR_EACH (entrant, comparison->entrants)
        json_array_append_new(variants,
                              json_pack("{so so so}", "label", json_of_text(entrant->label),
                                        "variant", json_of_text(entrant->variant->name), "options",
                                        json_of_settings(&entrant->terms.settings)));
    VECTOR_EACH (heat, comparison->heats)
        json_array_append_new(runs, json_of_heat(comparison, heat));
    json_t *root = json_pack("{so so so so}", "variants", variants, "seed",
                             json_of_count(comparison->entrants.items->terms.seed), "findings",
                             json_of_findings(&document->findings), "runs", runs);
    if (comparison->interrupted)
        json_object_set_new(root, "interrupted", json_true());
    const char *text = json_write(document->arena, root, false);
    json_decref(root);
    return text;
}

Report comparison_report(Arena *arena, const Comparison *comparison) {
    const Entrant *first = comparison->entrants.items;
    const Heat *heat = comparison->heats.items;
    Terms terms = first->terms;
    terms.settings.count = comparison->shared_settings;
    const char *games = arena_printf(
        arena, "The same %s for each%s%s", phrase_things(arena, heat->games, "deal"),
        comparison->heats.count > 1 ? "" : ", with ",
        comparison->heats.count > 1 ? "" : phrase_things(arena, (uint64_t)heat->players, "player"));
    Document *document = document_new(arena, arena_printf(arena, "Compared with %s", first->label),
                                      terms_summary(arena, &terms, games), "");
    document->method = "Ranges are 95% intervals, and changes in a percentage are in points. A "
                       "real change needs 99%, corrected for how many figures were looked at.";
    if (comparison->interrupted)
        document_finding(document, (Conclusion){"interrupted", TONE_WARNING,
                                                "The run was interrupted before its last game."});
    VECTOR_EACH (each, comparison->heats)
        add_heat(document, comparison, each);
    return (Report){document, comparison_json(comparison, document)};
}
