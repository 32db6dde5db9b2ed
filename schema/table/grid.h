/* A table as its file has it, before any row is taken for the header: the cells of a CSV or JSON
 * file or of a workbook's sheet, trimmed, each with its place. */
#ifndef SCHEMA_TABLE_GRID_H
#define SCHEMA_TABLE_GRID_H

#include "schema/files/table_budget.h"

typedef struct GridCell {
    size_t column; /* from 0 */
    Snippet text;
    const char *look;               /* how a workbook shows the number that `text` is; or NULL */
    const StyledCell *styled;       /* or NULL */
    const struct YamlNode *members; /* the list that `text` joins, in JSON; or NULL */
    bool hidden;                    /* with its column */
} GridCell;

typedef struct GridRow {
    Span span;
    VECTOR(GridCell) cells; /* from left to right; empty ones may be left out */
    size_t filled;          /* how many are not empty */
    bool hidden;
} GridRow;

typedef struct Grid {
    const Source *source;
    char separator;       /* 0 for a workbook or JSON */
    bool keyed;           /* the first row is known to be the header, and each other to be a card */
    VECTOR(GridRow) rows; /* only those that hold something */
} Grid;

/* The likeliest of `,`, tab, `;` and `|`. */
char csv_guess_separator(const Source *source);

/* Each gives false after reporting why the file cannot be read. */
bool csv_read(Loader *loader, const Source *source, Grid *grid);

/* `name` is the key that the cards stand under, or NULL. */
bool json_grid_read(Loader *loader, const Source *source, const char *name, Span wanted_at,
                    Grid *grid);

/* A workbook has no lines, so the grid's source is made up: a line for each row, under its own
 * number. `sheet` may be NULL. */
bool workbook_read(Loader *loader, const char *path, const char *sheet, Bytes bytes, Span wanted_at,
                   Grid *grid);

#endif
