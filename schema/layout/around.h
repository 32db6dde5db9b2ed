/* Checks the names under a text's `around` against the elements of its side. */
#ifndef SCHEMA_LAYOUT_AROUND_H
#define SCHEMA_LAYOUT_AROUND_H

#include "schema/layout/layout_element.h"

/* Gives whether any text among these elements, or in the groups that they use, has `around`. */
bool around_check(ElementReader reader, const Elements *side);

/* Whether the text flows round the elements of this name. */
bool around_names(const Element *text, const char *name);

#endif
