/* Follows `extends`: lists a variant's files in the order in which they apply, parents first and a
 * shared ancestor once. */
#ifndef SCHEMA_VARIANT_LAYERS_H
#define SCHEMA_VARIANT_LAYERS_H

#include "schema/files/loader.h"
#include "schema/model/project_yaml.h"

/* Fills `project->layers`, ending with the file whose YAML is `root`. False if any is unreadable.
 */
bool layers_read(Loader *loader, Project *project, const char *path, const YamlNode *root);

#endif
