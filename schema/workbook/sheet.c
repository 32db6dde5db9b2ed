#include "schema/workbook/sheet.h"

#include "schema/base/limits.h"

#include <stdlib.h>
#include <string.h>

void sheet_cell_show(Arena *arena, SheetCell *cell, ShownNumber shown) {
    cell->text = arena_strdup(arena, *shown.value ? shown.value : cell->stored);
    bool bare = strcmp(shown.look, cell->stored) == 0 && strcmp(shown.look, cell->text) == 0;
    cell->look = bare ? NULL : arena_strdup(arena, shown.look);
    cell->fault = shown.is_date ? FAULT_DATE : shown.misleads ? FAULT_MISLEADING : FAULT_NONE;
}

/* Texts that are shared or repeated count as often as they are used. */
void sheet_add_cell(Workbook *workbook, Sheet *sheet, SheetCell cell) {
    size_t stretches = cell.styled ? cell.styled->stretches.count - 1 : 0;
    if (!cell.row || cell.row > LAST_ROW || cell.column > LAST_COLUMN)
        workbook_fail(workbook, "it is damaged");
    else if (workbook_spend(workbook, 1 + stretches,
                            strlen(cell.text) + (cell.look ? strlen(cell.look) : 0)))
        VECTOR_PUSH(workbook->scratch, sheet->cells, cell);
}

void sheet_merge(Workbook *workbook, Sheet *sheet, SheetCell top, uint32_t last_row) {
    if (last_row <= top.row || !workbook_spend(workbook, 0, 2 * sizeof top))
        return;
    VECTOR_PUSH(workbook->scratch, sheet->merged, top);
    VECTOR_PUSH(workbook->scratch, sheet->merged, (SheetCell){.row = last_row});
}

static int by_place(const void *a, const void *b) {
    const SheetCell *first = a, *second = b;
    return first->row != second->row
               ? (first->row > second->row) - (first->row < second->row)
               : (first->column > second->column) - (first->column < second->column);
}

static int by_row(const void *a, const void *b) {
    return by_place(&(SheetCell){.row = ((const SheetCell *)a)->row},
                    &(SheetCell){.row = ((const SheetCell *)b)->row});
}

/* A cell merged downwards speaks for each row beside it that holds anything. */
void sheet_finish(Workbook *workbook, Sheet *sheet) {
    if (!sheet->cells.count || workbook->failed)
        return;
    size_t written = sheet->cells.count, steps = 0;
    qsort(sheet->cells.items, written, sizeof(SheetCell), by_place);
    for (size_t i = 0; i < sheet->merged.count && !workbook->failed; i += 2) {
        const SheetCell *top =
            bsearch(&sheet->merged.items[i], sheet->cells.items, written, sizeof *top, by_place);
        if (!top)
            continue;
        SheetCell copy = *top;
        for (copy.row++; copy.row <= sheet->merged.items[i + 1].row && !workbook->failed;
             copy.row++) {
            const SheetCell *beside =
                bsearch(&copy, sheet->cells.items, written, sizeof copy, by_row);
            copy.row_hidden = beside && beside->row_hidden;
            if (steps++ > MAX_DECK_CELLS)
                workbook_fail(workbook, "too many of its cells are merged");
            else if (beside && !bsearch(&copy, sheet->cells.items, written, sizeof copy, by_place))
                sheet_add_cell(workbook, sheet, copy);
        }
    }
    if (sheet->cells.count > written)
        qsort(sheet->cells.items, sheet->cells.count, sizeof(SheetCell), by_place);
}
