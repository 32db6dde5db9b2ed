/* The files behind a project as trees, for its readers. Nothing above schema/ sees them. */
#ifndef SCHEMA_MODEL_PROJECT_YAML_H
#define SCHEMA_MODEL_PROJECT_YAML_H

#include "schema/model/model.h"
#include "schema/yaml/yaml.h"

typedef struct ProjectYaml {
    /* The deck file's keys, with fixed texts translated. An empty map for a bare table. */
    const YamlNode *deck;
    const YamlNode *layers[MAX_VARIANT_FILES];
} ProjectYaml;

#endif
