/* A text file as a list of its lines, in the shape that YAML would give. */
#ifndef SCHEMA_TABLE_LINES_H
#define SCHEMA_TABLE_LINES_H

#include "schema/files/loader.h"
#include "schema/yaml/yaml.h"

/* Without the empty lines. It counts towards the limits on tables. NULL after errors. */
const YamlNode *lines_read(Loader *loader, const char *path, Span wanted_at);

#endif
