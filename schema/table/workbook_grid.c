/* Chooses a sheet of a workbook, and gives it as a grid. */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/table/grid.h"
#include "schema/workbook/ods_sheets.h"
#include "schema/workbook/xlsx_sheet.h"
#include "schema/yaml/keys.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHEETS_TRIED = 16 };

typedef struct SheetChoice {
    Workbook *workbook;
    const Book *book;
    SheetCells cells; /* of the sheet that is chosen */
} SheetChoice;

static void report_fault(Workbook *workbook, const SheetCell *cell, Span span) {
    Diagnostics *diagnostics = workbook->loader->diagnostics;
    const char *recalculate = "open the file in a spreadsheet, have it recalculate (Ctrl+Shift+F9 "
                              "in LibreOffice), and save it again";
    if (cell->fault == FAULT_DATE)
        diag_help(diag_report(diagnostics, &code_doubtful_cell, span,
                              "this cell holds a date, which is read as `%s`", cell->text),
                  "if something like 1-2 was typed, format the column as text and type it again");
    else if (cell->fault == FAULT_MISLEADING)
        diag_help(
            diag_report(diagnostics, &code_table_reading, span,
                        "this cell holds %.10g; it is printed as it looks, `%s`, and rules get %s",
                        g_ascii_strtod(cell->stored, NULL), cell->look ? cell->look : cell->text,
                        cell->text),
            "if that is not meant, change the cell or its format");
    else if (cell->fault == FAULT_DOUBTFUL_ZERO)
        diag_help(diag_report(diagnostics, &code_table_reading, span,
                              "this formula gives 0, but may never have been calculated"),
                  "%s", recalculate);
    else if (cell->fault == FAULT_ERROR)
        diag_help(diag_report(diagnostics, &code_bad_table, span, "this cell's formula gives %s",
                              cell->text),
                  "mend it in the spreadsheet");
    else
        diag_help(diag_report(diagnostics, &code_bad_table, span,
                              "this cell's formula has never been calculated"),
                  "%s", recalculate);
    workbook->failed |= cell->fault >= FAULT_ERROR;
}

static GridCell grid_cell(Arena *arena, const SheetCell *cell, Span span) {
    Snippet whole = {arena_strdup(arena, cell->text), span, NULL};
    Snippet text = snippet_trimmed(arena, &whole, 0, span.end - span.start);
    return (GridCell){.column = cell->column - 1,
                      .text = text,
                      .look = cell->look ? arena_strdup(arena, cell->look) : NULL,
                      .styled = styled_cell_moved(arena, cell->styled, text.text,
                                                  text.span.start - span.start, 0),
                      .hidden = cell->column_hidden};
}

/* A line for each row, so that a message's line is the row's number. */
static void write_out(const SheetChoice *choice, Source *source, Grid *grid) {
    static const char BETWEEN[] = " | ";
    Arena *arena = choice->workbook->loader->arena;
    Buffer text = {.arena = arena};
    uint32_t line = 1, column = 0;
    bool told[FAULT_UNCALCULATED + 1] = {0};
    GridRow row = {0};
    for (size_t i = 0; i < choice->cells.count; i++) {
        const SheetCell *cell = &choice->cells.items[i];
        for (; line < cell->row; line++, column = 0)
            buffer_add(&text, "\n");
        buffer_add(&text, column ? BETWEEN : "");
        buffer_add(&text, cell->column > column + 1 ? BETWEEN : "");
        Span span = {source, (uint32_t)text.length, (uint32_t)(text.length + strlen(cell->text))};
        buffer_add(&text, cell->text);
        g_strdelimit(text.chars + span.start, "\n", ' ');
        GridCell kept = grid_cell(arena, cell, span);
        if (*kept.text.text && cell->column > column) {
            row.span = row.filled++ ? span_join(row.span, span) : span;
            row.hidden = cell->row_hidden;
            VECTOR_PUSH(arena, row.cells, kept);
        }
        column = cell->column;
        if (cell->fault && (cell->fault == FAULT_ERROR || !told[cell->fault]))
            report_fault(choice->workbook, cell, span);
        told[cell->fault] = true;
        if (row.filled && (i + 1 == choice->cells.count || cell[1].row != line)) {
            VECTOR_PUSH(arena, grid->rows, row);
            row = (GridRow){0};
        }
    }
    source->text = buffer_text(&text);
    source->length = text.length;
}

static bool read_sheet(SheetChoice *choice, const Sheet *sheet) {
    Sheet read = *sheet;
    if (read.part)
        xlsx_read_sheet(choice->workbook, choice->book, &read);
    choice->cells = read.cells;
    return choice->cells.count > 0;
}

/* A cover or a page of notes has no row of several cells with another below it. */
static bool holds_table(const SheetChoice *choice) {
    size_t wide_rows = 0;
    for (size_t i = 1; i < choice->cells.count; i++) {
        const SheetCell *cell = &choice->cells.items[i];
        wide_rows += cell[-1].row == cell->row && (i == 1 || cell[-2].row != cell->row);
    }
    return wide_rows > 1;
}

/* The first visible sheet that holds a table, or failing that, anything. */
static void read_likeliest(SheetChoice *choice) {
    Workbook *workbook = choice->workbook;
    SheetChoice best = *choice;
    const Sheet *chosen = NULL, *rival = NULL;
    for (size_t i = 0; i < MIN(choice->book->sheets.count, (size_t)MOST_SHEETS_TRIED) && !rival;
         i++) {
        const Sheet *sheet = &choice->book->sheets.items[i];
        if (sheet->hidden || !read_sheet(choice, sheet))
            continue;
        if (chosen && holds_table(&best)) {
            rival = holds_table(choice) ? sheet : NULL;
        } else if (!chosen || holds_table(choice)) {
            best = *choice;
            chosen = sheet;
        }
    }
    *choice = best;
    if (rival)
        diag_help(diag_report(workbook->loader->diagnostics, &code_doubtful_cell,
                              workbook->wanted_at,
                              "`%s` has several tables: the sheet `%s` is read, and `%s` is not",
                              workbook->path, chosen->name, rival->name),
                  "name the sheet after the file, as in `cards.%s#%s`, or call it Cards",
                  chosen->part ? "xlsx" : "ods", chosen->name);
}

static void read_named_or_likeliest(SheetChoice *choice, const char *name) {
    Workbook *workbook = choice->workbook;
    const char *wanted = scalar_folded(workbook->scratch, name ? name : "cards");
    VECTOR_EACH (sheet, choice->book->sheets)
        if ((name || !sheet->hidden) &&
            strcmp(scalar_folded(workbook->scratch, sheet->name), wanted) == 0) {
            read_sheet(choice, sheet);
            return;
        }
    if (!name) {
        read_likeliest(choice);
        return;
    }
    Diagnostic *diagnostic =
        diag_report(workbook->loader->diagnostics, &code_unknown_entry, workbook->wanted_at,
                    "`%s` has no sheet `%s`", workbook->path, name);
    Span span = workbook->wanted_at;
    span.start = span.end - MIN(span.end - span.start, (uint32_t)strlen(name));
    DIAG_CHOICES(diagnostic, (&(Snippet){name, span, NULL}), choice->book->sheets);
    workbook->failed = true;
}

bool workbook_read(Loader *loader, const char *path, const char *sheet, Bytes bytes, Span wanted_at,
                   Grid *grid) {
    Workbook workbook = {loader, arena_new(), path, bytes, wanted_at, false};
    Source *source = ARENA_NEW(loader->arena, Source);
    *source = (Source){path, "", 0};
    *grid = (Grid){.source = source};
    Book book = book_read(&workbook);
    if (!book.sheets.count)
        book.sheets = ods_read_sheets(&workbook, sheet);
    if (!book.sheets.count)
        workbook_fail(&workbook, "it is not an XLSX or ODS workbook");
    SheetChoice choice = {.workbook = &workbook, .book = &book};
    if (!workbook.failed)
        read_named_or_likeliest(&choice, sheet);
    if (!workbook.failed)
        write_out(&choice, source, grid);
    arena_free(workbook.scratch);
    return !workbook.failed;
}
