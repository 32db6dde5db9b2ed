#include "render/report/json.h"
#include "tools/check/formats.h"
#include "tools/terminal/diagnostic_text.h"

#include <glib.h>

void format_json_print(FILE *stream, json_t *value) {
    Arena *arena = arena_new();
    /* ASCII only, so that no character in it can steer a terminal. */
    fprintf(stream, "%s\n", json_dump_safely(arena, value, JSON_INDENT(2) | JSON_ENSURE_ASCII));
    arena_free(arena);
    json_decref(value);
}

static json_t *with_region(json_t *object, Region region) {
    json_t *place = json_pack("{s:s, s:i, s:i, s:i, s:i}", "file", region.path, "line",
                              region.start.line, "column", region.start.column, "end_line",
                              region.end.line, "end_column", region.end.column);
    json_object_update(object, place);
    json_decref(place);
    return object;
}

static json_t *note_json(Arena *arena, const Note *note) {
    json_t *object = json_pack("{s:o}", "message", json_of_text(note->message));
    return note->span.source ? with_region(object, region_of(arena, note->span, "")) : object;
}

static json_t *fix_json(Arena *arena, const Diagnostic *diagnostic) {
    if (!diagnostic->fix)
        return json_null();
    return with_region(json_pack("{s:o}", "text", json_of_text(diagnostic->fix)),
                       region_of(arena, diagnostic->fix_span, ""));
}

static json_t *diagnostic_json(Arena *arena, const ListedDiagnostic *listed) {
    const Diagnostic *diagnostic = listed->diagnostic;
    json_t *object =
        json_pack("{s:s, s:s, s:o}", "severity", severity_name(diagnostic->severity), "code",
                  diagnostic->code->name, "message", json_of_text(diagnostic->message));
    with_region(object, region_of(arena, diagnostic->span, listed->checked));
    json_object_set_new(object, "help", json_of_text(diagnostic->help ? diagnostic->help : ""));
    json_t *notes = json_array();
    VECTOR_EACH (note, diagnostic->notes)
        json_array_append_new(notes, note_json(arena, note));
    json_object_set_new(object, "notes", notes);
    json_object_set_new(object, "fix", fix_json(arena, diagnostic));
    return object;
}

static json_t *summary_json(const Results *results) {
    const struct {
        const char *key;
        uint64_t count;
    } counts[] = {
        {"files", results->file_count},
        {"tests", results_count_stages(results, STAGE_TEST)},
        {"trial_games", results->trial_games},
        {"expectations", results_count_stages(results, STAGE_EXPECT)},
        {"errors", results_count(results, SEVERITY_ERROR)},
        {"warnings", results_count(results, SEVERITY_WARNING)},
        {"notes", results_count(results, SEVERITY_NOTE)},
        {"unlisted", results->unlisted},
    };
    json_t *summary = json_pack("{s:b, s:b}", "passed", results_pass(results), "complete",
                                results_are_complete(results));
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        json_object_set_new(summary, counts[i].key, json_integer((json_int_t)counts[i].count));
    return summary;
}

void format_json(FILE *stream, const Results *results) {
    json_t *list = json_array();
    VECTOR_EACH (listed, results->listings)
        json_array_append_new(list, diagnostic_json(results->arena, listed));
    format_json_print(
        stream, json_pack("{s:o, s:o}", "diagnostics", list, "summary", summary_json(results)));
}
