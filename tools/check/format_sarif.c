#include "render/report/json.h"
#include "tools/check/formats.h"
#include "tools/check/own_place.h"
#include "tools/terminal/diagnostic_text.h"

#include <glib.h>
#include <string.h>

/* SARIF reads `[text](target)` in a message as a link, unless its brackets are escaped, and `{0}`
 * as a placeholder, unless its braces are doubled. */
static json_t *message_json(Arena *arena, const char *text) {
    Buffer plain = {.arena = arena};
    bool like_a_link = strstr(text, "](") != NULL;
    for (; *text; text++) {
        if (like_a_link && strchr("[]\\", *text))
            buffer_add(&plain, "\\");
        if (strchr("{}", *text))
            buffer_append(&plain, text, 1);
        buffer_append(&plain, text, 1);
    }
    return json_pack("{s:o}", "text", json_of_text(buffer_text(&plain)));
}

static json_t *artifact_json(Arena *arena, const Region *region) {
    const char *path = region_relative_path(arena, region);
    char *escaped = g_uri_escape_string(path, "/", FALSE);
    json_t *artifact = json_pack("{s:s+}", "uri", *path == '/' ? "file://" : "", escaped);
    g_free(escaped);
    return artifact;
}

static json_t *region_json(const Region *region) {
    return json_pack("{s:i, s:i, s:i, s:i}", "startLine", region->start.line, "startColumn",
                     region->start.column, "endLine", region->end.line, "endColumn",
                     region->end.column);
}

static json_t *location_json(Arena *arena, Span span, const char *otherwise) {
    Region region = region_of(arena, span, otherwise);
    /* An empty region is a place to insert at, which viewers do not mark. */
    if (region.end.line == region.start.line && region.end.column == region.start.column)
        region.end.column++;
    return json_pack("{s:{s:o, s:o}}", "physicalLocation", "artifactLocation",
                     artifact_json(arena, &region), "region", region_json(&region));
}

static json_t *related_json(Arena *arena, const Diagnostic *diagnostic) {
    json_t *related = json_array();
    VECTOR_EACH (note, diagnostic->notes) {
        if (!note->span.source)
            continue;
        json_t *location = location_json(arena, note->span, "");
        json_object_set_new(location, "id", json_integer((json_int_t)json_array_size(related)));
        json_object_set_new(location, "message", message_json(arena, note->message));
        json_array_append_new(related, location);
    }
    return related;
}

static json_t *fixes_json(Arena *arena, const Diagnostic *diagnostic) {
    if (!diagnostic->fix)
        return json_array();
    Region region = region_of(arena, diagnostic->fix_span, "");
    return json_pack("[{s:[{s:o, s:[{s:o, s:{s:o}}]}]}]", "artifactChanges", "artifactLocation",
                     artifact_json(arena, &region), "replacements", "deletedRegion",
                     region_json(&region), "insertedContent", "text",
                     json_of_text(diagnostic->fix));
}

static json_t *result_json(Arena *arena, const ListedDiagnostic *listed, size_t rule) {
    const Diagnostic *diagnostic = diagnostic_at_own_place(arena, listed);
    return json_pack("{s:s, s:I, s:s, s:o, s:[o], s:o, s:o}", "ruleId", diagnostic->code->name,
                     "ruleIndex", (json_int_t)rule, "level", severity_name(diagnostic->severity),
                     "message", message_json(arena, diagnostic_in_words(arena, diagnostic)),
                     "locations", location_json(arena, diagnostic->span, listed->checked),
                     "relatedLocations", related_json(arena, diagnostic), "fixes",
                     fixes_json(arena, diagnostic));
}

static json_t *rule_json(const Code *code) {
    return json_pack("{s:s, s:{s:s}, s:{s:s}, s:{s:s}, s:{s:s}}", "id", code->name,
                     "shortDescription", "text", code->summary, "fullDescription", "text",
                     code->explanation, "help", "text", code->explanation, "defaultConfiguration",
                     "level", severity_name(code->severity));
}

void format_sarif(FILE *stream, const Results *results) {
    Names rule_names = {.arena = results->arena};
    json_t *rules = json_array(), *list = json_array();
    VECTOR_EACH (listed, results->listings) {
        const Code *code = listed->diagnostic->code;
        size_t rule = names_add(&rule_names, code->name);
        if (rule == json_array_size(rules))
            json_array_append_new(rules, rule_json(code));
        json_array_append_new(list, result_json(results->arena, listed, rule));
    }
    json_t *driver = json_pack("{s:s, s:s, s:o}", "name", "deckwright", "version",
                               DECKWRIGHT_VERSION, "rules", rules);
    json_t *run = json_pack("{s:{s:o}, s:s, s:o}", "tool", "driver", driver, "columnKind",
                            "unicodeCodePoints", "results", list);
    format_json_print(stream, json_pack("{s:s, s:s, s:[o]}", "$schema",
                                        "https://json.schemastore.org/sarif-2.1.0.json", "version",
                                        "2.1.0", "runs", run));
}
