#include "schema/layout/keywords.h"

const struct Keywords *keywords_read(ElementReader reader, const YamlNode *node) {
    (void)reader, (void)node;
    return NULL;
}
