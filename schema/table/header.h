/* Finds a table's header below any titles, in one row or in several, and makes field names of its
 * headings. */
#ifndef SCHEMA_TABLE_HEADER_H
#define SCHEMA_TABLE_HEADER_H

#include "schema/base/limits.h"
#include "schema/table/grid.h"
#include "schema/yaml/yaml.h"

/* Those that mean `count`, up to a NULL. */
extern const char *const count_headings[];

typedef struct TableHeader {
    const GridRow *first, *last;               /* of the grid's rows */
    GridRow row;                               /* those as one */
    const YamlNode *keys[MAX_DECK_FIELDS + 2]; /* with `id` and `count` */
    size_t columns[MAX_DECK_FIELDS + 2];
    size_t key_count;
} TableHeader;

/* The grid has at least one row. Headings are matched loosely to the `known` names, which also help
 * to find the header. False after errors. */
bool header_read(Loader *loader, const Grid *grid, const Names *known, TableHeader *header);
/* As where two exports were joined, or a long sheet repeats its header for each page. */
bool header_is_repeated(const TableHeader *header, const GridRow *row);

#endif
