/* A deck's `keywords`. */
#ifndef SCHEMA_LAYOUT_KEYWORDS_H
#define SCHEMA_LAYOUT_KEYWORDS_H

#include "schema/layout/layout_element.h"

/* NULL for a deck that has none. */
const struct Keywords *keywords_read(ElementReader reader, const YamlNode *node);

#endif
