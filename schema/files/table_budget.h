/* Counts what a project's tables take towards its limits, whatever their format. */
#ifndef SCHEMA_FILES_TABLE_BUDGET_H
#define SCHEMA_FILES_TABLE_BUDGET_H

#include "schema/files/loader.h"

/* Each gives false once its limit is passed, and reports that the first time. */
bool table_spend_cells(Loader *loader, size_t cells, Span span);
bool table_spend_bytes(Loader *loader, size_t bytes, const char *path, Span wanted_at);

#endif
