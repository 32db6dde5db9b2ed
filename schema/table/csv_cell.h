/* Writes text as one cell of a CSV file, such that a spreadsheet also takes it for text. */
#ifndef SCHEMA_TABLE_CSV_CELL_H
#define SCHEMA_TABLE_CSV_CELL_H

#include <stdbool.h>
#include <stdio.h>

/* In quotes where needed. Text that a spreadsheet would run as a formula gets a `'` before it,
 * which Deckwright drops again on reading. Control characters become spaces. */
void csv_cell_print(FILE *stream, const char *text);

/* Whether a cell starts with such a `'`. */
bool csv_cell_is_guarded(const char *cell);

#endif
