#include "render/report/cross_check_report.h"

#include "core/stats/format.h"
#include "render/report/limits_table.h"

/* The table has them all. */
enum { NAMED_LIMITS = 3 };

/* Of those that are harmed; or else of those that fail, though no worse than before. */
static const char *list_readings(Arena *arena, const CrossCheck *check, bool harmed) {
    Buffer text = {.arena = arena};
    size_t count = 0;
    VECTOR_EACH (reading, check->readings) {
        const LimitResult *after = &reading->after;
        if (reading->harmed != harmed || (!harmed && after->status != LIMIT_FAILS) ||
            count++ >= NAMED_LIMITS)
            continue;
        buffer_printf(&text, "%sin %s %s goes from %s to %s, where the limit is %s",
                      count > 1 ? "; " : "", format_games_of(arena, after->players), after->figure,
                      format_figure(arena, reading->before.value, after->percent),
                      format_figure(arena, after->estimate.value, after->percent),
                      bound_text(arena, &after->bound));
    }
    if (count > NAMED_LIMITS)
        buffer_printf(&text, "; and %zu more", count - NAMED_LIMITS);
    return count ? buffer_text(&text) : NULL;
}

Findings cross_check_findings(Arena *arena, const CrossCheck *check, const char *changes) {
    Findings found = {0};
    if (!check->bot)
        return found;
    const char *harmed = list_readings(arena, check, true),
               *failed = list_readings(arena, check, false);
    if (harmed)
        VECTOR_PUSH(arena, found,
                    (Finding){"harm", TONE_WARNING,
                              arena_printf(arena,
                                           "%s suits random players, but does harm with good ones "
                                           "(%s): %s. Think twice before you adopt it.",
                                           changes, check->bot, harmed)});
    if (check->error)
        VECTOR_PUSH(
            arena, found,
            (Finding){
                check->breaks ? "harm" : "unchecked", TONE_WARNING,
                arena_printf(arena, "%s %s good players (%s), whose games cannot be played: %s.",
                             changes, check->breaks ? "does harm with" : "could not be tried on",
                             check->bot, check->error->message)});
    if (failed)
        VECTOR_PUSH(
            arena, found,
            (Finding){"fails-for-good-players", TONE_WARNING,
                      arena_printf(arena,
                                   "%s does not bring good players (%s) within the limits: %s. To "
                                   "tune for them, write `bots: expert` in that entry of `expect`.",
                                   changes, check->bot, failed)});
    if (!found.count)
        VECTOR_PUSH(
            arena, found,
            (Finding){"no-harm", TONE_GOOD,
                      arena_printf(arena,
                                   "With good players (%s) it shows no harm, and no limit fails.",
                                   check->bot)});
    return found;
}

void cross_check_add_table(Document *document, const CrossCheck *check) {
    if (!check->readings.count)
        return;
    limits_table_begin(document, "With good players")->caption = arena_printf(
        document->arena,
        "The limits that are set for random players, played by %s, which is trained "
        "afresh for the change. The variant as it was is played only if a limit fails.",
        check->bot);
    VECTOR_EACH (reading, check->readings)
        limits_table_add(document, &reading->after, reading->before,
                         reading->harmed ? "harmed" : limit_status_name(reading->after.status));
}

json_t *json_of_cross_check(const CrossCheck *check) {
    if (!check->bot)
        return json_null();
    json_t *limits = json_array();
    VECTOR_EACH (reading, check->readings) {
        json_t *limit = json_of_limit(&reading->after, reading->before);
        json_object_set_new(limit, "harm", json_boolean(reading->harmed));
        json_array_append_new(limits, limit);
    }
    return json_pack("{ss sb so}", "bot", check->bot, "harm", cross_check_finds_harm(check),
                     "limits", limits);
}
