/* Reads a layout's elements; for layout.c. */
#ifndef SCHEMA_LAYOUT_LAYOUT_ELEMENT_H
#define SCHEMA_LAYOUT_LAYOUT_ELEMENT_H

#include "schema/layout/layout.h"

/* Passed by value, so that an element can change it for what it holds. */
typedef struct ElementReader {
    Arena *arena;
    Diagnostics *diagnostics;
    Layout *layout;
    const Key **keys; /* for each kind of element and of map, once made */
    bool bound, on_back, in_stack;
} ElementReader;

ElementReader element_reader(Arena *arena, Diagnostics *diagnostics, Layout *layout);

Elements elements_read(ElementReader reader, const YamlNode *list);

/* A scalar, which may have holes. */
Value *template_value(ElementReader reader, const YamlNode *scalar, FormulaKind kind);

/* `value` is NULL for a parameter with no default. */
Parameter parameter_read(ElementReader reader, const char *name, const YamlNode *value);

/* NULL if there is none of that name. */
const Parameter *parameter_find(const Parameters *parameters, const char *name);

#endif
