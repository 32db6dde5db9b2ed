/* A YAML file as a tree in which every node knows its place. Scalars stay text: what they mean is
 * for the key that holds them to say (see keys.h). Anchors and `<<` are resolved, and no map has a
 * key twice. */
#ifndef SCHEMA_YAML_YAML_H
#define SCHEMA_YAML_YAML_H

#include "core/base/diagnostics.h"

typedef enum YamlKind { YAML_SCALAR, YAML_LIST, YAML_MAP } YamlKind;

typedef struct YamlNode YamlNode;

typedef struct YamlPair {
    const YamlNode *key; /* always a scalar */
    const YamlNode *value;
} YamlPair;

struct YamlNode {
    YamlKind kind;
    bool plain;  /* a scalar with no quotes and no `|` or `>`; a list or map in brackets */
    bool cell;   /* from a table, where values are spelt more freely */
    bool joined; /* a cell that JSON gave as a list: `items` has the members that its text joins */
    bool incomplete; /* a map that has lost a key to an error, so a missing one is no news */
    Span span;
    Snippet scalar; /* no text unless this is a scalar; an empty value has the text "" */
    /* How a workbook shows the number that `scalar` is, or a column's heading as written; or NULL.
     */
    const char *look;
    const struct StyledCell *styled; /* what of a workbook's cell is bold or italic; or NULL */
    VECTOR(const YamlNode *) items;
    VECTOR(YamlPair) pairs; /* in the order written */
};

/* NULL after reporting why the text is no YAML. An empty file gives a blank scalar. Slips that
 * leave the tree whole, such as a key stated twice, are reported and mended. */
const YamlNode *yaml_read(Arena *arena, const Source *source, Diagnostics *diagnostics);

/* NULL if `map` is NULL, is no map or lacks the key. */
const YamlPair *yaml_find(const YamlNode *map, const char *key);
const YamlNode *yaml_get(const YamlNode *map, const char *key);

/* Whether the node is NULL, or a key's value that was left empty. */
bool yaml_is_blank(const YamlNode *node);

/* Whether the node is just this word, without quotes. */
bool yaml_is_word(const YamlNode *node, const char *word);

/* A list's items, or else the node itself as the only one: `extends: a` is `extends: [a]`. A blank
 * node has none. */
size_t yaml_count(const YamlNode *node);
const YamlNode *yaml_item(const YamlNode *node, size_t index);

/* How many values it counts as, with its aliases written out. A long text counts as several. */
size_t yaml_weight(const YamlNode *node);

/* Whether both say the same, however they are quoted. */
bool yaml_equal(const YamlNode *a, const YamlNode *b);

/* An empty list or map. */
YamlNode *yaml_new(Arena *arena, YamlKind kind, Span span);

/* A scalar that no YAML parser made: a table's cell, or a word of the command line. */
YamlNode *yaml_scalar(Arena *arena, Snippet text);

/* Adds a pair to a map that no file wrote. Its key, and the word, have the map's span. */
void yaml_add(Arena *arena, YamlNode *map, const char *key, const YamlNode *value);
void yaml_add_word(Arena *arena, YamlNode *map, const char *key, const char *word);

#endif
