/* A CSV, TSV, XLSX, ODS or JSON file as a list of cards, in the shape that YAML would give, so that
 * cards are read by one path wherever they were written. */
#ifndef SCHEMA_TABLE_TABLE_H
#define SCHEMA_TABLE_TABLE_H

#include "core/base/names.h"
#include "schema/files/loader.h"
#include "schema/yaml/yaml.h"

/* By its extension; a workbook's may be followed by `#Sheet`, JSON's by `#key`, and a text file's
 * by `#encoding`. Where a deck could stand too, ask `file_is_table`. */
bool path_is_table(const char *path);
/* The path without such a `#`. */
const char *table_file(Arena *arena, const char *path);

/* A list with a map for each row, from column names to cells; NULL after errors. Headings are
 * matched loosely to the `known` names, which also help to find the header. Other headings become
 * names such as `back_flowers`. The list's place is the header row. */
const YamlNode *table_read(Loader *loader, const char *path, Span wanted_at, const Names *known);

#endif
