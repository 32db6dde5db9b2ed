#include "core/json/json_reader.h"

#include "core/base/unicode.h"
#include "core/json/utf8.h"

#include <string.h>

typedef struct JsonParser {
    Arena *arena;
    const char *at, *end;
} JsonParser;

static void skip_space(JsonParser *parser) {
    while (parser->at < parser->end && *parser->at && strchr(" \t\r\n", *parser->at))
        parser->at++;
}

static bool take(JsonParser *parser, const char *word) {
    size_t length = strlen(word);
    if ((size_t)(parser->end - parser->at) < length || memcmp(parser->at, word, length) != 0)
        return false;
    parser->at += length;
    return true;
}

static bool take_after_space(JsonParser *parser, const char *word) {
    skip_space(parser);
    return take(parser, word);
}

/* digits = "0" | [1-9] [0-9]* */
static bool parse_digits(JsonParser *parser, uint64_t most, uint64_t *number) {
    const char *start = parser->at;
    for (*number = 0; parser->at < parser->end && *parser->at >= '0' && *parser->at <= '9';) {
        uint64_t digit = (uint64_t)(*parser->at++ - '0');
        if (digit > most || *number > (most - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return parser->at > start && (*start != '0' || parser->at == start + 1);
}

/* number = "-"? digits */
static bool parse_number(JsonParser *parser, int64_t *number) {
    bool negative = take(parser, "-");
    uint64_t size;
    if (!parse_digits(parser, MAX_NUMBER, &size))
        return false;
    *number = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

/* unit = hex hex hex hex. Gives 0, which no text may hold, for anything else. */
static uint32_t parse_unit(JsonParser *parser) {
    static const char HEX[] = "0123456789abcdef";
    uint32_t unit = 0;
    for (int i = 0; i < 4; i++) {
        const char *digit = parser->at < parser->end && *parser->at >= '0'
                                ? strchr(HEX, *parser->at++ | 0x20)
                                : NULL;
        if (!digit)
            return 0;
        unit = unit * 16 + (uint32_t)(digit - HEX);
    }
    return unit;
}

/* escape = ["\/bfnrt] | "u" unit ("\u" unit)? */
static bool parse_escape(JsonParser *parser, Buffer *out) {
    static const char WRITTEN[] = "\"\\/bfnrt", MEANT[] = "\"\\/\b\f\n\r\t";
    if (!take(parser, "u")) {
        const char *found =
            parser->at < parser->end && *parser->at ? strchr(WRITTEN, *parser->at++) : NULL;
        if (found)
            buffer_append(out, MEANT + (found - WRITTEN), 1);
        return found != NULL;
    }
    uint32_t point = parse_unit(parser);
    if (!point || (point >= 0xdc00 && point < 0xe000))
        return false;
    if (point >= 0xd800 && point < 0xdc00) {
        uint32_t low = take(parser, "\\u") ? parse_unit(parser) : 0;
        if (low < 0xdc00 || low >= 0xe000)
            return false;
        point = 0x10000 + ((point - 0xd800) << 10) + (low - 0xdc00);
    }
    unicode_add_character(out, (int32_t)point);
    return true;
}

/* text = (character | "\" escape)* '"', after the opening quote */
static const char *parse_text(JsonParser *parser) {
    Buffer text = {.arena = parser->arena};
    while (!take(parser, "\"")) {
        if (take(parser, "\\")) {
            if (!parse_escape(parser, &text))
                return NULL;
            continue;
        }
        size_t left = (size_t)(parser->end - parser->at);
        size_t size = left ? utf8_character_size(parser->at, left) : 0;
        if (!size || (unsigned char)*parser->at < ' ')
            return NULL;
        buffer_append(&text, parser->at, size);
        parser->at += size;
    }
    return buffer_text(&text);
}

static bool parse_value(JsonParser *parser, JsonNode *node, int depth);

/* children = (child ("," child)*)? closing; child = ('"' text ":")? value */
static bool parse_children(JsonParser *parser, JsonNode *node, const char *closing, int depth) {
    if (take_after_space(parser, closing))
        return true;
    do {
        JsonNode child = {0};
        if (node->kind == JSON_KIND_OBJECT) {
            child.key = take_after_space(parser, "\"") ? parse_text(parser) : NULL;
            if (!child.key || json_member(node, child.key)->key || !take_after_space(parser, ":"))
                return false;
        }
        if (node->children.count == MAX_JSON_MEMBERS || !parse_value(parser, &child, depth + 1))
            return false;
        VECTOR_PUSH(parser->arena, node->children, child);
    } while (take_after_space(parser, ","));
    return take(parser, closing);
}

static bool parse_value(JsonParser *parser, JsonNode *node, int depth) {
    bool object = take_after_space(parser, "{");
    if (object || take(parser, "[")) {
        node->kind = object ? JSON_KIND_OBJECT : JSON_KIND_ARRAY;
        return depth < MAX_JSON_DEPTH && parse_children(parser, node, object ? "}" : "]", depth);
    }
    if (take(parser, "\"")) {
        node->kind = JSON_KIND_TEXT;
        node->text = parse_text(parser);
        return node->text != NULL;
    }
    node->number = take(parser, "true");
    if (node->number || take(parser, "false")) {
        node->kind = JSON_KIND_BOOL;
        return true;
    }
    if (take(parser, "null"))
        return true;
    node->kind = JSON_KIND_NUMBER;
    return parse_number(parser, &node->number);
}

const JsonNode *json_parse(Arena *arena, const char *bytes, size_t length) {
    JsonParser parser = {arena, bytes, bytes + length};
    JsonNode *node = ARENA_NEW(arena, JsonNode);
    if (!parse_value(&parser, node, 0))
        return NULL;
    skip_space(&parser);
    return parser.at == parser.end ? node : NULL;
}

const JsonNode *json_member(const JsonNode *object, const char *key) {
    static const JsonNode MISSING = {0};
    VECTOR_EACH (child, object->children)
        if (child->key && strcmp(child->key, key) == 0)
            return child;
    return &MISSING;
}

const char *json_member_text(const JsonNode *object, const char *key) {
    return json_member(object, key)->text;
}

bool json_member_number(const JsonNode *object, const char *key, int64_t low, int64_t high,
                        int64_t *number) {
    const JsonNode *member = json_member(object, key);
    if (member->kind != JSON_KIND_NUMBER || member->number < low || member->number > high)
        return false;
    *number = member->number;
    return true;
}

bool json_member_digits(const JsonNode *object, const char *key, uint64_t most, uint64_t *number) {
    const char *text = json_member_text(object, key);
    JsonParser parser = {NULL, text, text ? text + strlen(text) : NULL};
    return text && parse_digits(&parser, most, number) && parser.at == parser.end;
}
