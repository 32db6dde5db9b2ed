/* A report as findings, tables and charts, before it takes the form of a terminal's text, CSV,
 * Markdown or HTML. Every text that enters is made printable, whoever wrote it; each form then
 * escapes what is special to it. */
#ifndef RENDER_DOCUMENT_DOCUMENT_H
#define RENDER_DOCUMENT_DOCUMENT_H

#include "core/balance/findings.h"

#include <stdio.h>

typedef enum CellKind {
    CELL_TEXT,
    CELL_COMMAND,
    CELL_NUMBER,
    CELL_PERCENT,
    CELL_CHANGE, /* a number with its sign */
    CELL_POINTS, /* a change in a percentage */
} CellKind;

typedef struct Cell {
    CellKind kind;
    const char *text;     /* the value, as people read it */
    const char *interval; /* likewise; "" where there is none */
    Estimate estimate;
    const char *code; /* what CSV has in place of the text, or NULL */
} Cell;

typedef struct Row {
    VECTOR(Cell) cells;  /* one for each heading; the first names the row */
    const char *details; /* more on what the row is, or NULL; CSV leaves it out */
    Texts pictures;      /* of its cards, as `data:` addresses; only a web page shows them */
    bool marked;         /* it stands out */
    bool minor;          /* may be left out where space is short */
} Row;

typedef enum BlockKind {
    BLOCK_TABLE,
    BLOCK_FIGURES, /* a table of two columns, name and figure, that a page shows as tiles */
    BLOCK_HISTOGRAM,
    BLOCK_LISTING, /* a file's text */
    BLOCK_ENTRIES, /* a table with the columns below, whose rows are too long to be shown as one */
} BlockKind;

enum { ENTRY_NAME, ENTRY_LABEL, ENTRY_FIGURE, ENTRY_TEXT, ENTRY_COMMAND };

typedef enum ChartKind { CHART_NONE, CHART_BARS, CHART_DOTS } ChartKind;

/* One column of a table drawn beside it, with its intervals. */
typedef struct Chart {
    ChartKind kind;
    size_t column;
    const char *mark_name; /* of a line drawn at `mark`, or NULL for none */
    double mark;
} Chart;

typedef struct Block {
    BlockKind kind;
    const char *title;
    const char *caption; /* how to read it, or NULL */
    Texts headings;
    VECTOR(Row) rows;
    Chart chart;
    bool wide; /* needs a page's whole width */
    Bars bars;
    const char *listing;
} Block;

/* The blocks about one player count, or with 0 players about all. */
typedef struct Part {
    int players;
    const char *title;
    VECTOR(Block *) blocks;
} Part;

typedef struct Document {
    Arena *arena;
    const char *title, *subtitle, *about;
    const char *method; /* a closing line on what the intervals mean */
    Findings findings;
    VECTOR(Part) parts;
} Document;

Document *document_new(Arena *arena, const char *title, const char *subtitle, const char *about);
void document_finding(Document *document, Finding finding);

/* Each of these adds to what was last begun. A part's title may be NULL. */
void document_part(Document *document, int players, const char *title);
Block *document_block(Document *document, BlockKind kind, const char *title);
void document_heading(Document *document, const char *heading);
Row *document_row(Document *document, const char *format, ...) PRINTF_LIKE(2, 3);
void document_text(Document *document, CellKind kind, const char *text);
void document_figure(Document *document, CellKind kind, Estimate estimate);
void document_exact(Document *document, CellKind kind, double value);

/* A table with these headings, up to a NULL. */
Block *document_table(Document *document, const char *title, ...) __attribute__((sentinel));

/* Valid UTF-8 on one line, without control characters or marks that reverse the text. */
const char *document_printable(Arena *arena, const char *text);

static inline bool cell_is_figure(const Cell *cell) {
    return cell->kind >= CELL_NUMBER;
}

/* Whether any of the column's cells is a figure, and whether any has an interval. */
bool column_has_figures(const Block *block, size_t column);
bool column_has_intervals(const Block *block, size_t column);

/* The row's first cell, with its details. */
Cell row_name(Arena *arena, const Row *row);

/* The values in one bar of a histogram: `7` or `10 to 19`. */
const char *bar_name(Arena *arena, const Bars *bars, size_t bar);

uint64_t tallest_bar(const Bars *bars);

/* The forms. The terminal's belongs to tools/. */
void document_print_csv(FILE *stream, const Document *document);
const char *document_markdown(const Document *document);
const char *document_html(const Document *document);

#endif
