/* The keys that a map may have, as a table, and readers that give a scalar the type that its key
 * asks for. The JSON Schemas are tested against these tables.
 *
 * Every reader takes a NULL node, for a key that was left out: it then reports nothing and gives
 * false. A result is only written on success, so set the default first. */
#ifndef SCHEMA_KEYS_H
#define SCHEMA_KEYS_H

#include "core/cards/datum.h"
#include "schema/yaml.h"

/* What a key's value may be; join several with `|`. */
enum {
    KEY_SCALAR = 1 << YAML_SCALAR,
    KEY_LIST = 1 << YAML_LIST,
    KEY_MAP = 1 << YAML_MAP,
    KEY_ANY = KEY_SCALAR | KEY_LIST | KEY_MAP,
};

/* A table of these ends with a nameless one. */
typedef struct Key {
    const char *name;
    unsigned shapes;
    const char *description; /* one sentence, for the designer */
} Key;

const Key *keys_find(const Key *keys, const char *name);

/* Checks a map against a table; `what` ("a zone") names it in messages. Gives a map, never NULL,
 * of just those keys that are known and have a value of a fit shape. A misspelt key is reported
 * and then kept under its right name, so that its absence causes no second message. A blank node
 * is an empty map, and a key left blank is dropped unless it takes a scalar. */
const YamlNode *keys_read(Arena *arena, Diagnostics *diagnostics, const YamlNode *node,
                          const Key *keys, const char *what);

/* The same with a NULL-ended list of tables. */
const YamlNode *keys_read_any(Arena *arena, Diagnostics *diagnostics, const YamlNode *node,
                              const Key *const *tables, const char *what);

/* The key's value, or NULL after reporting that `map` needs it. */
const YamlNode *keys_require(Diagnostics *diagnostics, const YamlNode *map, const char *key,
                             const char *what);

/* Whether the node has one of these shapes; `what` ("`zones`") names it if not. */
bool read_shape(Diagnostics *diagnostics, const YamlNode *node, unsigned shapes, const char *what);

bool read_snippet(Diagnostics *diagnostics, const YamlNode *node, Snippet *snippet);
bool read_text(Diagnostics *diagnostics, const YamlNode *node, const char **text);
bool read_bool(Diagnostics *diagnostics, const YamlNode *node, bool *truth);
bool read_number(Diagnostics *diagnostics, const YamlNode *node, int64_t low, int64_t high,
                 int64_t *number);

/* `2..5`, or `4` for `4..4`. */
bool read_range(Diagnostics *diagnostics, const YamlNode *node, int64_t *low, int64_t *high);

/* One of a NULL-ended list of words; gives its index. */
bool read_word(Diagnostics *diagnostics, const YamlNode *node, const char *const *words,
               int *index);

/* Whether rules could write this scalar as a name; `what` ("a zone") says whose it is. */
bool read_name(Diagnostics *diagnostics, const YamlNode *node, const char *what);

/* By its look, for options and state: unquoted whole numbers, `true`, `false` and `none` are those
 * values, and all else is text. */
bool read_datum(Diagnostics *diagnostics, const YamlNode *node, Datum *datum);

#endif
