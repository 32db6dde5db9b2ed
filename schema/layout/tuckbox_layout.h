/* A deck's `tuckbox`. */
#ifndef SCHEMA_LAYOUT_TUCKBOX_LAYOUT_H
#define SCHEMA_LAYOUT_TUCKBOX_LAYOUT_H

#include "schema/layout/layout_element.h"

/* NULL for a deck that has none. */
const struct TuckboxLayout *tuckbox_layout_read(ElementReader reader, const YamlNode *node);

#endif
