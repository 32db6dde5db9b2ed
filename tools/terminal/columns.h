/* Rows of text lined up in columns, for the terminal. Cells are made safe. Start with
 * `Columns table = {.arena = arena, .alignments = "lrr", .headed = true}`. */
#ifndef TOOLS_TERMINAL_COLUMNS_H
#define TOOLS_TERMINAL_COLUMNS_H

#include "core/base/arena.h"

#include <stdbool.h>
#include <stdio.h>

typedef VECTOR(const char *) ColumnsRow;

typedef struct Columns {
    Arena *arena;
    const char *alignments; /* `l` or `r` for each column; left where it has none, or is NULL */
    bool headed;            /* the first row is printed bold */
    int indent;
    VECTOR(ColumnsRow) rows;
} Columns;

/* Starts a row. */
void columns_row(Columns *table);

/* Adds a cell to the last row. */
void columns_cell(Columns *table, const char *format, ...) PRINTF_LIKE(2, 3);

void columns_print(const Columns *table, FILE *stream);

#endif
