#include "schema/yaml/yaml_syntax.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/yaml/yaml_slips.h"

#include <glib.h>
#include <string.h>
#include <yaml.h>

enum { MOST_REPAIRS = 50, MOST_BYTES_REPARSED = 2 * MAX_YAML_BYTES };

typedef struct Complaint {
    const char *problem, *context; /* libyaml's words; no problem means too deep */
    uint32_t at, context_at;
    bool in_flow;
    uint32_t flow_at; /* the outermost bracket that is still open */
} Complaint;

uint32_t mark_offset(MarkCursor *cursor, size_t index) {
    const char *at = cursor->text + cursor->offset;
    for (; cursor->index < index && *at; cursor->index++)
        at = g_utf8_next_char(at);
    for (; cursor->index > index; cursor->index--)
        at = g_utf8_prev_char(at);
    return cursor->offset = (uint32_t)(at - cursor->text);
}

static Complaint complaint_of(const yaml_parser_t *parser, MarkCursor *cursor) {
    Complaint complaint = {.problem = parser->problem ? parser->problem : "out of memory",
                           .context = parser->context ? parser->context : ""};
    complaint.at = parser->error == YAML_READER_ERROR
                       ? (uint32_t)parser->problem_offset
                       : mark_offset(cursor, parser->problem_mark.index);
    complaint.context_at =
        parser->context ? mark_offset(cursor, parser->context_mark.index) : complaint.at;
    return complaint;
}

static bool opens_flow(const yaml_event_t *event) {
    return (event->type == YAML_SEQUENCE_START_EVENT &&
            event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE) ||
           (event->type == YAML_MAPPING_START_EVENT &&
            event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
}

/* Depth is watched here because libyaml's time grows with its square. */
static bool parses(const char *text, size_t length, Complaint *complaint) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, length);
    MarkCursor cursor = {.text = text};
    bool ended = false;
    uint32_t flow_at = 0;
    for (int depth = 0, flow_depth = 0; !ended;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            *complaint = complaint_of(&parser, &cursor);
            complaint->in_flow = flow_depth > 0;
            complaint->flow_at = flow_at;
            break;
        }
        depth += event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT;
        depth -= event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT;
        ended = event.type == YAML_STREAM_END_EVENT;
        size_t index = event.start_mark.index;
        if (!flow_depth && opens_flow(&event)) {
            flow_depth = depth;
            flow_at = mark_offset(&cursor, index);
        }
        flow_depth = depth < flow_depth ? 0 : flow_depth;
        yaml_event_delete(&event);
        if (depth > MAX_YAML_DEPTH) {
            *complaint = (Complaint){.at = mark_offset(&cursor, index)};
            break;
        }
    }
    yaml_parser_delete(&parser);
    return ended;
}

static Span character_at(const Source *source, uint32_t at) {
    const char *text = source->text + at;
    return (Span){source, at, *text ? at + (uint32_t)(g_utf8_next_char(text) - text) : at};
}

static bool is_special_space(const char *at) {
    return (*at & 0x80) && g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_SPACE_SEPARATOR;
}

static void report_space(Diagnostics *diagnostics, const Source *source, uint32_t at,
                         const char *role) {
    gunichar space = g_utf8_get_char(source->text + at);
    Span span = character_at(source, at);
    Diagnostic *diagnostic =
        space == '\t'
            ? diag_report(diagnostics, &code_bad_whitespace, span, "a tab is used %s", role)
            : diag_report(diagnostics, &code_bad_whitespace, span, "a %s space (U+%04X) is used %s",
                          space == 0xa0 ? "no-break" : "special", space, role);
    diag_help(diagnostic, "type plain spaces in its place");
}

/* libyaml takes these for part of a key, and says nothing. */
static bool indents_with_spaces(const Source *source, Diagnostics *diagnostics) {
    for (const char *at = source->text; *at; at += strcspn(at, "\n")) {
        at += strspn(at, " \t\n");
        if (is_special_space(at)) {
            report_space(diagnostics, source, (uint32_t)(at - source->text), "as indentation");
            return false;
        }
    }
    return true;
}

static bool blames_space(Diagnostics *diagnostics, Span line) {
    const char *text = line.source->text;
    uint32_t first = line.start + (uint32_t)strspn(text + line.start, " ");
    if (text[first] == '\t') {
        report_space(diagnostics, line.source, first, "as indentation");
        return true;
    }
    for (uint32_t at = first; at < line.end; at++)
        if ((text[at] == ':' || (text[at] == '-' && at == first)) &&
            (is_special_space(text + at + 1) || (text[at] == '-' && text[at + 1] == '\t'))) {
            report_space(diagnostics, line.source, at + 1,
                         text[at] == ':' ? "after a colon" : "after a dash");
            return true;
        }
    return false;
}

/* The nearest that is neither blank nor a comment. */
static Span line_above(const Source *source, uint32_t at) {
    Span line = source_line(source, at);
    do
        line = source_line(source, line.start ? line.start - 1 : 0);
    while (line.start &&
           strchr("#\n", source->text[line.start + strspn(source->text + line.start, " ")]));
    return line;
}

static const struct {
    const char *libyaml_says, *message, *help;
    bool at_opening;
} REWORDINGS[] = {
    {"mapping values are not allowed", "a key cannot start here",
     "line it up with the keys beside it, and see that the line above has a space after its "
     "colon; code of several lines needs a `|` after its key",
     false},
    {"could not find expected ':'", "this line is not a `key: value`",
     "put a colon and a space after the key, or indent the line if it goes on from the one above",
     true},
    {"did not find expected key", "this does not line up with the keys above it",
     "keys of one map, and lines of one block, start in the same column", false},
    {"did not find expected '-'", "this does not line up with the list above it",
     "each item starts with `- ` in the same column", false},
    {"did not find expected ',' or '}'", "this `{` is not closed, or a comma is missing inside it",
     "write `{key: value, key: value}`", true},
    {"did not find expected ',' or ']'", "this `[` is not closed, or a comma is missing inside it",
     "write `[one, two]`", true},
    {"did not find expected node content", "a value is missing here",
     "see that every bracket above is closed, and that no comma stands twice", false},
    {"found unexpected end of stream", "this quote is never closed",
     "end the text with the same quote", true},
    {"found unknown escape", "a backslash in double quotes starts an escape",
     "write `\\\\`, or use single quotes", false},
    {"control characters", "the file holds a control character", "delete it", false},
};

static void report_complaint(Diagnostics *diagnostics, const Source *source, Complaint complaint) {
    Span at = character_at(source, complaint.at);
    Span opening = character_at(source, complaint.context_at);
    if (blames_space(diagnostics, source_line(source, at.start)) ||
        blames_space(diagnostics, source_line(source, opening.start)) ||
        blames_space(diagnostics, line_above(source, at.start)))
        return;
    if (g_str_has_prefix(source->text + at.start, "```")) {
        diag_help(diag_report(diagnostics, &code_yaml_syntax, source_line(source, at.start),
                              "this Markdown fence is not YAML"),
                  "delete the line, and the one that closes it");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(REWORDINGS); i++)
        if (g_str_has_prefix(complaint.problem, REWORDINGS[i].libyaml_says)) {
            Diagnostic *diagnostic =
                diag_report(diagnostics, &code_yaml_syntax, REWORDINGS[i].at_opening ? opening : at,
                            "%s", REWORDINGS[i].message);
            diag_help(diagnostic, "%s", REWORDINGS[i].help);
            if (REWORDINGS[i].at_opening && strstr(complaint.context, "flow") && at.end > at.start)
                diag_note(diagnostic, at, "reading stopped here");
            return;
        }
    diag_help(diag_report(diagnostics, &code_yaml_syntax, at, "this is not valid YAML: %s",
                          complaint.problem),
              "if it is meant as text, put the whole value in quotes");
}

/* Looks from the line where the failed construct began to the line where it failed: a comment that
 * eats a bracket shows only further down. */
static bool find_unquoted(const Source *masked, Complaint complaint, Span *value) {
    uint32_t start = complaint.in_flow                    ? complaint.flow_at
                     : strstr(complaint.context, "block") ? complaint.at
                                                          : complaint.context_at;
    for (uint32_t at = MIN(start, complaint.at); at <= complaint.at;) {
        Span line = source_line(masked, at);
        if (slip_find_unquoted(line, complaint.in_flow && at > start, value))
            return true;
        at = complaint.in_flow || line.end >= complaint.at ? line.end + 1 : complaint.at;
    }
    return false;
}

const char *yaml_check_syntax(Arena *arena, const Source *source, Diagnostics *diagnostics) {
    if (!indents_with_spaces(source, diagnostics))
        return NULL;
    char *text = arena_strndup(arena, source->text, source->length);
    Source masked = {source->path, text, source->length};
    Complaint complaint;
    for (size_t repairs = 0; !parses(text, source->length, &complaint); repairs++) {
        Span value;
        if (!complaint.problem) {
            diag_report(diagnostics, &code_input_limit, character_at(source, complaint.at),
                        "lists and maps nest deeper than the limit of %d", MAX_YAML_DEPTH);
            return NULL;
        }
        if (!find_unquoted(&masked, complaint, &value)) {
            report_complaint(diagnostics, source, complaint);
            return NULL;
        }
        value.source = source;
        slip_report_unquoted(diagnostics, value);
        if (repairs == MOST_REPAIRS || repairs * source->length > MOST_BYTES_REPARSED)
            return NULL;
        memset(text + value.start, 'x', value.end - value.start);
    }
    return text;
}
