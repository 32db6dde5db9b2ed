/* The `sources` of a deck or a variant: where `deckwright pull` fetches its tables from. */
#ifndef SCHEMA_TABLE_TABLE_SOURCES_H
#define SCHEMA_TABLE_TABLE_SOURCES_H

#include "schema/files/loader.h"
#include "schema/yaml/yaml.h"

/* Checks the `sources` among a file's keys, and adds them to the loader's. */
void table_sources_read(Loader *loader, const YamlNode *keys);

#endif
