/* A JSON file as a tree in which every value knows its place, which Jansson's trees do not. */
#ifndef SCHEMA_TABLE_JSON_TREE_H
#define SCHEMA_TABLE_JSON_TREE_H

#include "schema/files/loader.h"

typedef enum JsonShape { JSON_SHAPE_SINGLE, JSON_SHAPE_ARRAY, JSON_SHAPE_OBJECT } JsonShape;

typedef struct JsonValue {
    JsonShape shape;
    Snippet key;  /* within an object */
    Snippet text; /* as a cell would have it: `null` is "". An array or object has only a place */
    const struct JsonValue *first, *next; /* its own first member, and the one that follows it */
} JsonValue;

#define EACH_MEMBER(member, parent)                                                                \
    for (const JsonValue *member = (parent)->first; member; member = member->next)

/* The tree is in `scratch`, and its texts are the loader's. Several objects in a row, as JSON Lines
 * has them, give an array. Each value counts as a cell. NULL after an error. */
const JsonValue *json_tree_read(Loader *loader, Arena *scratch, const Source *source);

#endif
