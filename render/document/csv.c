/* A document as one long table, a line for each cell, ready for a pivot table or a data frame. */
#include "render/document/document.h"
#include "schema/table/csv_cell.h"

typedef struct CsvPlace {
    int players;
    const char *table, *row, *column;
} CsvPlace;

static void print_text(FILE *stream, const char *text) {
    fputc(',', stream);
    csv_cell_print(stream, text);
}

static void print_line(FILE *stream, CsvPlace place, Estimate estimate, const char *text) {
    if (place.players)
        fprintf(stream, "%d", place.players);
    print_text(stream, place.table);
    print_text(stream, place.row);
    print_text(stream, place.column);
    const double numbers[] = {estimate.value, estimate.low, estimate.high};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        fputc(',', stream);
        if (isfinite(numbers[i]))
            fprintf(stream, "%.12g", numbers[i]);
    }
    print_text(stream, text);
    fputc('\n', stream);
}

static void print_block(FILE *stream, Arena *arena, int players, const Block *block) {
    VECTOR_EACH (row, block->rows) {
        for (size_t i = 1; i < row->cells.count; i++) {
            const Cell *cell = &row->cells.items[i];
            CsvPlace place = {players, block->title, row->cells.items->text,
                              block->headings.items[i]};
            if (cell_is_figure(cell) || *cell->text)
                print_line(stream, place, cell->estimate,
                           cell_is_figure(cell) ? ""
                           : cell->code         ? cell->code
                                                : cell->text);
        }
    }
    const Bars *bars = &block->bars;
    for (size_t bar = 0; bar < bars->count; bar++)
        print_line(stream, (CsvPlace){players, block->title, bar_name(arena, bars, bar), "Share"},
                   (Estimate){(double)bars->heights[bar] / (double)bars->total, NAN, NAN}, "");
}

void document_print_csv(FILE *stream, const Document *document) {
    fputs("players,table,row,column,value,low,high,text\n", stream);
    print_line(stream, (CsvPlace){0, "Run", document->title, ""}, NO_ESTIMATE, document->subtitle);
    VECTOR_EACH (finding, document->findings)
        print_line(stream, (CsvPlace){0, "Findings", finding->kind, tone_name(finding->tone)},
                   NO_ESTIMATE, finding->text);
    VECTOR_EACH (part, document->parts)
        VECTOR_EACH (block, part->blocks)
            print_block(stream, document->arena, part->players, *block);
}
