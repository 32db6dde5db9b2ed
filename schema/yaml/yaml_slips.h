/* The places where YAML reads a value otherwise than a designer means it: a `#`, a `!`, a colon, a
 * leading brace, a comma between braces. Each is found, and reported with the line as it should be.
 */
#ifndef SCHEMA_YAML_YAML_SLIPS_H
#define SCHEMA_YAML_YAML_SLIPS_H

#include "schema/yaml/yaml.h"

/* Finds the first value on a line that YAML cannot take without quotes. */
bool slip_find_unquoted(Span line, bool in_flow, Span *value);

/* Says why this value needs quotes, or `not` in place of its `!`. */
void slip_report_unquoted(Diagnostics *diagnostics, Span value);

/* Reports a comment that has eaten all or part of a plain scalar. Gives the scalar as meant. */
const YamlNode *slip_check_comment(Arena *arena, Diagnostics *diagnostics, const YamlNode *key,
                                   const YamlNode *value);

/* Joins again what commas have split in a bracketed list or map. A map's keys and values are still
 * its `items`, by turns. */
void slip_rejoin(Arena *arena, Diagnostics *diagnostics, YamlNode *collection);

#endif
