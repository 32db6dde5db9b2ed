#include "core/balance/differences.h"
#include "core/stats/format.h"
#include "render/report/json.h"
#include "render/report/reports.h"

#include <string.h>

/* The tables mark every real change; sentences name only the first few. */
enum { NAMED_CHANGES = 4 };

static void conclude(Document *document, const Comparison *comparison,
                     const CountComparison *compared, size_t arm) {
    Arena *arena = document->arena;
    Buffer text = {.arena = arena};
    const char *label = comparison->arms.items[arm].label;
    const char *games = format_games_of(arena, compared->players);
    size_t count = 0;
    bool shown_by_games = false, winners_change = false;
    /* A part that comes or goes is the first thing to know. */
    for (int turn = 0; turn < 2; turn++)
        VECTOR_EACH (contrast, compared->contrasts) {
            const ArmEstimate *estimated = &contrast->arms[arm];
            if (compared->plays_for_score && contrast->of_winning) {
                winners_change |= estimated->real;
                continue;
            }
            bool comes_or_goes = estimated->lacking != contrast->arms->lacking;
            shown_by_games |= estimated->real && !comes_or_goes;
            if (!estimated->real || comes_or_goes == turn || count++ >= NAMED_CHANGES)
                continue;
            buffer_printf(&text, "%s%c%s %sfrom %s to %s", text.length ? "; " : "",
                          *contrast->name - 'A' + 'a', contrast->name + 1,
                          !comes_or_goes       ? ""
                          : estimated->lacking ? "is removed, "
                                               : "is added, ",
                          format_figure(arena, contrast->arms->value.value, contrast->percent),
                          format_figure(arena, estimated->value.value, contrast->percent));
        }
    if (count > NAMED_CHANGES)
        buffer_printf(&text, "; and %zu more", count - NAMED_CHANGES);
    if (count)
        document_finding(
            document, (Finding){"real-change", TONE_NOTE,
                                arena_printf(arena, "%s really changes %s: %s. That is %s.", label,
                                             games, buffer_text(&text), compared->whose)});
    if (!compared->settled[arm] && (!shown_by_games || compared->games < FEWEST_SETTLING_GAMES))
        document_finding(
            document,
            (Finding){
                "too-few-games", TONE_NOTE,
                arena_printf(
                    arena,
                    "%s %s too few to tell what %s%s changes in %s %s: play more with --games.",
                    format_things(arena, compared->games, "deal"),
                    compared->games == 1 ? "is" : "are", count ? "else " : "", label, games,
                    compared->whose)});
    else if (!count)
        document_finding(
            document,
            (Finding){"no-change", TONE_GOOD,
                      arena_printf(arena, "%s changes %s in %s beyond what luck would, %s.", label,
                                   winners_change ? "nobody's mean score" : "nothing", games,
                                   compared->whose)});
}

static void add_table(Document *document, const Comparison *comparison,
                      const CountComparison *compared, size_t arm) {
    const Arm *arms = comparison->arms.items;
    Block *block = document_table(
        document, arena_printf(document->arena, "%s against %s", arms[arm].label, arms->label),
        "Figure", "Before", "After", "Change", "Real", NULL);
    block->wide = true;
    VECTOR_EACH (contrast, compared->contrasts) {
        const ArmEstimate *estimated = &contrast->arms[arm];
        CellKind kind = contrast->percent ? CELL_PERCENT : CELL_NUMBER;
        document_row(document, "%s", contrast->name)->marked = estimated->real;
        document_exact(document, kind, contrast->arms->value.value);
        document_exact(document, kind, estimated->value.value);
        document_figure(document, contrast->percent ? CELL_POINTS : CELL_CHANGE, estimated->change);
        document_text(document, CELL_TEXT, estimated->real ? "yes" : "");
    }
}

/* One figure across all arms, where a chart shows the trend. */
static void add_trend(Document *document, const Comparison *comparison, const Contrast *contrast) {
    Block *block = document_table(document, contrast->name, "Variant", "Value", NULL);
    block->chart = (Chart){.kind = CHART_BARS, .column = 1};
    for (size_t i = 0; i < comparison->arms.count; i++) {
        document_row(document, "%s", comparison->arms.items[i].label);
        document_figure(document, contrast->percent ? CELL_PERCENT : CELL_NUMBER,
                        contrast->arms[i].value);
    }
}

static void add_heat(Document *document, const Comparison *comparison,
                     const CountComparison *compared) {
    const char *title = format_things(document->arena, (uint64_t)compared->players, "player");
    document_part(document, compared->players, comparison->by_players.count > 1 ? title : NULL);
    VECTOR_EACH (contrast, compared->contrasts)
        if (contrast == compared->contrasts.items || strcmp(contrast->key, "moves") == 0)
            add_trend(document, comparison, contrast);
    for (size_t arm = 1; arm < comparison->arms.count; arm++) {
        conclude(document, comparison, compared, arm);
        add_table(document, comparison, compared, arm);
    }
}

static json_t *json_of_heat(const Comparison *comparison, const CountComparison *compared) {
    json_t *figures = json_object();
    VECTOR_EACH (contrast, compared->contrasts) {
        json_t *arms = json_array();
        for (size_t i = 0; i < comparison->arms.count; i++) {
            json_t *estimated = json_of_estimate(contrast->arms[i].value);
            if (i) {
                json_set_estimate(estimated, "change", contrast->arms[i].change);
                json_object_set_new(estimated, "real", json_boolean(contrast->arms[i].real));
            }
            json_array_append_new(arms, estimated);
        }
        json_object_set_new(figures, contrast->key, arms);
    }
    return json_pack("{si so so}", "players", compared->players, "games",
                     json_of_count(compared->games), "figures", figures);
}

static const char *comparison_json(const Comparison *comparison, const Document *document) {
    json_t *variants = json_array(), *runs = json_array();
    VECTOR_EACH (arm, comparison->arms)
        json_array_append_new(variants,
                              json_pack("{so so so}", "label", json_of_text(arm->label), "variant",
                                        json_of_text(arm->variant->name), "options",
                                        json_of_settings(&arm->options.settings)));
    VECTOR_EACH (compared, comparison->by_players)
        json_array_append_new(runs, json_of_heat(comparison, compared));
    json_t *root = json_pack("{so so so so}", "variants", variants, "seed",
                             json_of_count(comparison->arms.items->options.seed), "findings",
                             json_of_findings(&document->findings), "runs", runs);
    if (comparison->interrupted)
        json_object_set_new(root, "interrupted", json_true());
    const char *text = json_write(document->arena, root, false);
    json_decref(root);
    return text;
}

static const char *what_differs(Arena *arena, const Comparison *comparison) {
    const Arm *first = comparison->arms.items;
    Buffer text = {.arena = arena};
    for (const Arm *arm = first + 1; arm < first + comparison->arms.count; arm++) {
        const char *differences = arm->variant == arm[-1].variant
                                      ? ""
                                      : variant_differences(arena, first->variant, arm->variant,
                                                            comparison->by_players.items->players);
        if (*differences)
            buffer_printf(&text, " · %s %s", arm->variant->name, differences);
    }
    return buffer_text(&text);
}

Report comparison_report(Arena *arena, const Comparison *comparison) {
    const Arm *first = comparison->arms.items;
    const CountComparison *compared = comparison->by_players.items;
    RunOptions options = first->options;
    options.settings.count = comparison->shared_settings;
    const char *games = arena_printf(
        arena, "The same %s for each%s%s", format_things(arena, compared->games, "deal"),
        comparison->by_players.count > 1 ? "" : ", with ",
        comparison->by_players.count > 1
            ? ""
            : format_things(arena, (uint64_t)compared->players, "player"));
    Document *document =
        document_new(arena,
                     comparison->arms.count == 2
                         ? arena_printf(arena, "%s, compared with %s", first[1].label, first->label)
                         : arena_printf(arena, "Compared with %s", first->label),
                     arena_printf(arena, "%s%s", options_summary(arena, &options, games),
                                  what_differs(arena, comparison)),
                     "");
    document->method = "Ranges are 95% intervals, and changes in a percentage are in points. A "
                       "real change needs 99%, corrected for how many figures were looked at.";
    document_point_to_balance(document);
    if (comparison->interrupted)
        document_finding(document, (Finding){"interrupted", TONE_WARNING,
                                             "The run was interrupted before its last game."});
    VECTOR_EACH (each, comparison->by_players)
        add_heat(document, comparison, each);
    return (Report){document, comparison_json(comparison, document)};
}
