/* The pieces that the JSON of `sim`, `compare` and `tune` share. A figure that no game had, or the
 * interval of too few games, is null. */
#ifndef RENDER_REPORT_JSON_H
#define RENDER_REPORT_JSON_H

#include "core/balance/findings.h"

#include <jansson.h>

/* Also from bytes that are no valid UTF-8. */
json_t *json_of_text(const char *text);
json_t *json_of_count(uint64_t count);
json_t *json_of_number(double number);
json_t *json_of_datum(Datum datum);
json_t *json_of_settings(const Settings *settings);
json_t *json_of_findings(const Findings *findings);

/* Sixteen digits, as shards hold fingerprints and checksums. */
const char *hash_in_hex(Arena *arena, uint64_t hash);
/* Of the value as it is written, in those digits. */
const char *json_checksum(Arena *arena, const json_t *value);

/* `{"mean": …, "ci": [low, high]}` */
json_t *json_of_estimate(Estimate estimate);

/* Sets `key` to the value, and `key_ci` to its interval. */
void json_set_estimate(json_t *object, const char *key, Estimate estimate);

/* As `json_dumps` writes it with these flags, but with no command for a CI log in it. */
const char *json_dump_safely(Arena *arena, const json_t *json, size_t flags);
/* Indented, or with `canonical` in the one form that checksums are taken of. */
const char *json_write(Arena *arena, const json_t *json, bool canonical);

#endif
