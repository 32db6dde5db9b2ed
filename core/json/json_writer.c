#include "core/json/json_writer.h"

#include "core/json/utf8.h"

#include <inttypes.h>
#include <string.h>

static void add_quoted(Buffer *out, const char *text) {
    buffer_add(out, "\"");
    for (size_t left = strlen(text); left;) {
        size_t size = utf8_character_size(text, left);
        if (!size)
            buffer_add(out, "\\ufffd");
        else if (*text == '"' || *text == '\\')
            buffer_printf(out, "\\%c", *text);
        else if ((unsigned char)*text < ' ')
            buffer_printf(out, "\\u%04x", (unsigned)*text);
        else
            buffer_append(out, text, size);
        text += size ? size : 1;
        left -= size ? size : 1;
    }
    buffer_add(out, "\"");
}

static void begin_value(JsonWriter *out, const char *key) {
    if (out->after_value)
        buffer_add(&out->text, ",");
    out->after_value = true;
    if (key) {
        add_quoted(&out->text, key);
        buffer_add(&out->text, ":");
    }
}

void json_open(JsonWriter *out, const char *key, char bracket) {
    begin_value(out, key);
    buffer_append(&out->text, &bracket, 1);
    out->after_value = false;
}

void json_close(JsonWriter *out, char bracket) {
    buffer_append(&out->text, &bracket, 1);
    out->after_value = true;
}

void json_put_raw(JsonWriter *out, const char *key, const char *json) {
    begin_value(out, key);
    buffer_add(&out->text, json);
}

void json_put_text(JsonWriter *out, const char *key, const char *text) {
    json_put_raw(out, key, text ? "" : "null");
    if (text)
        add_quoted(&out->text, text);
}

void json_put_number(JsonWriter *out, const char *key, int64_t number) {
    begin_value(out, key);
    buffer_printf(&out->text, "%" PRId64, number);
}

void json_put_digits(JsonWriter *out, const char *key, uint64_t number) {
    begin_value(out, key);
    buffer_printf(&out->text, "\"%" PRIu64 "\"", number);
}

void json_put_index(JsonWriter *out, const char *key, int64_t index) {
    /* NOT_FOUND is positive here where `size_t` has 32 bits, as in a browser. */
    if (index < 0 || (size_t)index == NOT_FOUND)
        json_put_raw(out, key, "null");
    else
        json_put_number(out, key, index);
}

void json_put_bool(JsonWriter *out, const char *key, bool truth) {
    json_put_raw(out, key, truth ? "true" : "false");
}

void json_put_bits(JsonWriter *out, const char *key, uint32_t bits, int first) {
    json_open(out, key, '[');
    for (; bits; bits &= bits - 1)
        json_put_number(out, NULL, first + __builtin_ctz(bits));
    json_close(out, ']');
}

void json_put_texts(JsonWriter *out, const char *key, Texts texts) {
    json_open(out, key, '[');
    VECTOR_EACH (text, texts)
        json_put_text(out, NULL, *text);
    json_close(out, ']');
}

void json_put_datum(JsonWriter *out, const char *key, Datum datum) {
    if (datum_has_items(datum)) {
        json_open(out, key, '[');
        for (size_t i = 0; i < datum.count; i++)
            json_put_datum(out, NULL, datum.items[i]);
        json_close(out, ']');
    } else if (datum.kind == DATUM_BOOL) {
        json_put_bool(out, key, datum.number);
    } else if (datum.kind == DATUM_NUMBER) {
        json_put_number(out, key, datum.number);
    } else {
        json_put_text(out, key, datum.kind == DATUM_TEXT ? datum.text : NULL);
    }
}

void json_clear(JsonWriter *out) {
    buffer_clear(&out->text);
    out->after_value = false;
}
