#include "schema/files/table_budget.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"

/* Headers and titles take cells too, and must not count against a deck that is within the limit. */
enum { CELLS_OUTSIDE_CARDS = 100 * MAX_DECK_FIELDS };

bool table_spend_cells(Loader *loader, size_t cells, Span span) {
    size_t limit = MAX_DECK_CELLS + CELLS_OUTSIDE_CARDS, before = loader->spent.cells;
    loader->spent.cells += cells;
    if (before <= limit && loader->spent.cells > limit)
        diag_report(loader->diagnostics, &code_input_limit, span,
                    "the tables pass the limit of %d cells", MAX_DECK_CELLS);
    return loader->spent.cells <= limit;
}

bool table_spend_bytes(Loader *loader, size_t bytes, const char *path, Span wanted_at) {
    size_t before = loader->spent.table_bytes;
    loader->spent.table_bytes += bytes;
    if (before <= MAX_TABLE_BYTES && loader->spent.table_bytes > MAX_TABLE_BYTES)
        diag_report(loader->diagnostics, &code_input_limit, wanted_at,
                    "`%s` takes the project past the limit of %d MB of tables, as unpacked", path,
                    MAX_TABLE_BYTES / MEGABYTE);
    return loader->spent.table_bytes <= MAX_TABLE_BYTES;
}
