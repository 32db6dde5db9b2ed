/* Reads the JSON of messages and records, for the parts that run in a browser too and so have no
 * library. It is strict: numbers are whole, texts are UTF-8 without zero bytes, and no object has a
 * key twice. */
#ifndef CORE_JSON_JSON_READER_H
#define CORE_JSON_JSON_READER_H

#include "core/cards/datum.h"

enum { MAX_JSON_DEPTH = 8, MAX_JSON_MEMBERS = 1000 };

typedef enum JsonKind {
    JSON_KIND_NULL,
    JSON_KIND_BOOL,
    JSON_KIND_NUMBER,
    JSON_KIND_TEXT,
    JSON_KIND_ARRAY,
    JSON_KIND_OBJECT,
} JsonKind;

typedef struct JsonNode {
    JsonKind kind;
    const char *key; /* within an object */
    const char *text;
    int64_t number; /* a bool is 0 or 1 */
    VECTOR(struct JsonNode) children;
} JsonNode;

/* NULL unless the bytes are one such value. */
const JsonNode *json_parse(Arena *arena, const char *bytes, size_t length);

/* The object's member. One that is missing reads as null. */
const JsonNode *json_member(const JsonNode *object, const char *key);
/* Its text, or NULL if it is none. */
const char *json_member_text(const JsonNode *object, const char *key);
/* Whether it is a number from `low` to `high`; if so, gives it. */
bool json_member_number(const JsonNode *object, const char *key, int64_t low, int64_t high,
                        int64_t *number);
/* The same for a text of digits. */
bool json_member_digits(const JsonNode *object, const char *key, uint64_t most, uint64_t *number);

#endif
