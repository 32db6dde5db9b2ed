/* The tables that `pull` has fetched. They stay in memory, where a project can be loaded with them
 * in place of its files, until they are known to be good. */
#ifndef TOOLS_PULL_FETCHED_TABLES_H
#define TOOLS_PULL_FETCHED_TABLES_H

#include "schema/files/loader.h"

typedef struct FetchedTable {
    TableSource source;
    Bytes bytes;
    bool is_read, has_rows; /* by any load so far */
} FetchedTable;

typedef VECTOR(FetchedTable) FetchedTables;

/* Whether the table lies where a source may be written; `root` is that of `--root`, or NULL. It and
 * the next give false after a report. */
bool table_may_be_replaced(const TableSource *source, const Root *root, Diagnostics *diagnostics);

/* Adds the table, if what comes is of the kind that its name says. */
bool table_fetch(FetchedTables *tables, const TableSource *source, unsigned seconds,
                 Diagnostics *diagnostics);

/* Lets the loader find these tables in place of their files. */
void fetched_tables_lend(FetchedTables *tables, Loader *loader);
/* Notes which of them that loader has read. */
void fetched_tables_note_use(FetchedTables *tables, const Loader *loader);
/* Reports each that has given no row. */
void fetched_tables_report_unused(const FetchedTables *tables, Diagnostics *diagnostics);

#endif
