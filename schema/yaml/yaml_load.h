/* A designer's YAML file as a tree, within the limits of its project. */
#ifndef SCHEMA_YAML_YAML_LOAD_H
#define SCHEMA_YAML_YAML_LOAD_H

#include "schema/files/loader.h"
#include "schema/yaml/yaml.h"

/* NULL after reporting at `wanted_at`, which may be no place. */
const YamlNode *yaml_load(Loader *loader, const char *path, Span wanted_at);

#endif
