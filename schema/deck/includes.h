/* A deck's `include`: the groups, icons, fonts and tables that it takes from other files. */
#ifndef SCHEMA_DECK_INCLUDES_H
#define SCHEMA_DECK_INCLUDES_H

#include "schema/files/loader.h"
#include "schema/yaml/yaml.h"

/* The checked keys of the deck at `path`, with all that it includes merged in. Of two entries of
 * one name the deck's own counts, or else that of the later file. NULL after errors. */
const YamlNode *includes_merge(Loader *loader, const char *path, const YamlNode *keys);

#endif
