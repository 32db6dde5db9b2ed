/* Writes JSON into a buffer, for the parts that run in a browser too and so have no library. */
#ifndef CORE_JSON_JSON_WRITER_H
#define CORE_JSON_JSON_WRITER_H

#include "core/base/names.h"
#include "core/cards/datum.h"

/* Start with `JsonWriter out = {.text.arena = arena}`. */
typedef struct JsonWriter {
    Buffer text;
    bool after_value; /* so a comma is due */
} JsonWriter;

/* In each, `key` names the value within an object, and is NULL anywhere else. */

/* `bracket` is `{` or `[`, and to close, `}` or `]`. */
void json_open(JsonWriter *out, const char *key, char bracket);
void json_close(JsonWriter *out, char bracket);

/* NULL is written as null. Bytes that are no UTF-8 become U+FFFD. */
void json_put_text(JsonWriter *out, const char *key, const char *text);
void json_put_number(JsonWriter *out, const char *key, int64_t number);
/* As a text, since JavaScript would round a number of this size. */
void json_put_digits(JsonWriter *out, const char *key, uint64_t number);
/* Null for a number below zero, as NOBODY is. */
void json_put_index(JsonWriter *out, const char *key, int64_t index);
void json_put_bool(JsonWriter *out, const char *key, bool truth);
/* An array of the numbers of the bits that are set, where the lowest is number `first`. */
void json_put_bits(JsonWriter *out, const char *key, uint32_t bits, int first);
void json_put_texts(JsonWriter *out, const char *key, Texts texts);
void json_put_datum(JsonWriter *out, const char *key, Datum datum);
/* Text that is JSON already. */
void json_put_raw(JsonWriter *out, const char *key, const char *json);

void json_clear(JsonWriter *out);

#endif
