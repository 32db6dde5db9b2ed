#include "schema/layout/tuckbox_layout.h"

const struct TuckboxLayout *tuckbox_layout_read(ElementReader reader, const YamlNode *node) {
    (void)reader, (void)node;
    return NULL;
}
