/* Builds the tree from libyaml's events, once the syntax is known to be sound. */
#include "core/base/names.h"
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/offsets.h"
#include "schema/base/scalar.h"
#include "schema/yaml/yaml.h"
#include "schema/yaml/yaml_slips.h"
#include "schema/yaml/yaml_syntax.h"

#include <glib.h>
#include <string.h>
#include <yaml.h>

typedef struct Anchor {
    const YamlNode *node; /* NULL while it is being read */
    size_t values;
    int height;
} Anchor;

typedef struct Builder {
    Arena *arena;
    const Source *source;
    Diagnostics *diagnostics;
    yaml_parser_t parser;
    yaml_event_t event;
    MarkCursor cursor;
    Names anchor_names;
    VECTOR(Anchor) anchors;
    size_t values;
    int depth, deepest;
    bool failed;
} Builder;

static void advance(Builder *builder) {
    yaml_event_delete(&builder->event);
    if (!yaml_parser_parse(&builder->parser, &builder->event))
        builder->failed = true;
}

static Span event_span(Builder *builder) {
    uint32_t start = mark_offset(&builder->cursor, builder->event.start_mark.index);
    return (Span){builder->source, start,
                  mark_offset(&builder->cursor, builder->event.end_mark.index)};
}

static void count_values(Builder *builder, size_t values, int height, Span span) {
    builder->values += values;
    builder->deepest = MAX(builder->deepest, builder->depth + height);
    if (builder->values > MAX_YAML_VALUES)
        diag_report(builder->diagnostics, &code_input_limit, span,
                    "with its aliases written out, the file passes the limit of %d values",
                    MAX_YAML_VALUES);
    else if (builder->deepest > MAX_YAML_DEPTH)
        diag_report(builder->diagnostics, &code_input_limit, span,
                    "with this alias, lists and maps nest deeper than the limit of %d",
                    MAX_YAML_DEPTH);
    else
        return;
    builder->failed = true;
}

/* An event's place takes in its anchor and its tag. */
static Span without_properties(const Builder *builder, Span span) {
    const char *text = builder->cursor.text;
    while (span.start < span.end && strchr("&!#", text[span.start])) {
        span.start +=
            (uint32_t)strcspn(text + span.start, text[span.start] == '#' ? "\n" : " \t\n");
        span.start += (uint32_t)strspn(text + span.start, " \t\n");
    }
    span.start = MIN(span.start, span.end);
    return span;
}

static Span block_content(Span span) {
    const char *text = span.source->text;
    uint32_t header_end = span.start + (uint32_t)strcspn(text + span.start, "\n");
    while (span.end > header_end && g_ascii_isspace(text[span.end - 1]))
        span.end--;
    span.start = header_end + (uint32_t)strspn(text + header_end, " \n");
    span.start = MIN(span.start, span.end);
    return span;
}

static bool has_foreign_tag(const yaml_char_t *tag) {
    return tag && !g_str_has_prefix((const char *)tag, "tag:yaml.org,2002:");
}

static const YamlNode *read_scalar(Builder *builder) {
    Arena *arena = builder->arena;
    const yaml_event_t *event = &builder->event;
    Span whole = event_span(builder), span = without_properties(builder, whole), inside = span;
    const char *text = arena_strdup(arena, (const char *)event->data.scalar.value);
    count_values(builder, yaml_weight(&(YamlNode){.scalar = {.text = text}}), 0, span);
    if (has_foreign_tag(event->data.scalar.tag)) {
        slip_report_unquoted(builder->diagnostics, whole);
        return yaml_scalar(arena, snippet_at(arena, whole));
    }
    if (strlen(text) != event->data.scalar.length)
        diag_report(builder->diagnostics, &code_bad_value, span, "text cannot hold a zero byte");
    if (memcmp(builder->cursor.text + span.start, builder->source->text + span.start,
               span.end - span.start) != 0)
        return yaml_scalar(arena, snippet_at(arena, span)); /* masked for lack of quotes */
    yaml_scalar_style_t style = event->data.scalar.style;
    char escape = '\0';
    if (style == YAML_DOUBLE_QUOTED_SCALAR_STYLE)
        escape = '\\';
    else if (style == YAML_SINGLE_QUOTED_SCALAR_STYLE)
        escape = '\'';
    if (escape && span.end - span.start >= 2)
        inside = (Span){span.source, span.start + 1, span.end - 1};
    else if (style != YAML_PLAIN_SCALAR_STYLE)
        span = inside = block_content(span);
    YamlNode *node = yaml_scalar(arena, offsets_align(arena, text, inside, escape));
    const char *tag = (const char *)event->data.scalar.tag;
    node->span = span;
    node->plain = style == YAML_PLAIN_SCALAR_STYLE && !(tag && strcmp(tag, YAML_STR_TAG) == 0);
    return node;
}

static const YamlNode *read_alias(Builder *builder) {
    Span span = event_span(builder);
    const char *name = (const char *)builder->event.data.alias.anchor;
    size_t index = names_find(&builder->anchor_names, name);
    const Anchor *anchor = index == NOT_FOUND ? NULL : &builder->anchors.items[index];
    if (anchor && anchor->node) {
        count_values(builder, anchor->values, anchor->height, span);
        return anchor->node;
    }
    if (anchor)
        diag_report(builder->diagnostics, &code_bad_alias, span,
                    "`*%s` lies inside `&%s`: a cycle, which would nest without limit", name, name);
    else
        diag_help(diag_report(builder->diagnostics, &code_bad_alias, span,
                              "no anchor `&%s` comes before this alias", name),
                  "text that starts with `*` goes in quotes");
    builder->failed = true;
    return NULL;
}

static void merge_into(Builder *builder, YamlNode *map, Names *seen, const YamlPair *merge) {
    for (size_t i = 0; i < yaml_count(merge->value); i++) {
        const YamlNode *from = yaml_item(merge->value, i);
        if (from->kind != YAML_MAP)
            diag_report(builder->diagnostics, &code_bad_alias, merge->key->span,
                        "`<<` takes a map, or a list of maps");
        VECTOR_EACH (pair, from->pairs)
            if (names_add(seen, pair->key->scalar.text) == map->pairs.count)
                VECTOR_PUSH(builder->arena, map->pairs, *pair);
    }
}

/* Pairs off the items. Keys from `<<` come last, and only where the map has none of its own. */
static void finish_map(Builder *builder, YamlNode *map) {
    Names seen = {.arena = arena_new()};
    VECTOR(YamlPair) merges = {0};
    for (size_t i = 0; i + 1 < map->items.count; i += 2) {
        YamlPair pair = {map->items.items[i], map->items.items[i + 1]};
        if (pair.key->kind != YAML_SCALAR) {
            diag_help(diag_report(builder->diagnostics, &code_wrong_shape, pair.key->span,
                                  "a key cannot be a list or a map"),
                      "if this is text, put the whole of it in quotes");
        } else if (yaml_is_word(pair.key, "<<")) {
            VECTOR_PUSH(seen.arena, merges, pair);
        } else {
            size_t index = names_add(&seen, pair.key->scalar.text);
            if (index == map->pairs.count)
                VECTOR_PUSH(builder->arena, map->pairs, pair);
            else
                diag_note(
                    diag_help(diag_report(builder->diagnostics, &code_duplicate_key, pair.key->span,
                                          "`%s` is stated twice", pair.key->scalar.text),
                              "remove or rename one of them"),
                    map->pairs.items[index].key->span, "it is first stated here");
        }
    }
    VECTOR_EACH (merge, merges)
        merge_into(builder, map, &seen, merge);
    memset(&map->items, 0, sizeof map->items);
    arena_free(seen.arena);
}

static const YamlNode *read_node(Builder *builder);

static const YamlNode *read_collection(Builder *builder, YamlKind kind, bool flow,
                                       const yaml_char_t *tag) {
    Span whole = event_span(builder);
    YamlNode *node = yaml_new(builder->arena, kind, without_properties(builder, whole));
    if (has_foreign_tag(tag))
        slip_report_unquoted(builder->diagnostics, whole);
    node->plain = flow;
    count_values(builder, 1, 1, node->span);
    builder->depth++;
    yaml_event_type_t end = kind == YAML_MAP ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    for (advance(builder); !builder->failed && builder->event.type != end; advance(builder)) {
        bool written_here = builder->event.type == YAML_SCALAR_EVENT;
        const YamlNode *item = read_node(builder);
        if (builder->failed)
            return NULL;
        const YamlNode *key = kind == YAML_MAP && node->items.count % 2
                                  ? node->items.items[node->items.count - 1]
                                  : NULL;
        if (written_here && item->plain && (key || kind == YAML_LIST))
            item = slip_check_comment(builder->arena, builder->diagnostics, key, item);
        node->span = span_join(node->span, item->span);
        VECTOR_PUSH(builder->arena, node->items, item);
    }
    builder->depth--;
    if (flow && !builder->failed) {
        node->span = span_join(node->span, event_span(builder));
        slip_rejoin(builder->arena, builder->diagnostics, node);
    }
    if (kind == YAML_MAP)
        finish_map(builder, node);
    return node;
}

static const YamlNode *read_unanchored(Builder *builder) {
    const yaml_event_t *event = &builder->event;
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return read_collection(builder, YAML_LIST,
                               event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE,
                               event->data.sequence_start.tag);
    if (event->type == YAML_MAPPING_START_EVENT)
        return read_collection(builder, YAML_MAP,
                               event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE,
                               event->data.mapping_start.tag);
    return read_scalar(builder);
}

static const YamlNode *read_node(Builder *builder) {
    const yaml_event_t *event = &builder->event;
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(builder);
    const yaml_char_t *name = event->type == YAML_SCALAR_EVENT ? event->data.scalar.anchor
                              : event->type == YAML_MAPPING_START_EVENT
                                  ? event->data.mapping_start.anchor
                                  : event->data.sequence_start.anchor;
    if (!name)
        return read_unanchored(builder);
    size_t index = names_add(&builder->anchor_names, (const char *)name), before = builder->values;
    if (index == builder->anchors.count)
        VECTOR_PUSH(builder->arena, builder->anchors, (Anchor){0});
    builder->anchors.items[index].node = NULL;
    int deepest = builder->deepest;
    builder->deepest = builder->depth;
    const YamlNode *node = read_unanchored(builder);
    builder->anchors.items[index] =
        (Anchor){node, builder->values - before, builder->deepest - builder->depth};
    builder->deepest = MAX(builder->deepest, deepest);
    return node;
}

/* A stray `---` with nothing after it does no harm. */
static const YamlNode *read_documents(Builder *builder) {
    const YamlNode *root =
        yaml_scalar(builder->arena, (Snippet){"", {builder->source, 0, 0}, NULL});
    advance(builder);
    for (advance(builder); builder->event.type == YAML_DOCUMENT_START_EVENT; advance(builder)) {
        Span start = event_span(builder);
        advance(builder);
        const YamlNode *document = builder->failed ? NULL : read_node(builder);
        if (builder->failed)
            return NULL;
        if (yaml_is_blank(root)) {
            root = document;
        } else if (!yaml_is_blank(document)) {
            diag_help(diag_report(builder->diagnostics, &code_second_document, start,
                                  "a second document starts here"),
                      "remove this line, or move what follows to a file of its own");
            return NULL;
        }
        advance(builder);
    }
    return root;
}

const YamlNode *yaml_read(Arena *arena, const Source *source, Diagnostics *diagnostics) {
    const char *text = yaml_check_syntax(arena, source, diagnostics);
    if (!text)
        return NULL;
    Builder builder = {.arena = arena,
                       .source = source,
                       .diagnostics = diagnostics,
                       .cursor = {.text = text},
                       .anchor_names = {.arena = arena}};
    yaml_parser_initialize(&builder.parser);
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)text, source->length);
    const YamlNode *root = read_documents(&builder);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    return root;
}
