/* The keys that a map may have, as a table, and readers that give a scalar the type that its key
 * asks for. The JSON Schemas are tested against these tables.
 *
 * Every reader takes a NULL node, for a key that was left out: it then reports nothing and gives
 * false. A result is only written on success, so set the default first. */
#ifndef SCHEMA_YAML_KEYS_H
#define SCHEMA_YAML_KEYS_H

#include "core/cards/datum.h"
#include "schema/yaml/yaml.h"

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
 * is an empty map, and a key left blank is dropped unless it takes a scalar. Keys that start with
 * `x-` or `.` are passed over. */
const YamlNode *keys_read(Arena *arena, Diagnostics *diagnostics, const YamlNode *node,
                          const Key *keys, const char *what);

/* The same with a NULL-ended list of tables. */
const YamlNode *keys_read_any(Arena *arena, Diagnostics *diagnostics, const YamlNode *node,
                              const Key *const *tables, const char *what);

/* The key's value, or NULL after reporting that `map` needs it. */
const YamlNode *keys_require(Diagnostics *diagnostics, const YamlNode *map, const char *key,
                             const char *what);

/* Reports it if the map has both keys. */
bool keys_conflict(Diagnostics *diagnostics, const YamlNode *map, const char *one,
                   const char *other);

/* The node if it is a map of any keys. Otherwise an empty map, after a report unless it is blank.
 */
const YamlNode *read_map(Diagnostics *diagnostics, const YamlNode *node, const char *what);

/* Whether the node has one of these shapes; `what` ("`zones`") names it if not. */
bool read_shape(Diagnostics *diagnostics, const YamlNode *node, unsigned shapes, const char *what);

bool read_snippet(Diagnostics *diagnostics, const YamlNode *node, Snippet *snippet);

/* A formula or a block. One that is all in square brackets is code too, though YAML saw a list. */
bool read_code(Diagnostics *diagnostics, const YamlNode *node, Snippet *code);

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

/* Helps with a word that is none of these: suggests the nearest, or else lists them. */
Diagnostic *diag_choices(Diagnostic *diagnostic, const Snippet *typed, const char *const *words,
                         size_t count);

/* The same for words that lie `stride` bytes apart, as the names in an array of structures do. */
Diagnostic *diag_choices_in(Diagnostic *diagnostic, const Snippet *typed, const void *items,
                            size_t count, size_t stride);

/* For a vector of structures whose first member is their name. */
#define DIAG_CHOICES(diagnostic, typed, vector)                                                    \
    diag_choices_in(diagnostic, typed, (vector).items, (vector).count, sizeof *(vector).items)

#endif
