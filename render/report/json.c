#include "render/report/json.h"

#include "core/base/hash.h"

#include "core/base/ci_log.h"

#include <glib.h>
#include <inttypes.h>

/* Few enough digits that a number is the same after it is written and read back. */
enum { DIGITS = 15 };

json_t *json_of_text(const char *text) {
    char *valid = g_utf8_make_valid(text, -1);
    json_t *json = json_string(valid);
    g_free(valid);
    return json;
}

const char *hash_in_hex(Arena *arena, uint64_t hash) {
    return arena_printf(arena, "%016" PRIx64, hash);
}

const char *json_checksum(Arena *arena, const json_t *value) {
    return hash_in_hex(arena, hash_fnv1a(json_write(arena, value, true)));
}

json_t *json_of_count(uint64_t count) {
    return json_integer((json_int_t)count);
}

json_t *json_of_number(double number) {
    return isfinite(number) ? json_real(number) : json_null();
}

json_t *json_of_datum(Datum datum) {
    switch (datum.kind) {
    case DATUM_BOOL:
        return json_boolean(datum.number);
    case DATUM_NUMBER:
        return json_integer(datum.number);
    case DATUM_TEXT:
        return json_of_text(datum.text);
    default:
        return json_null();
    }
}

json_t *json_of_settings(const Settings *settings) {
    json_t *object = json_object();
    VECTOR_EACH (setting, *settings)
        json_object_set_new(object, setting->name, json_of_datum(setting->value));
    return object;
}

json_t *json_of_findings(const Findings *findings) {
    json_t *list = json_array();
    VECTOR_EACH (finding, *findings)
        json_array_append_new(list, json_pack("{ss ss so}", "kind", finding->kind, "tone",
                                              tone_name(finding->tone), "text",
                                              json_of_text(finding->text)));
    return list;
}

/* `[low, high]` */
static json_t *json_of_interval(Estimate estimate) {
    if (!isfinite(estimate.low) || !isfinite(estimate.high))
        return json_null();
    return json_pack("[ff]", estimate.low, estimate.high);
}

json_t *json_of_estimate(Estimate estimate) {
    return json_pack("{so so}", "mean", json_of_number(estimate.value), "ci",
                     json_of_interval(estimate));
}

void json_set_estimate(json_t *object, const char *key, Estimate estimate) {
    char *interval_key = g_strconcat(key, "_ci", NULL);
    json_object_set_new(object, key, json_of_number(estimate.value));
    json_object_set_new(object, interval_key, json_of_interval(estimate));
    g_free(interval_key);
}

static int append(const char *chars, size_t length, void *buffer) {
    buffer_append(buffer, chars, length);
    return 0;
}

static int append_safely(const char *chars, size_t length, void *text) {
    for (const char *at = chars; at < chars + length; at++)
        if (*at == '[' && ci_log_opens_command(text, at))
            buffer_add(text, "\\u005b");
        else
            buffer_append(text, at, 1);
    return 0;
}

const char *json_dump_safely(Arena *arena, const json_t *json, size_t flags) {
    Buffer text = {.arena = arena};
    json_dump_callback(json, append_safely, &text, flags);
    return buffer_text(&text);
}

const char *json_write(Arena *arena, const json_t *json, bool canonical) {
    Buffer out = {.arena = arena};
    size_t form = canonical ? JSON_COMPACT | JSON_SORT_KEYS : JSON_INDENT(2);
    json_dump_callback(json, canonical ? append : append_safely, &out,
                       form | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(DIGITS));
    buffer_add(&out, "\n");
    return buffer_text(&out);
}
